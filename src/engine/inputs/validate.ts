import { getMetadataStorage } from 'class-validator';
import { GraphQLString } from 'graphql';
import { LIMITS } from '../core/limits';
import { clamp, isRecord, recordOf, remembered } from '../core/lists';
import { badInput, overLimit, quoted, type Refusal } from '../core/refusal';
import { Work } from '../core/work';
import type { Shape } from '../rules/question';
import { accepted, missing, Mistyped, scalarOf, unknownName, wrongType } from './faults';
import { fieldsOf } from './fields';
import { type Kind, nested } from './kinds';
import { inputs } from './shapes';

const DEEPEST = 12;

/** Parsing and checking an object and each field that it may have, and folding a character of a name. */
const WORK_AN_OBJECT = 100;
const WORK_A_FIELD = 25;
const WORK_A_CHARACTER = 15;
const READING = 'reading the request';

interface Constraint {
  readonly passes: (value: unknown) => boolean;
  readonly each: boolean;
  readonly accepted: string;
  readonly limit?: string;
}

/** Stands for a variable inside a GraphQL literal. Its value is checked when it arrives. */
export const GIVEN_LATER = Symbol('given later');

/** Gives the checked value. Without `work`, only its type is checked. */
export type Read<T = unknown> = (value: unknown, path: string, work: Work | undefined, depth: number) => T;

function limitIn(context: unknown): string | undefined {
  const named = typeof context === 'object' && context !== null && 'limit' in context;
  return named && typeof context.limit === 'string' ? context.limit : undefined;
}

/** class-validator searches all its metadata on every call, so each class's constraints are looked up once. */
function constraintsOf(shape: Shape): (property: string) => Constraint[] {
  const storage = getMetadataStorage();
  const declared = storage.getTargetValidationMetadatas(shape, '', true, false);
  return (property) =>
    declared
      .filter(({ propertyName }) => propertyName === property)
      .flatMap(({ constraintCls, constraints, each, message, context }) => {
        const about = { constraints, targetName: shape.name, property, object: {}, value: undefined };
        return storage.getTargetValidatorConstraints(constraintCls).map(({ instance }) => ({
          passes: (value: unknown) => instance.validate(value, about) === true,
          each,
          accepted: String(message),
          limit: limitIn(context),
        }));
      });
}

function shown(value: unknown): string {
  if (Array.isArray(value)) return `a list of ${value.length}`;
  return typeof value === 'string' ? quoted(value) : String(value);
}

function refusal({ accepted: words, limit }: Constraint, value: unknown, path: string): Refusal {
  if (limit === undefined) return badInput(path, `${shown(value)} is not accepted: give ${words}`);
  return overLimit(limit, `${shown(value)} is past the ${limit} limit: give ${words}`, path);
}

function enforce(constraints: readonly Constraint[], value: unknown, path: string): void {
  for (const constraint of constraints) if (!constraint.passes(value)) throw refusal(constraint, value, path);
}

function listReader(item: Kind, constraints: readonly Constraint[]): Read {
  const ofList = constraints.filter(({ each }) => !each);
  const ofItems = constraints.filter(({ each }) => each);
  const read = readerOf(item, ofItems);
  return (value, path, work, depth) => {
    // As everywhere in GraphQL, a lone value is a list of one.
    const items: unknown[] = Array.isArray(value) ? value : [value];
    if (work) enforce(ofList, items, path);
    return items.map((each, index) => {
      const at = items === value ? `${path}.${index}` : path;
      if (each === undefined || each === null) throw missing(item, at);
      return each === GIVEN_LATER ? each : read(each, at, item.deferred ? undefined : work, depth);
    });
  };
}

/** Reads a value that is neither missing nor null. */
export function readerOf(kind: Kind, constraints: readonly Constraint[] = []): Read {
  const { item, values } = kind;
  if (item) return listReader(item, constraints);
  const shape = kind.shape?.();
  let read: Read | undefined;
  if (shape) return (value, path, work, depth) => (read ??= objectReader(shape))(value, path, work, depth + 1);
  const scalar = scalarOf(kind);
  return (given, path, work) => {
    let value: unknown;
    try {
      value = (scalar ?? GraphQLString).parseValue(given);
    } catch {
      throw wrongType(kind, given, path);
    }
    if (typeof value === 'string' && values?.includes(value) === false) throw unknownName(value, values, path);
    if (!work) return value;
    enforce(constraints, value, path);
    // A short name is in the price of its field, and a text too long for a name is paid for where it is read.
    if (typeof value === 'string') work.spend(clamp(value.length - 20, 0, LIMITS.text) * WORK_A_CHARACTER, READING);
    return value;
  };
}

function newObjectReader(shape: Shape): Read<object> {
  const constraintsOn = constraintsOf(shape);
  const fields = fieldsOf(shape).map(({ name, kind, optional, fallback }) => {
    return { name, kind, optional, fallback, read: readerOf(kind, constraintsOn(name)) };
  });
  const places = new Map(fields.map(({ name }, place) => [name, place]));
  const [whole, isOneOf] = [nested(() => shape), inputs.get(shape.name)?.oneOf];
  return (given, path, work, depth) => {
    if (!isRecord(given)) throw wrongType(whole, given, path);
    // An instance has been through this reader whole. Whole games send the same units many times.
    if (Object.getPrototypeOf(given) === shape.prototype) return given;
    if (work && depth > DEEPEST) throw overLimit('nesting', `inputs may nest ${DEEPEST} deep`, path);
    work?.spend(WORK_AN_OBJECT + fields.length * WORK_A_FIELD, READING);
    const prefix = path && `${path}.`;
    // Few of a type's fields are ever given, and asking an object for one that it lacks is slow.
    const values = new Array<unknown>(fields.length);
    for (const key in given) {
      const place = places.get(key);
      if (place !== undefined) values[place] = given[key];
      // Apollo Client adds __typename to the units that an app receives and then sends back.
      else if (key !== '__typename' && given[key] !== undefined)
        throw unknownName(key, [...places.keys()], prefix + key.slice(0, 60));
    }
    const result = recordOf(work ? new shape() : {});
    fields.forEach(({ name, kind, optional, fallback, read }, place) => {
      const value = values[place] ?? undefined;
      if (value !== undefined) result[name] = value === GIVEN_LATER ? value : read(value, prefix + name, work, depth);
      else if (fallback !== undefined) result[name] = fallback;
      else if (!optional) throw missing(kind, prefix + name);
    });
    if (!isOneOf) return result;
    const keys = Object.keys(given).filter((key) => key !== '__typename' && given[key] !== undefined);
    if (keys.length === 1 && Object.keys(result).length === 1) return result;
    const has = keys.map((key) => (given[key] === null ? `${key} as null` : key)).join(' and ') || 'none';
    throw new Mistyped(`must be ${accepted(whole)}, but has ${has}`, path);
  };
}

const objectReaders = new Map<Shape, Read<object>>();

export const objectReader = (shape: Shape): Read<object> => remembered(objectReaders, shape, newObjectReader);

/**
 * Where unchecked input becomes a checked value, in one pass: types and class-validator's constraints are enforced,
 * nulls are dropped and defaults filled in.
 */
export function checked<T extends object>(shape: Shape<T>, given: unknown, work = new Work(), prefix = ''): T {
  const result = objectReader(shape)(given, prefix.slice(0, -1), work, 0);
  if (!(result instanceof shape)) throw new Error(`${shape.name} was read as another class`);
  return result;
}

import { getMetadataStorage } from 'class-validator';
import { LIMITS } from '../core/limits';
import { clamp, isRecord, recordOf, remembered } from '../core/lists';
import { badInput, overLimit, quoted, type Refusal } from '../core/refusal';
import { Work } from '../core/work';
import type { Shape } from '../rules/question';
import { type FieldSpec, fieldsOf } from './fields';
import type { Kind } from './kinds';

const DEEPEST = 12;

/** Parsing, coercing and checking an object and each field that it may have, and folding a character of a name. */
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

interface Prepared extends Pick<FieldSpec, 'name' | 'kind' | 'fallback'> {
  readonly constraints: readonly Constraint[];
}

const prepared = new Map<Shape, readonly Prepared[]>();

function limitIn(context: unknown): string | undefined {
  const named = typeof context === 'object' && context !== null && 'limit' in context;
  return named && typeof context.limit === 'string' ? context.limit : undefined;
}

/** class-validator searches all its metadata on every call, so each class's constraints are looked up once. */
function prepare(shape: Shape): Prepared[] {
  const storage = getMetadataStorage();
  const declared = storage.getTargetValidationMetadatas(shape, '', true, false);
  return fieldsOf(shape).map((spec) => ({
    name: spec.name,
    kind: spec.kind,
    fallback: spec.fallback,
    constraints: declared
      .filter(({ propertyName }) => propertyName === spec.name)
      .flatMap(({ constraintCls, constraints, each, message, context }) => {
        const about = { constraints, targetName: shape.name, property: spec.name, object: {}, value: undefined };
        return storage.getTargetValidatorConstraints(constraintCls).map(({ instance }) => ({
          passes: (value: unknown) => instance.validate(value, about) === true,
          each,
          accepted: String(message),
          limit: limitIn(context),
        }));
      }),
  }));
}

function shown(value: unknown): string {
  if (Array.isArray(value)) return `a list of ${value.length}`;
  return typeof value === 'string' ? quoted(value) : String(value);
}

function refusal({ accepted, limit }: Constraint, value: unknown, path: string): Refusal {
  if (limit === undefined) return badInput(path, `${shown(value)} is not accepted: give ${accepted}`);
  return overLimit(limit, `${shown(value)} is past the ${limit} limit: give ${accepted}`, path);
}

function checkValue(value: unknown, constraints: readonly Constraint[], path: string): void {
  for (const constraint of constraints) {
    if (constraint.each && Array.isArray(value)) {
      const index = value.findIndex((item) => !constraint.passes(item));
      if (index >= 0) throw refusal(constraint, value[index], `${path}.${index}`);
    } else if (!constraint.passes(value)) {
      throw refusal(constraint, value, path);
    }
  }
}

function checkedWithin({ item, shape }: Kind, value: unknown, work: Work, path: string, depth: number): unknown {
  // A short name is in the price of its field, and a text too long for a name is paid for where it is read.
  if (typeof value === 'string') work.spend(clamp(value.length - 20, 0, LIMITS.text) * WORK_A_CHARACTER, READING);
  if (item && Array.isArray(value)) {
    return value.map((each, index) => checkedWithin(item, each, work, item.shape ? `${path}.${index}` : path, depth));
  }
  return shape && isRecord(value) ? checked(shape(), value, work, `${path}.`, depth + 1) : value;
}

/**
 * Where unchecked input becomes a checked value: nulls are dropped, defaults filled in and constraints enforced.
 * GraphQL has already seen to the types.
 */
export function checked<T extends object>(
  shape: Shape<T>,
  given: object,
  work = new Work(),
  prefix = '',
  depth = 0,
): T {
  if (depth > DEEPEST) throw overLimit('nesting', `inputs may nest ${DEEPEST} deep`, prefix.slice(0, -1));
  const fields = remembered(prepared, shape, prepare);
  work.spend(WORK_AN_OBJECT + fields.length * WORK_A_FIELD, READING);
  const result = new shape();
  // Indexing is several times faster than Reflect.
  const from = recordOf(given);
  const to = recordOf(result);
  for (const { name, kind, fallback, constraints } of fields) {
    const value = from[name];
    if (value === undefined || value === null) {
      if (fallback !== undefined) to[name] = fallback;
      continue;
    }
    checkValue(value, constraints, prefix + name);
    to[name] = checkedWithin(kind, value, work, prefix + name, depth);
  }
  return result;
}

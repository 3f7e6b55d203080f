import {
  isEnumType,
  isInputObjectType,
  isListType,
  isNonNullType,
  type GraphQLEnumType,
  type GraphQLInputObjectType,
  type GraphQLInputType,
  type GraphQLScalarType,
} from 'graphql';
import { isRecord, remembered } from '../../engine/core/lists';
import { Names } from '../../engine/core/names';
import { badInput, didYouMean, quoted, Refusal } from '../../engine/core/refusal';

/** Turns a caller's value into what a resolver takes, or refuses it. Both transports read their input through this. */
export type Coercion = (value: unknown, path: string) => unknown;

/** An argument, an input field or a variable. */
export interface Slot {
  readonly name: string;
  readonly type: GraphQLInputType;
  readonly defaultValue: unknown;
}

/** Stands for a variable inside a literal. Its value is checked when it arrives. */
export const GIVEN_LATER = Symbol('given later');

const SCALARS: Readonly<Record<string, string>> = {
  Int: 'a whole number within 32 bits',
  Float: 'a finite number',
  String: 'a string',
  ID: 'a string',
  Boolean: 'true or false',
};

const namesOf = (things: readonly { readonly name: string }[]): string => things.map(({ name }) => name).join(', ');

export function accepted(type: GraphQLInputType): string {
  if (isNonNullType(type)) return accepted(type.ofType);
  if (isListType(type)) return `a list, each item ${accepted(type.ofType)}`;
  if (isEnumType(type)) return `one of ${namesOf(type.getValues())}`;
  if (!isInputObjectType(type)) return SCALARS[type.name] ?? `a ${type.name}`;
  const fields = Object.values(type.getFields());
  if (type.isOneOf) return `an object with exactly one of ${namesOf(fields)}`;
  const required = fields.filter((field) => isNonNullType(field.type) && field.defaultValue === undefined);
  return `an object (${type.name})${required.length > 0 ? ` with ${namesOf(required)}` : ''}`;
}

/** Never the whole of a value, which may be megabytes long. */
function shown(value: unknown): string {
  if (typeof value === 'string') return quoted(value);
  if (Array.isArray(value)) return 'a list';
  return isRecord(value) ? 'an object' : String(value);
}

function wrongType(value: unknown, path: string, type: GraphQLInputType): Refusal {
  return badInput(path, `must be ${accepted(type)}, not ${shown(value)}`);
}

/** The refusal for a name that is not exactly one of `known`, with its near misses. */
export function unknownName(name: string, known: readonly string[], path: string): Refusal {
  // Each name is its own list: two that fold alike, such as `rule` and `rules`, cannot share one.
  const written = name.slice(0, 100);
  const alone = known.map((one) => new Names([one], (proper) => [proper]));
  const alike = alone.flatMap((names) => names.find(written) ?? []);
  const suggestions = (alike.length > 0 ? alike : alone.flatMap((names) => names.nearMisses(written))).slice(0, 3);
  const reason = `${quoted(name)} is not known.${didYouMean(suggestions)} Accepted: ${known.join(', ') || 'nothing here'}`;
  return new Refusal('BAD_USER_INPUT', reason, { path, suggestions });
}

const under = (path: string, key: string): string => (path === '' ? key : `${path}.${key}`);

/** Reads one slot. Null is the same as leaving it out. */
export function slotCoercion({ type, defaultValue }: Slot): Coercion {
  const required = isNonNullType(type) && defaultValue === undefined;
  let coerce: Coercion | undefined;
  return (value, path) => {
    if (value === GIVEN_LATER) return value;
    if (value !== undefined && value !== null) return (coerce ??= coercionOf(type))(value, path);
    if (required) throw badInput(path, `is required: give ${accepted(type)}`);
    return defaultValue;
  };
}

/** Reads an object's fields, or a query's arguments, whose path is empty. */
export function slotsCoercion(
  slots: readonly Slot[],
): (given: Record<string, unknown>, path: string) => Record<string, unknown> {
  const readers = slots.map((slot) => ({
    name: slot.name,
    read: slotCoercion(slot),
    isNeeded: isNonNullType(slot.type) || slot.defaultValue !== undefined,
  }));
  const places = new Map(slots.map(({ name }, place) => [name, place]));
  return (given, path) => {
    // Few of a type's fields are ever given, and asking an object for one that it lacks is slow.
    const values = new Array<unknown>(slots.length);
    for (const key in given) {
      const place = places.get(key);
      if (place !== undefined) values[place] = given[key];
      // Apollo Client adds __typename to the units that an app receives and then sends back.
      else if (key !== '__typename') throw unknownName(key, [...places.keys()], under(path, key.slice(0, 60)));
    }
    const coerced: Record<string, unknown> = {};
    readers.forEach(({ name, read, isNeeded }, place) => {
      if (values[place] === undefined && !isNeeded) return;
      const value = read(values[place], under(path, name));
      if (value !== undefined) coerced[name] = value;
    });
    return coerced;
  };
}

function objectCoercion(type: GraphQLInputObjectType): Coercion {
  const readFields = slotsCoercion(Object.values(type.getFields()));
  return (value, path) => {
    if (!isRecord(value)) throw wrongType(value, path, type);
    const coerced = readFields(value, path);
    if (!type.isOneOf) return coerced;
    const keys = Object.keys(value).filter((key) => key !== '__typename');
    if (keys.length === 1 && Object.keys(coerced).length === 1) return coerced;
    const given = keys.map((key) => (value[key] === null ? `${key} as null` : key)).join(' and ') || 'none';
    throw badInput(path, `must be ${accepted(type)}, but has ${given}`);
  };
}

function enumCoercion(type: GraphQLEnumType): Coercion {
  const values = new Map<string, unknown>(type.getValues().map((one) => [one.name, one.value]));
  return (value, path) => {
    if (typeof value !== 'string') throw wrongType(value, path, type);
    if (!values.has(value)) throw unknownName(value, [...values.keys()], path);
    return values.get(value);
  };
}

function scalarCoercion(type: GraphQLScalarType): Coercion {
  return (value, path) => {
    try {
      return type.parseValue(value);
    } catch {
      throw wrongType(value, path, type);
    }
  };
}

function listCoercion(itemType: GraphQLInputType): Coercion {
  const readItem = slotCoercion({ name: 'item', type: itemType, defaultValue: undefined });
  // As everywhere in GraphQL, a lone value is a list of one.
  return (value, path) =>
    Array.isArray(value)
      ? value.map((item, index) => readItem(item, `${path}.${index}`) ?? null)
      : [readItem(value, path)];
}

const namedCoercions = new Map<GraphQLInputType, Coercion>();

function coercionOf(type: GraphQLInputType): Coercion {
  if (isNonNullType(type)) return coercionOf(type.ofType);
  if (isListType(type)) return listCoercion(type.ofType);
  return remembered(namedCoercions, type, () => {
    if (isInputObjectType(type)) return objectCoercion(type);
    return isEnumType(type) ? enumCoercion(type) : scalarCoercion(type);
  });
}

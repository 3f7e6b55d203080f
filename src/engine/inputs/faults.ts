import { GraphQLBoolean, GraphQLScalarType, GraphQLString } from 'graphql';
import { isRecord } from '../core/lists';
import { Names } from '../core/names';
import { didYouMean, quoted, Refusal } from '../core/refusal';
import { fieldsOf } from './fields';
import type { Kind } from './kinds';
import { inputs } from './shapes';

/** Input that does not fit the schema. GraphQL answers it without data, as it does a query that is not valid. */
export class Mistyped extends Refusal {
  constructor(reason: string, path: string, suggestions?: readonly string[]) {
    super('BAD_USER_INPUT', reason, { path, suggestions });
  }
}

const SCALARS: Readonly<Record<string, string>> = {
  Int: 'a whole number within 32 bits',
  Float: 'a finite number',
  String: 'a string',
  ID: 'a string',
  Boolean: 'true or false',
};

export function scalarOf(kind: Kind): GraphQLScalarType | undefined {
  const type = kind.type();
  if (type instanceof GraphQLScalarType) return type;
  return type === String ? GraphQLString : type === Boolean ? GraphQLBoolean : undefined;
}

const namesOf = (things: readonly { readonly name: string }[]): string => things.map(({ name }) => name).join(', ');

/** A kind's type, in words. */
export function accepted(kind: Kind): string {
  if (kind.item) return `a list, each item ${accepted(kind.item)}`;
  if (kind.values) return `one of ${kind.values.join(', ')}`;
  const shape = kind.shape?.();
  const name = shape?.name ?? scalarOf(kind)?.name ?? 'value';
  if (!shape) return SCALARS[name] ?? `a ${name}`;
  if (inputs.get(name)?.oneOf) return `an object with exactly one of ${namesOf(fieldsOf(shape))}`;
  const required = fieldsOf(shape).filter(({ optional }) => !optional);
  return `an object (${name})${required.length > 0 ? ` with ${namesOf(required)}` : ''}`;
}

export const missing = (kind: Kind, path: string): Refusal => new Mistyped(`is required: give ${accepted(kind)}`, path);

/** It never shows the whole of a value, which may be megabytes long. */
export function wrongType(kind: Kind, value: unknown, path: string): Refusal {
  const whole = Array.isArray(value) ? 'a list' : isRecord(value) ? 'an object' : undefined;
  const shown = whole ?? (typeof value === 'string' ? quoted(value) : String(value));
  return new Mistyped(`must be ${accepted(kind)}, not ${shown}`, path);
}

/** The refusal for a name that is not exactly one of `known`, with its near misses. */
export function unknownName(name: string, known: readonly string[], path: string): Refusal {
  // Each name is its own list: two that fold alike, such as `rule` and `rules`, cannot share one.
  const written = name.slice(0, 100);
  const alone = known.map((one) => new Names([one], (proper) => [proper]));
  const alike = alone.flatMap((names) => names.find(written) ?? []);
  const suggestions = (alike.length > 0 ? alike : alone.flatMap((names) => names.nearMisses(written))).slice(0, 3);
  const reason = `${quoted(name)} is not known.${didYouMean(suggestions)} Accepted: ${known.join(', ') || 'nothing here'}`;
  return new Mistyped(reason, path, suggestions);
}

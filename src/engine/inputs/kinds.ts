import 'reflect-metadata';
import { ArrayMaxSize, ArrayMinSize, Max, MaxLength, Min, ValidateBy, type ValidationOptions } from 'class-validator';
import type { GraphQLScalarType } from 'graphql';
import { Float, ID, Int, registerEnumType } from 'type-graphql';
import { LIMITS } from '../core/limits';
import type { Shape } from '../rules/question';

/** What a field holds: its GraphQL type, and the values that it accepts. */
export interface Kind {
  readonly type: () => object;
  readonly shape?: () => Shape;
  readonly item?: Kind;
  /** Those of an enum. */
  readonly values?: readonly string[];
  /** Only its type is checked with the request. The query checks the rest, a part at a time. */
  readonly deferred?: boolean;
  /** A table distance, converted to and from the request's `lengthUnit` when raised to this power. */
  readonly dimension?: number;
  /** In words: `a whole number from 1 to 6`. */
  readonly accepted?: string;
  /** In JSON Schema's terms. */
  readonly bounds?: Readonly<Record<string, number>>;
  /** class-validator's decorators. A constraint whose context names a `limit` is one of Umpire's own, not the game's. */
  readonly constraints?: (options: ValidationOptions) => PropertyDecorator[];
}

function ranged(type: GraphQLScalarType, noun: string, minimum: number, maximum: number, limit?: string): Kind {
  const message = `${noun} from ${minimum} to ${maximum}`;
  return {
    type: () => type,
    accepted: message,
    bounds: { minimum, maximum },
    constraints: (options) => [
      Min(minimum, { ...options, message }),
      Max(maximum, { ...options, message, context: { limit } }),
    ],
  };
}

export function scalar(type: GraphQLScalarType): Kind {
  return { type: () => type };
}

export const flag: Kind = { type: () => Boolean };
export const anyWhole = scalar(Int);
export const anyNumber = scalar(Float);
/** For answers. In an input, text has a length limit. */
export const anyText: Kind = { type: () => String };

export function whole(least: number, most: number): Kind {
  return ranged(Int, 'a whole number', least, most);
}

/** A whole number whose top is one of Umpire's limits. */
export function upTo(limit: keyof typeof LIMITS, least = 0): Kind {
  return ranged(Int, 'a whole number', least, LIMITS[limit], limit);
}

export function decimal(least: number, most: number): Kind {
  return ranged(Float, 'a number', least, most);
}

export function halves(least: number, most: number): Kind {
  const kind = ranged(Float, 'a multiple of 0.5', least, most);
  const validator = { validate: (value: unknown): boolean => Number.isInteger(2 * Number(value)) };
  return {
    ...kind,
    bounds: { ...kind.bounds, multipleOf: 0.5 },
    constraints: (options) => [
      ...(kind.constraints?.(options) ?? []),
      ValidateBy({ name: 'isHalves', validator }, { ...options, message: kind.accepted }),
    ],
  };
}

const FARTHEST = 10_000;

/** A table distance. Games always see it in inches. */
export const length: Kind = { ...ranged(Float, 'a length', 0, FARTHEST), dimension: 1 };
export const points = decimal(0, 1_000_000);

function limitedText(type: Kind['type'], maxLength: number): Kind {
  const message = `text of up to ${maxLength} characters`;
  return {
    type,
    bounds: { maxLength },
    constraints: (options) => [MaxLength(maxLength, { ...options, message, context: { limit: 'text' } })],
  };
}

export function text(most: number = LIMITS.text): Kind {
  return limitedText(() => String, most);
}

export const id = limitedText(() => ID, LIMITS.text);

export function nested(shape: () => Shape): Kind {
  return { type: shape, shape };
}

/** `most` is a number, or the name of one of Umpire's limits. An answer's lists need none. */
export function list(item: Kind, most?: number | keyof typeof LIMITS, least = 0): Kind {
  const type = (): object => [item.type()];
  if (most === undefined) return { type, item };
  const [maxItems, limit] = typeof most === 'number' ? [most, 'list'] : [LIMITS[most], most];
  const message = `a list of ${least > 0 ? `${least} to` : 'up to'} ${maxItems}`;
  return {
    type,
    item,
    accepted: item.accepted === undefined ? message : `${message}, each ${item.accepted}`,
    bounds: { minItems: least, maxItems },
    constraints: (options) => [
      ArrayMinSize(least, { ...options, message }),
      ArrayMaxSize(maxItems, { ...options, message, context: { limit } }),
      ...(item.constraints?.({ ...options, each: true }) ?? []),
    ],
  };
}

export const keywords = list(text(), 'keywords');

export interface Enumeration<Value extends string> extends Kind {
  readonly values: readonly Value[];
}

/** The TypeScript type of an enumeration's values. */
export type ValueOf<E> = E extends Enumeration<infer Value> ? Value : never;

/** A GraphQL enum, from its values and their descriptions. */
export function enumeration<Value extends string>(
  name: string,
  description: string,
  described: Readonly<Record<Value, string>>,
): Enumeration<Value> {
  const values = Object.keys(described).filter((key): key is Value => key in described);
  const type = Object.fromEntries(values.map((value) => [value, value]));
  const valuesConfig = Object.fromEntries(values.map((value) => [value, { description: described[value] }]));
  registerEnumType<Record<string, string>>(type, { name, description, valuesConfig });
  return { type: () => type, values };
}

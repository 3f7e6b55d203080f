import { remembered } from '../core/lists';
import type { Shape } from '../rules/question';
import { type FieldSpec, fieldsOf } from './fields';
import type { Kind } from './kinds';

type Convert = (value: number, dimension: number) => number;

const fields = new Map<Shape, readonly FieldSpec[]>();

function convertedValue({ item, shape, dimension }: Kind, value: unknown, convert: Convert): unknown {
  if (item && Array.isArray(value)) return value.map((each) => convertedValue(item, each, convert));
  if (shape && typeof value === 'object' && value !== null) return converted(shape(), value, convert);
  return dimension !== undefined && typeof value === 'number' ? convert(value, dimension) : value;
}

function converted<T extends object>(shape: Shape, value: T, convert: Convert): T {
  const copy = { ...value };
  for (const { name, kind, computed } of remembered(fields, shape, fieldsOf)) {
    if (name in value && !computed) Reflect.set(copy, name, convertedValue(kind, Reflect.get(value, name), convert));
  }
  return copy;
}

/** Rounded, so that 15.24 cm is exactly 6 inches and not a hair over. */
export function inInches<T extends object>(shape: Shape, value: T, perInch: number): T {
  if (perInch === 1) return value;
  return converted(shape, value, (size, dimension) => Math.round((size / perInch ** dimension) * 1e9) / 1e9);
}

/** Rounded more coarsely than on the way in, so that a length comes back as it was sent. */
export function inCallersUnit(inches: number, perInch: number, dimension = 1): number {
  return perInch === 1 ? inches : Math.round(inches * perInch ** dimension * 1e6) / 1e6;
}

export function fromInches<T extends object>(shape: Shape, value: T, perInch: number): T {
  if (perInch === 1) return value;
  return converted(shape, value, (size, dimension) => inCallersUnit(size, perInch, dimension));
}

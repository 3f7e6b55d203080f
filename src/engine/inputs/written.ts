import { isRecord, recordOf, remembered } from '../core/lists';
import type { Shape } from '../rules/question';
import { type FieldSpec, fieldsOf } from './fields';
import type { Kind } from './kinds';

const fields = new Map<Shape, readonly FieldSpec[]>();

function writtenValue({ item, shape }: Kind, value: unknown): unknown {
  if (item && Array.isArray(value)) return value.map((each) => writtenValue(item, each));
  return shape && isRecord(value) ? written(shape(), value) : value;
}

/** An input as a caller would write it: its fields in their declared order, less those that hold their default. */
export function written(shape: Shape, input: object): object {
  const [from, to] = [recordOf(input), recordOf({})];
  for (const { name, kind, fallback } of remembered(fields, shape, fieldsOf)) {
    const value = from[name] ?? fallback;
    const isEmptyByDefault = Array.isArray(fallback) && Array.isArray(value) && fallback.length + value.length === 0;
    if (value !== fallback && !isEmptyByDefault) to[name] = writtenValue(kind, value);
  }
  return to;
}

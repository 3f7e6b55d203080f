import { createContext } from 'preact';
import type { Game } from '../client';
import { type Fields, fieldsIn, listIn, textIn } from './json';

/** What the page learns from the service when it opens. */
export const Service = createContext<{ games: readonly Game[]; schemas: Fields }>({ games: [], schemas: {} });

export async function fetchSchemas(): Promise<Fields> {
  const document: unknown = await (await fetch('/v1/openapi.json')).json();
  return fieldsIn(fieldsIn(fieldsIn(document).components).schemas);
}

/** A JSON Schema with its reference followed and its null left out. */
export function resolved(schema: unknown, schemas: Fields): Fields {
  const { anyOf, $ref, type, ...own } = fieldsIn(schema);
  if (anyOf) return { ...resolved(listIn(anyOf)[0], schemas), ...own };
  if ($ref) return { ...resolved(schemas[textIn($ref).split('/').at(-1) ?? ''], schemas), ...own };
  return { ...own, type: [type].flat()[0] };
}

/** The schema of one game's field in a @oneOf input. */
export function schemaFor(input: string, field: string, schemas: Fields): Fields {
  const option = listIn(fieldsIn(schemas[input]).oneOf).find((each) => fieldsIn(each).title === field);
  return resolved(fieldsIn(fieldsIn(option).properties)[field], schemas);
}

/** What a field holds when it is first added. */
export function blank(schema: unknown, schemas: Fields): unknown {
  const { type, enum: values, minimum, maximum, required, properties, default: usual } = resolved(schema, schemas);
  if (values) return listIn(values).find((value) => value !== usual);
  if (type === 'boolean') return usual !== true;
  if (type === 'array') return [];
  if (type === 'string') return '';
  if (type !== 'object') return Math.min(Math.max(1, Number(minimum ?? 1)), Number(maximum ?? 1));
  const names = listIn(required).map(textIn);
  return Object.fromEntries(names.map((name) => [name, blank(fieldsIn(properties)[name], schemas)]));
}

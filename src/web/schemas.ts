import { type Fields, fieldsIn, isFields, listIn, textIn } from './json';

export async function fetchSchemas(signal: AbortSignal): Promise<Fields> {
  const document: unknown = await (await fetch('/v1/openapi.json', { signal })).json();
  const { schemas } = fieldsIn(fieldsIn(document).components);
  if (!isFields(schemas)) throw new Error('That was not the OpenAPI document');
  return schemas;
}

/** A JSON Schema with its reference followed and its null left out. */
export function resolved(schema: unknown, schemas: Fields): Fields {
  const { $ref, type, ...own } = fieldsIn(schema);
  if ($ref) return { ...resolved(schemas[textIn($ref).split('/').at(-1) ?? ''], schemas), ...own };
  return { ...own, type: [type].flat()[0] };
}

export function propertyOf(schema: Fields, name: string, schemas: Fields): Fields {
  return resolved(fieldsIn(schema.properties)[name], schemas);
}

/** The schema of one game's field in a @oneOf input. */
export function schemaFor(input: string, field: string, schemas: Fields): Fields {
  return propertyOf(fieldsIn(schemas[input]), field, schemas);
}

/** What a field holds when it is first added. */
export function blank(schema: Fields, schemas: Fields): unknown {
  const { type, enum: values, minimum, maximum, required, default: usual } = schema;
  if (values) return listIn(values).find((value) => value !== usual) ?? usual;
  if (type === 'boolean') return usual !== true;
  if (type === 'array') return [];
  if (type === 'string') return '';
  if (type !== 'object') return Math.min(Math.max(1, Number(minimum ?? 1)), Number(maximum ?? 1));
  const names = listIn(required).map(textIn);
  return Object.fromEntries(names.map((name) => [name, blank(propertyOf(schema, name, schemas), schemas)]));
}

/** A value less whatever goes without saying: nulls, empty lists and defaults. */
export function lean(value: unknown, schema: Fields, schemas: Fields): unknown {
  if (Array.isArray(value)) return value.map((item) => lean(item, resolved(schema.items, schemas), schemas));
  if (!isFields(value)) return value;
  const telling = Object.entries(value).flatMap(([name, each]): [string, unknown][] => {
    const property = propertyOf(schema, name, schemas);
    const isEmpty = Array.isArray(each) && each.length === 0 && !listIn(schema.required).includes(name);
    return each === null || each === property.default || isEmpty ? [] : [[name, lean(each, property, schemas)]];
  });
  return Object.fromEntries(telling);
}

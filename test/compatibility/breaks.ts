import { buildSchema, findBreakingChanges, findDangerousChanges, isInputObjectType, print } from 'graphql';

const defaultOf = (field) => (field?.astNode.defaultValue ? print(field.astNode.defaultValue) : undefined);

/** What would break a program written against the `before` schema. Both are SDL text. */
export function graphqlBreaks(before, after) {
  const [was, now] = [before, after].map((text) => buildSchema(text));
  const changedDefaults = findDangerousChanges(was, now).filter(({ type }) => type === 'ARG_DEFAULT_VALUE_CHANGE');
  const breaks = [...findBreakingChanges(was, now), ...changedDefaults].map(({ description }) => description);
  for (const type of Object.values(was.getTypeMap()).filter(isInputObjectType)) {
    const later = now.getType(type.name);
    if (!isInputObjectType(later)) continue;
    if (later.isOneOf && !type.isOneOf) breaks.push(`${type.name} became @oneOf.`);
    for (const field of Object.values(type.getFields())) {
      const changed = defaultOf(field) !== undefined && defaultOf(field) !== defaultOf(later.getFields()[field.name]);
      if (changed) breaks.push(`${type.name}.${field.name} has another default.`);
    }
  }
  return breaks;
}

const FLOORS = ['minimum', 'minItems', 'minLength'];
const CEILINGS = ['maximum', 'maxItems', 'maxLength'];
const missingFrom = (list = [], wanted = []) => wanted.filter((item) => !list.includes(item));

/** The spelling for code generators, put back into the exact one, so that either can be compared with either. */
function exactly(document) {
  const { schemas } = document.components;
  const isRespelt = Object.values(schemas).some((schema) => schema.properties?.code?.['x-extensible-enum']);
  const referred = ({ $ref }) => schemas[$ref.split('/').at(-1)];
  const notNull = (list) => list && [list].flat().filter((each) => each !== 'null' && each !== null);
  const takesNull = (schema) => schema.$ref && [referred(schema).type].flat().includes('null');

  function object(schema, isAnswer) {
    const { properties, required = [] } = schema;
    const alone = ([title, value]) => ({
      title,
      type: 'object',
      required: [title],
      properties: {
        [title]: {
          $ref: value.$ref,
          type: notNull(value.type)?.[0],
          items: value.items && { type: value.items.type, $ref: value.items.$ref },
        },
      },
    });
    if (schema['x-one-of']) return { oneOf: Object.entries(properties).map(alone) };
    const loose = Object.keys(properties).filter((name) => takesNull(properties[name]) && !required.includes(name));
    const orNull = ({ $ref, ...more }) => ({ anyOf: [{ $ref }, { type: 'null' }], ...more });
    return {
      ...schema,
      required: isAnswer ? [...required, ...loose] : required,
      properties: { ...properties, ...Object.fromEntries(loose.map((name) => [name, orNull(properties[name])])) },
    };
  }

  const named = Object.entries(isRespelt ? schemas : {}).map(([name, given]) => {
    const schema = { ...given, type: notNull(given.type)?.[0], enum: notNull(given.enum) };
    return [name, schema.properties ? object(schema, schema.additionalProperties !== false) : schema];
  });
  const text = JSON.stringify({
    ...document,
    components: { ...document.components, schemas: { ...schemas, ...Object.fromEntries(named) } },
  });
  return JSON.parse(text, (key, value) => {
    if (key === 'schemas')
      return Object.fromEntries(
        Object.entries(value).map(([name, each]) => [name.replace(/^Open(?=[A-Z])/, ''), each]),
      );
    if (key === '$ref') return value.replace(/\/Open(?=[A-Z])/, '/');
    if (value?.$ref?.endsWith('Arguments'))
      return Object.fromEntries(named)[value.$ref.split('/').at(-1)] ?? referred(value);
    return value?.['x-extensible-enum'] ? { ...value, enum: value['x-extensible-enum'] } : value;
  });
}

/** What would break a program written against the `released` OpenAPI document. */
export function openApiBreaks(released, present) {
  const [before, after] = [released, present].map(exactly);
  const breaks = [];
  const compared = new Set();
  const resolved = (document, part) =>
    part.$ref
      ?.split('/')
      .slice(1)
      .reduce((within, key) => within[key], document) ?? part;

  /** A schema less its null, and whether it had one. */
  function split(schema) {
    const kinds = schema.anyOf ?? [schema.type].flat().map((type) => ({ ...schema, type }));
    const others = kinds.filter(({ type }) => type !== 'null');
    return {
      nullable: others.length < kinds.length,
      rest: others.length === 1 ? { default: schema.default, ...others[0] } : schema,
    };
  }

  /** What is sent may only loosen; what is answered may only tighten or grow. */
  function compare(older, newer, isSent, path) {
    const fault = (what) => breaks.push(`${path}: ${what}`);
    if (!newer) return fault('removed');
    const [a, b] = [split(older), split(newer)];
    if (a.nullable !== b.nullable && a.nullable === isSent) fault(isSent ? 'no longer takes null' : 'may now be null');
    if (a.rest.default !== undefined && a.rest.default !== b.rest.default) fault('another default');
    if (a.rest.$ref) {
      if (a.rest.$ref !== b.rest.$ref) return fault(`no longer ${a.rest.$ref}`);
      if (compared.has(`${isSent}${a.rest.$ref}`)) return;
      compared.add(`${isSent}${a.rest.$ref}`);
    }
    const [was, now] = [resolved(before, a.rest), resolved(after, b.rest)];
    // A schema with no type is a file, which may be said to be a string.
    if (was.type !== now.type && (was.type ?? was.oneOf)) return fault(`no longer ${was.type}`);
    for (const value of now.enum ? missingFrom(now.enum, was.enum) : []) fault(`${value} removed`);
    for (const name of isSent ? missingFrom(was.required, now.required) : []) fault(`${name} is now required`);
    for (const name of isSent ? [] : missingFrom(now.required, was.required)) fault(`${name} may now be missing`);
    for (const bound of isSent ? FLOORS : []) if (now[bound] > (was[bound] ?? -Infinity)) fault(`${bound} raised`);
    for (const bound of isSent ? CEILINGS : []) if (now[bound] < (was[bound] ?? Infinity)) fault(`${bound} lowered`);
    if (was.items) compare(was.items, now.items, isSent, `${path}[]`);
    for (const [name, property] of Object.entries(was.properties ?? {}))
      compare(property, now.properties?.[name], isSent, `${path}.${name}`);
    for (const option of was.oneOf ?? [])
      compare(
        option,
        now.oneOf?.find(({ title }) => title === option.title),
        isSent,
        path,
      );
  }

  function compareContent(was, now, isSent, path) {
    for (const [type, { schema }] of Object.entries(was ? (resolved(before, was).content ?? {}) : {})) {
      compare(schema, now && resolved(after, now).content?.[type]?.schema, isSent, path);
    }
  }

  for (const [route, methods] of Object.entries(before.paths)) {
    for (const [method, was] of Object.entries(methods)) {
      const path = `${method.toUpperCase()} ${route}`;
      const now = after.paths[route]?.[method];
      if (now?.operationId !== was.operationId) {
        breaks.push(`${path}: removed`);
        continue;
      }
      const asObject = ({ parameters = [] }) => ({
        properties: Object.fromEntries(parameters.map(({ name, schema }) => [name, schema])),
        required: parameters.filter(({ required }) => required).map(({ name }) => name),
      });
      compare(asObject(was), asObject(now), true, `${path} parameters`);
      compareContent(was.requestBody, now.requestBody, true, `${path} body`);
      for (const [status, response] of Object.entries(was.responses))
        compareContent(response, now.responses[status], false, `${path} ${status}`);
    }
  }
  return breaks;
}

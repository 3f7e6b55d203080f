import { getNamedType, isNonNullType, type GraphQLArgument, type GraphQLSchema } from 'graphql';
import { capitalised } from '../../engine/core/names';
import { games } from '../../games';
import { JsonSchemas, reference, type JsonSchema } from './json-schemas';
import { operationsOf, type Operation } from './operations';
import { STATUS_OF } from './problems';
import { takesUpload } from './upload';
import { getPath, measuresOf, postPath } from './urls';

const INTRODUCTION = `Rulings for tabletop wargames: exact odds, replayable dice, legal moves and rule look-up.

Each operation is the GraphQL query of the same name: its body is the query's arguments, and its answer is the whole \
result. An illegal attack, move or army is an answer with \`legal: false\`. A request that cannot be judged gets an \
RFC 9457 problem document.`;

const PROBLEM: JsonSchema = {
  description: 'Why a request could not be judged (RFC 9457).',
  type: 'object',
  required: ['type', 'title', 'status', 'code', 'detail'],
  properties: {
    type: { type: 'string' },
    title: { type: 'string' },
    status: { type: 'integer' },
    code: { type: 'string', enum: Object.keys(STATUS_OF), description: "The same as GraphQL's `extensions.code`." },
    detail: { type: 'string', description: 'What is wrong, and what would be accepted.' },
    path: { type: 'string', description: 'Where in the request the fault lies: `attack.konflikt47.target.rules.0`.' },
    suggestions: { type: 'array', items: { type: 'string' }, description: 'Near misses for an unknown name.' },
    limit: { type: 'string', description: 'The name of the limit that was passed.' },
  },
};

const PROBLEMS: Readonly<Record<number, string>> = {
  400: 'BAD_USER_INPUT: the request is malformed, or a value is not accepted.',
  401: 'UNAUTHENTICATED: the API key is unknown, or one is required.',
  404: 'Nothing has that name.',
  409: 'RULES_CHANGED: the rulesVersion is not the one expected.',
  413: 'LIMIT_EXCEEDED: the body is too large.',
  422: 'UNKNOWN_RULE, CONVENTION_NEEDED, UNREADABLE_FILE or LIMIT_EXCEEDED.',
  429: 'RATE_LIMITED: wait for the seconds in Retry-After.',
  503: 'OVERLOADED: wait for the seconds in Retry-After.',
};

const content = (mediaType: string, schema: JsonSchema): JsonSchema => ({ [mediaType]: { schema } });

function common({ field, isLookup, canBeMissing }: Operation, answer: JsonSchema, more: JsonSchema = {}): JsonSchema {
  const statuses = Object.keys(PROBLEMS).filter((status) =>
    status === '404' ? canBeMissing : status !== '409' || !isLookup,
  );
  const words = field.name.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);
  return {
    summary: capitalised(words),
    description: field.description ?? undefined,
    deprecated: field.deprecationReason ? true : undefined,
    tags: [isLookup ? 'Look-ups' : 'Rulings'],
    responses: {
      200: { description: 'The answer.', content: answer },
      ...more,
      ...Object.fromEntries(statuses.map((status) => [status, { $ref: `#/components/responses/Problem${status}` }])),
    },
  };
}

function pathsOf(operation: Operation, schemas: JsonSchemas, odds: JsonSchema): [string, JsonSchema][] {
  const { field } = operation;
  const answer = content('application/json', schemas.present(field.type));
  const requestBody = {
    required: field.args.length > 0,
    content: {
      ...content('application/json', schemas.inputs(field.args)),
      ...(takesUpload(operation) && content('application/octet-stream', { description: 'The file itself.' })),
    },
  };
  const parameters = operation.hasOdds ? [odds] : undefined;
  const post = { operationId: field.name, ...common(operation, answer), parameters, requestBody };
  const paths: [string, JsonSchema][] = [[postPath(operation), { post }]];

  if (operation.picture) {
    const picture = common(operation, content('image/svg+xml', { type: 'string' }));
    const description = operation.picture.description ?? undefined;
    const drawn = { operationId: `${field.name}Svg`, ...picture, description, requestBody };
    paths.push([`${postPath(operation)}.svg`, { post: drawn }]);
  }
  if (operation.isLookup) {
    const path = getPath(operation);
    const get = {
      operationId: `get${capitalised(field.name)}`,
      ...common(operation, answer, { 304: { description: 'The ETag in If-None-Match is still current.' } }),
      parameters: field.args.map((one) => urlParameter(one, path, schemas)),
    };
    paths.push([path, { get }]);
  }
  return paths;
}

function urlParameter(argument: GraphQLArgument, path: string, schemas: JsonSchemas): JsonSchema {
  const { name, type, description, defaultValue } = argument;
  const anyGame = { type: 'string', enum: [...games.map(({ slug }) => slug), ...games.map(({ id }) => id)] };
  return {
    name,
    in: path.includes(`{${name}}`) ? 'path' : 'query',
    required: isNonNullType(type) && defaultValue === undefined,
    description: description ?? undefined,
    schema: getNamedType(type).name === 'GameId' ? anyGame : schemas.accepted(argument, schemas.present(type)),
  };
}

/** The OpenAPI 3.1 document of the REST API, derived from the GraphQL schema. */
export function openApiDocument(schema: GraphQLSchema, version: string): JsonSchema {
  const schemas = new JsonSchemas(schema);
  const odds = {
    name: 'odds',
    in: 'query',
    description: `\`none\`, or the measures wanted, with commas between: ${[...measuresOf(schema).keys()].join(', ')}.`,
    schema: { type: 'string' },
  };
  const paths: Record<string, JsonSchema> = {};
  for (const [path, methods] of operationsOf(schema).flatMap((operation) => pathsOf(operation, schemas, odds))) {
    paths[path] = { ...paths[path], ...methods };
  }
  const problems = Object.entries(PROBLEMS).map(([status, description]): [string, JsonSchema] => [
    `Problem${status}`,
    { description, content: content('application/problem+json', reference('Problem')) },
  ]);
  const named = [...schemas.components].sort(([a], [b]) => (a < b ? -1 : 1));
  return {
    openapi: '3.1.0',
    info: { title: 'Umpire', version, description: INTRODUCTION, license: { name: 'MIT', identifier: 'MIT' } },
    servers: [{ url: '/' }],
    tags: [
      { name: 'Rulings', description: 'Worked out afresh for each request.' },
      { name: 'Look-ups', description: 'The rulebook. A GET has an ETag, and may be cached.' },
    ],
    security: [{}, { bearer: [] }, { apiKey: [] }],
    paths,
    components: {
      schemas: { ...Object.fromEntries(named), Problem: PROBLEM },
      responses: Object.fromEntries(problems),
      securitySchemes: {
        bearer: { type: 'http', scheme: 'bearer' },
        apiKey: { type: 'apiKey', in: 'header', name: 'X-API-Key' },
      },
    },
  };
}

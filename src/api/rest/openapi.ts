import { getNamedType, isNonNullType, type GraphQLArgument, type GraphQLSchema } from 'graphql';
import { capitalised } from '../../engine/core/names';
import { games } from '../../games';
import { EXAMPLES, SHORT_LIST } from './examples';
import { GeneratorSchemas } from './generator-schemas';
import { reference, type JsonSchema, type JsonSchemas } from './json-schemas';
import { operationsOf, type Operation } from './operations';
import { STATUS_OF } from './problems';
import { takesUpload } from './upload';
import { getPath, measuresOf, postPath } from './urls';

const INTRODUCTION = `Rulings for tabletop wargames: exact odds, replayable dice, legal moves and rule look-up.

Each operation is the GraphQL query of the same name: its body is the query's arguments, and its answer is the whole \
result. An illegal attack, move or army is an answer with \`legal: false\`. A request that cannot be judged gets an \
RFC 9457 problem document.`;

const problem = (schemas: JsonSchemas): JsonSchema => ({
  description: 'Why a request could not be judged (RFC 9457).',
  type: 'object',
  required: ['type', 'title', 'status', 'code', 'detail'],
  properties: {
    type: { type: 'string' },
    title: { type: 'string' },
    status: { type: 'integer' },
    code: { ...schemas.listed(Object.keys(STATUS_OF)), description: "The same as GraphQL's `extensions.code`." },
    detail: { type: 'string', description: 'What is wrong, and what would be accepted.' },
    path: { type: 'string', description: 'Where in the request the fault lies: `attack.konflikt47.target.rules.0`.' },
    suggestions: { type: 'array', items: { type: 'string' }, description: 'Near misses for an unknown name.' },
    limit: { type: 'string', description: 'The name of the limit that was passed.' },
  },
});

const PROBLEMS: Readonly<Record<number, string>> = {
  400: 'BAD_USER_INPUT: the request is malformed, or a value is not accepted.',
  401: 'UNAUTHENTICATED: the API key is unknown, or one is required.',
  404: 'Nothing has that name.',
  408: 'BAD_USER_INPUT: the body stopped coming.',
  409: 'RULES_CHANGED: the rulesVersion is not the one expected.',
  413: 'LIMIT_EXCEEDED: the body is too large.',
  422: 'UNKNOWN_RULE, CONVENTION_NEEDED, UNREADABLE_FILE or LIMIT_EXCEEDED.',
  429: 'RATE_LIMITED: wait for the seconds in Retry-After.',
  500: 'INTERNAL_SERVER_ERROR: a fault in Umpire. Its log has the X-Request-Id.',
  503: 'OVERLOADED: wait for the seconds in Retry-After.',
};

const header = (description: string, type = 'string'): JsonSchema => ({ description, schema: { type } });

const HEADERS = {
  'X-Request-Id': header("The request's id in the log: the caller's own, if it sent one."),
  RateLimit: header('The points that are left, and the seconds until they are renewed: `"points";r=29990;t=42`.'),
  'RateLimit-Policy': header('The quota, and its window in seconds: `"points";q=30000;w=60`.'),
  ETag: header('Send it back as If-None-Match.'),
  'Cache-Control': header('How long the answer may be kept.'),
  'Retry-After': header('The seconds to wait.', 'integer'),
  'WWW-Authenticate': header('`Bearer`.'),
};
type Header = keyof typeof HEADERS;

const CACHING: readonly Header[] = ['ETag', 'Cache-Control'];
const PROBLEM_HEADERS: Readonly<Record<string, readonly Header[]>> = {
  401: ['WWW-Authenticate'],
  429: ['Retry-After'],
  503: ['Retry-After'],
};

const FILE = { description: 'The file itself.', type: 'string', format: 'binary' };
const IF_NONE_MATCH = { name: 'If-None-Match', in: 'header', ...header('The ETag of the answer that the caller has.') };

/** The headers of every answer, and some more. */
function headersWith(more: readonly Header[] = []): JsonSchema {
  const names = ['X-Request-Id', 'RateLimit', 'RateLimit-Policy', ...more];
  return Object.fromEntries(names.map((name) => [name, { $ref: `#/components/headers/${name}` }]));
}

function content(mediaType: string, schema: JsonSchema, example?: object): JsonSchema {
  return { [mediaType]: { schema, example } };
}

function common({ field, isLookup, canBeMissing }: Operation, answer: JsonSchema, isGet = false): JsonSchema {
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
      200: { description: 'The answer.', headers: headersWith(isGet ? CACHING : []), content: answer },
      ...(isGet && {
        304: { description: 'The ETag in If-None-Match is still current.', headers: headersWith(CACHING) },
      }),
      ...Object.fromEntries(statuses.map((status) => [status, { $ref: `#/components/responses/Problem${status}` }])),
    },
  };
}

function pathsOf(operation: Operation, schemas: JsonSchemas, odds: JsonSchema): [string, JsonSchema][] {
  const { field } = operation;
  const answer = content('application/json', schemas.present(field.type));
  const given = schemas.define(`${capitalised(field.name)}Arguments`, schemas.inputs(field.args));
  const example = EXAMPLES[field.name];
  const requestBody = {
    required: field.args.length > 0,
    content: {
      ...content('application/json', given, example),
      ...(takesUpload(operation) && { 'application/octet-stream': { schema: FILE, example: SHORT_LIST } }),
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
      ...common(operation, answer, true),
      parameters: [
        ...field.args.map((one) => ({ ...urlParameter(one, path, schemas), example: example?.[one.name] })),
        IF_NONE_MATCH,
      ],
    };
    paths.push([path, { get }]);
  }
  return paths;
}

function urlParameter(argument: GraphQLArgument, path: string, schemas: JsonSchemas): JsonSchema {
  const { name, type, description, defaultValue } = argument;
  // A game's slug and its id would get one name in a generated enum, so they are not an enum.
  const isGame = getNamedType(type).name === 'GameId';
  const slugs = `Its id, or its slug: ${games.map(({ slug }) => slug).join(', ')}.`;
  return {
    name,
    in: path.includes(`{${name}}`) ? 'path' : 'query',
    required: isNonNullType(type) && defaultValue === undefined,
    description: isGame ? `${description ?? ''} ${slugs}` : (description ?? undefined),
    schema: isGame ? { type: 'string' } : schemas.accepted(argument, schemas.present(type)),
  };
}

/** The OpenAPI 3.1 document of the REST API, derived from the GraphQL schema. */
export function openApiDocument(
  schema: GraphQLSchema,
  version: string,
  schemas: JsonSchemas = new GeneratorSchemas(schema),
): JsonSchema {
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
    {
      description,
      headers: headersWith(PROBLEM_HEADERS[status]),
      content: content('application/problem+json', reference('Problem')),
    },
  ]);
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
      schemas: { ...Object.fromEntries(schemas.all()), Problem: problem(schemas) },
      headers: HEADERS,
      responses: Object.fromEntries(problems),
      securitySchemes: {
        bearer: { type: 'http', scheme: 'bearer' },
        apiKey: { type: 'apiKey', in: 'header', name: 'X-API-Key' },
      },
    },
  };
}

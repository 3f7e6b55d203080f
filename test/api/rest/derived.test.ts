import { buildSchema } from 'graphql';
import { servedHere } from '../../support/http';

// A schema that the server has never heard of, to show that REST needs no code for any one query.
const schema = buildSchema(`
  scalar JSON
  enum GameId { KONFLIKT_47 }
  input RosterFileInput @oneOf { text: String base64: String }
  type SpecialRule { id: ID! game: GameId! name: String! text: String! related: [SpecialRule!]! }
  type Rulebook { rules: [SpecialRule!]! }
  type Convoy { name: String! towing: Convoy svg: String! loadAt(turn: Int!): Int }
  type Query {
    rulebook(game: GameId!, first: Int = 1, terse: Boolean): Rulebook!
    planConvoy(name: String!): Convoy!
    importRoster(file: RosterFileInput!): JSON!
    fail: Int!
  }
`);
const rule = { id: 'a', game: 'KONFLIKT_47', name: 'A', text: 'Text', related: [] };
rule.related.push(rule);
const queries = schema.getQueryType().getFields();
queries.rulebook.extensions = { lookup: true };
queries.rulebook.resolve = (_, { first }) => ({ rules: Array(first).fill(rule) });
queries.planConvoy.resolve = (_, { name }) => ({ name, towing: { name: 'gun' }, svg: '<svg/>' });
queries.importRoster.resolve = async (_, { file }) => file;
queries.fail.resolve = () => {
  throw new Error('a secret of the server');
};

const server = servedHere({}, schema);

it("gives a rulebook's rules whole, and the rules related to them short", async () => {
  const { json } = await server.get('/v1/games/konflikt-47/rulebook');
  expect(json.rules).toEqual([{ ...rule, related: [{ id: 'a', game: 'KONFLIKT_47', name: 'A' }] }]);
});

it("reads a GET's parameters as their arguments' types", async () => {
  const get = async (search) => (await server.get(`/v1/games/konflikt-47/rulebook?${search}`)).json;
  expect((await get('first=3&terse=false')).rules).toHaveLength(3);
  expect(await get('first=many')).toMatchObject({ code: 'BAD_USER_INPUT', path: 'first' });
  expect(await get('first=1&first=2')).toMatchObject({ code: 'BAD_USER_INPUT', path: 'first' });
  expect(await get('frist=1')).toMatchObject({ suggestions: ['first'] });
});

it('follows a type that contains itself, and serves its picture apart', async () => {
  const { json } = await server.post('/v1/plan-convoy', { name: 'truck' });
  expect(json).toEqual({ name: 'truck', towing: { name: 'gun', towing: null } });
  const { text, headers } = await server.post('/v1/plan-convoy.svg', { name: 'truck' });
  expect([text, headers['content-type']]).toEqual(['<svg/>', 'image/svg+xml; charset=utf-8']);
});

it.each([
  ['application/zip', Buffer.from([0x50, 0x4b, 3, 4, 0xff])],
  ['application/x-www-form-urlencoded', Buffer.from('<roster name="a&b=c"/>')],
  ['application/json', Buffer.from('{"roster": {"file": 1}}')],
  ['application/json', Buffer.from('\ufeff{"roster": {', 'utf16le')],
])('takes a file sent as %s byte for byte', async (type, bytes) => {
  const { json } = await server.post('/v1/import-roster', bytes, { 'content-type': type });
  expect(json).toEqual({ base64: bytes.toString('base64') });
});

it('takes arguments at the same route', async () => {
  expect((await server.post('/v1/import-roster', ' { "file": {"text": "<roster/>"} }')).json).toEqual({
    text: '<roster/>',
  });
  expect((await server.post('/v1/import-roster', {})).json).toMatchObject({ code: 'BAD_USER_INPUT', path: 'file' });
});

it("keeps the text of the server's own faults from callers, and gives the id to look for in the log", async () => {
  for (const { text, headers } of [await server.post('/v1/fail', {}), await server.graphql('{ fail }')]) {
    expect(text).toContain('INTERNAL_SERVER_ERROR');
    expect(text).toContain(headers['x-request-id']);
    expect(text).not.toContain('secret');
  }
});

it('describes all of it', async () => {
  const { paths, components } = (await server.get('/v1/openapi.json')).json;
  expect(paths['/v1/plan-convoy.svg'].post.responses[200].content).toHaveProperty(['image/svg+xml']);
  expect(paths['/v1/import-roster'].post.requestBody.content).toHaveProperty(['application/octet-stream']);
  expect(paths['/v1/games/{game}/rulebook'].get.parameters.map((one) => one.in)).toEqual([
    'path',
    'query',
    'query',
    'header',
  ]);
  expect(components.schemas.Convoy.required).toEqual(['name']);
  expect(components.schemas.SpecialRule.properties.related.items.$ref).toMatch(/RuleReference$/);
});

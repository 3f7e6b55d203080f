import { createHash } from 'node:crypto';
import { ApolloServer } from '@apollo/server';
import { startStandaloneServer } from '@apollo/server/standalone';
import { getIntrospectionQuery } from 'graphql';
import { auditServer } from 'graphql-http';
import { schema } from '../../src/api/schema';
import { Work } from '../../src/engine/core/work';
import { clientOf, RIFLES, servedHere } from '../support/http';

const server = servedHere({ RATE_LIMIT: 'off' });

it("passes every check of graphql-http's audit", async () => {
  const results = await auditServer({ url: `${server.url}/graphql` });
  expect(results).toHaveLength(61);
  expect(results.filter(({ status }) => status !== 'ok').map(({ name, reason }) => `${name}: ${reason}`)).toEqual([]);
});

describe('against stock Apollo Server', () => {
  /** Under this media type the specification and Apollo agree on statuses. */
  const accept = { accept: 'application/graphql-response+json' };
  let apollo, stock;
  beforeAll(async () => {
    // Stock Apollo does not know what a Refusal is. This is all that it is taught.
    const formatError = (formatted, { originalError: refusal }) =>
      refusal?.reason ? { ...formatted, extensions: { code: refusal.code, ...refusal.details } } : formatted;
    apollo = new ApolloServer({ schema, formatError, includeStacktraceInErrorResponses: false });
    const listen = { host: '127.0.0.1', port: 0 };
    const { url } = await startStandaloneServer(apollo, { listen, context: async () => ({ work: new Work() }) });
    stock = clientOf(url.replace(/\/$/, ''));
  });
  afterAll(() => apollo.stop());

  /** Often enough to be answered in every way: interpreted, from the document store, and compiled or cached. */
  async function answersTo(request) {
    const answers = [];
    for (let run = 0; run < 14; run++) answers.push(await server.post('/graphql', request, accept));
    return answers;
  }

  const RULING = `legal warnings rulesApplied { __typename id name } steps { key needs count modifiers { value reason } }
    odds { measure mean outcomes { value probability atLeast } } result { progress summary rolls { faces step { key } } }`;
  const ATTACK = `query ($attack: AttackInput!, $dice: DiceInput) { resolveAttack(attack: $attack, dice: $dice) { ${RULING} } }`;
  const LITERAL =
    '{ attacker: { models: 2, weapons: { name: "Rifle", count: 2 } }, target: { models: 1, pins: $pins }, distance: 5, cover: $cover }';
  const NESTED = `query ($pins: Int, $cover: Konflikt47Cover) { resolveAttack(attack: { konflikt47: ${LITERAL} }) { ${RULING} } }`;
  const withTarget = (target) => ({ attack: { konflikt47: { ...RIFLES.konflikt47, target } } });
  const ofRifles = (selection, more = '') =>
    `query ($attack: AttackInput! ${more}) { resolveAttack(attack: $attack) { ${selection} } }`;
  const attack = { attack: RIFLES };

  it.each([
    ['a seeded ruling', ATTACK, { ...attack, dice: { seed: 'same' } }],
    ['table dice', ATTACK, { ...attack, dice: { rolled: [{ successes: 3 }] } }],
    ['explicit nulls', ATTACK, { ...withTarget({ models: 3, pins: null, rules: null }), dice: null }],
    ['a lone value for a list', ATTACK, withTarget({ models: 3, rules: 'Tough' })],
    ['variables inside a literal', NESTED, { pins: 2, cover: 'HARD' }],
    ['missing variables inside a literal', NESTED, {}],
    ["a variable's default", ofRifles('odds(measures: $m) { measure }', '$m: [Measure!] = [HITS]'), attack],
    [
      '@skip and @include',
      ofRifles('legal @skip(if: $no) ... @include(if: $no) { warnings }', '$no: Boolean = true'),
      attack,
    ],
    ['a fragment on an interface', `${ofRifles('...V')} fragment V on Verdict { legal rulesVersion }`, attack],
    ['awkward aliases', ofRifles('constructor: legal toString: steps { length: key }'), attack],
    ['an alias that is the prototype', ofRifles('__proto__: legal'), attack],
    [
      'awkward text',
      `query ($attack: AttackInput!) { resolveAttack(attack: $attack, dice: { seed: "'\\"\`\${1}\\u2028" }) { result { seed } } }`,
      attack,
    ],
    [
      'a ruling beside a look-up',
      'query ($attack: AttackInput!) { games { id } resolveAttack(attack: $attack) { legal } }',
      attack,
    ],
    ['a look-up', '{ specialRule(game: KONFLIKT_47, keyword: "tough") { name text example { query arguments } } }'],
    ['a look-up that finds nothing', '{ specialRule(game: KONFLIKT_47, keyword: "tuogh") { name } }'],
    ['a named operation', 'query A { games { id } } query B { games { name } }', {}, 'B'],
    ['introspection', getIntrospectionQuery({ descriptions: false })],
    ['an unknown keyword', ATTACK, withTarget({ models: 3, rules: ['Tuogh'] })],
    ['a negative count', ATTACK, withTarget({ models: -3 })],
    ['the wrong number of dice', ATTACK, { ...attack, dice: { rolled: [{ faces: [1] }] } }],
    ['a syntax error', '{ games { id }'],
    ['an unknown field', '{ games { nmae } }'],
    ['an unused variable', 'query ($x: Int) { games { id } }'],
    ['a variable of the wrong type', 'query ($x: Int!) { specialRules(game: $x) { id } }', { x: 1 }],
    ['fields in conflict', '{ games { x: id x: name } }'],
    ['a cycle of fragments', '{ ...A } fragment A on Query { ...A }'],
  ])('gives the same bytes for %s', async (_, ...[query, variables, operationName]) => {
    const { status, text, headers } = await stock.post('/graphql', { query, variables, operationName }, accept);
    for (const ours of await answersTo({ query, variables, operationName })) {
      expect([ours.status, ours.headers['content-type'], ours.text]).toEqual([status, headers['content-type'], text]);
    }
  });

  it.each([
    ['a wrong type', ATTACK, withTarget({ models: '3' })],
    ['a missing variable', ATTACK, {}],
    ['an empty @oneOf', ATTACK, { attack: {} }],
    ['two fields of a @oneOf', ATTACK, { ...attack, dice: { rolled: [{ faces: [1], successes: 1 }] } }],
    ['a null in a @oneOf', ATTACK, { ...attack, dice: { rolled: [{ faces: null, successes: 1 }] } }],
    ['an unknown operation', 'query A { games { id } }', {}, 'B'],
    ['two operations and no name', 'query A { games { id } } query B { games { id } }'],
  ])('refuses %s with the same status and code, in its own words', async (_, ...[query, variables, operationName]) => {
    const outline = ({ status, json }) => [status, json.data, json.errors[0].extensions.code];
    const theirs = await stock.post('/graphql', { query, variables, operationName }, accept);
    for (const ours of await answersTo({ query, variables, operationName }))
      expect(outline(ours)).toEqual(outline(theirs));
  });
});

describe('a GET', () => {
  const urlOf = (parameters) => `/graphql?${new URLSearchParams(parameters)}`;

  it('of a look-up can be cached and revalidated', async () => {
    const url = urlOf({ query: '{ games { id } }' });
    const { headers } = await server.get(url);
    expect(headers).toMatchObject({ 'cache-control': 'public, max-age=300', vary: 'accept' });
    expect((await server.get(url, { 'if-none-match': headers.etag })).status).toBe(304);
  });

  it('of a ruling or an error cannot', async () => {
    const query = 'query ($a: AttackInput!) { resolveAttack(attack: $a, dice: { random: true }) { result { seed } } }';
    const url = urlOf({ query, variables: JSON.stringify({ a: RIFLES }) });
    const [first, second, error] = [
      await server.get(url),
      await server.get(url),
      await server.get(urlOf({ query: '{ x }' })),
    ];
    expect(first.text).not.toBe(second.text);
    expect([first.headers['cache-control'], error.headers['cache-control']]).toEqual(['no-store', 'no-store']);
  });

  it('may name a persisted query', async () => {
    const query = '{ games { name } }';
    const persistedQuery = { version: 1, sha256Hash: createHash('sha256').update(query).digest('hex') };
    const url = urlOf({ extensions: JSON.stringify({ persistedQuery }) });
    expect((await server.get(url)).json.errors[0].extensions.code).toBe('PERSISTED_QUERY_NOT_FOUND');
    const registered = await server.post('/graphql', { query, extensions: { persistedQuery } });
    expect((await server.get(url)).text).toBe(registered.text);
  });
});

it.each([
  ['is not valid', '{ nothing }', 'GRAPHQL_VALIDATION_FAILED'],
  ['is very long', `{ __typename ${' '.repeat(50_000)} }`, undefined],
])('keeps no persisted query that %s', async (_, query, code) => {
  const extensions = { persistedQuery: { version: 1, sha256Hash: createHash('sha256').update(query).digest('hex') } };
  const codeOf = async (body) => (await server.post('/graphql', body)).json.errors?.[0].extensions.code;
  expect([await codeOf({ query, extensions }), await codeOf({ extensions })]).toEqual([
    code,
    'PERSISTED_QUERY_NOT_FOUND',
  ]);
});

it.each([
  [{ query: 'mutation { games }' }, 200, 'GRAPHQL_VALIDATION_FAILED'],
  [{ query: 'subscription { games { id } }' }, 200, 'GRAPHQL_VALIDATION_FAILED'],
  [{ query: 'fragment F on Game { id }' }, 200, 'GRAPHQL_VALIDATION_FAILED'],
  [{ extensions: { persistedQuery: { version: 1, sha256Hash: { toString: 1 } } } }, 400, 'BAD_USER_INPUT'],
  [
    { query: '{ __typename }', extensions: { persistedQuery: { version: 1, sha256Hash: 'wrong' } } },
    400,
    'BAD_REQUEST',
  ],
])("answers %j as the caller's fault", async (body, status, code) => {
  expect(await server.post('/graphql', body)).toMatchObject({ status, json: { errors: [{ extensions: { code } }] } });
});

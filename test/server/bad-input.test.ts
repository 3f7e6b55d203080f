import { gzipSync } from 'node:zlib';
import { RIFLES, servedHere } from '../support/http';

const server = servedHere();
const attackWith = (changes) => ({ konflikt47: { ...RIFLES.konflikt47, ...changes } });
const targetWith = (changes) => attackWith({ target: { models: 5, ...changes } });
const AT = 'attack.konflikt47';

/** A value as GraphQL text. Capitals are enum values. */
const literal = (value) =>
  JSON.stringify(value)
    .replace(/"(\w+)":/g, '$1:')
    .replace(/"([A-Z_]{3,})"/g, '$1');

describe('bad input', () => {
  it.each([
    ['a wrong type', targetWith({ models: 'five' }), `${AT}.target.models`, /whole number.*not "five"/],
    ['a fraction', targetWith({ models: 1.5 }), `${AT}.target.models`, /whole number/],
    ['a negative count', targetWith({ models: -1 }), `${AT}.target.models`, /-1 is not accepted/],
    ['a missing field', attackWith({ target: {} }), `${AT}.target.models`, /is required/],
    ['a required null', attackWith({ target: null }), `${AT}.target`, /is required: give an object/],
    ['a null in a list', targetWith({ rules: ['Tough', null] }), `${AT}.target.rules.1`, /is required/],
    ['a list for an object', attackWith({ target: [] }), `${AT}.target`, /must be an object.*not a list/],
    ['an unknown field', targetWith({ modles: 5 }), `${AT}.target.modles`, /Did you mean "models".*Accepted: .*pins/],
    ['an unknown enum value', attackWith({ cover: 'SOFTT' }), `${AT}.cover`, /Did you mean "SOFT"/],
    ['no game', {}, 'attack', /exactly one of konflikt47.*but has none/],
    ['a game that is null', { konflikt47: null }, 'attack', /konflikt47 as null/],
    ['an unknown keyword', targetWith({ rules: ['Tuogh'] }), `${AT}.target.rules.0`, /"Tough"/, 'UNKNOWN_RULE'],
    ['too many models', targetWith({ models: 5000 }), `${AT}.target.models`, /limit/, 'LIMIT_EXCEEDED'],
  ])(
    '%s is refused alike over REST, in variables and in literals',
    async (_, attack, path, says, code = 'BAD_USER_INPUT') => {
      const { json: problem, headers, status } = await server.post('/v1/resolve-attack', { attack });
      expect(problem).toMatchObject({ code, path, status, detail: expect.stringMatching(says) });
      expect(problem.detail.startsWith(`${path}: `)).toBe(true);
      expect(headers).toMatchObject({
        'content-type': 'application/problem+json; charset=utf-8',
        'cache-control': 'no-store',
      });

      for (const { json, text } of [
        await server.graphql('query ($a: AttackInput!) { resolveAttack(attack: $a) { legal } }', { a: attack }),
        await server.graphql(`{ resolveAttack(attack: ${literal(attack)}) { legal } }`),
      ]) {
        expect(json.errors).toMatchObject([{ message: problem.detail, extensions: { code, path } }]);
        expect(json.errors[0].extensions.suggestions).toEqual(problem.suggestions);
        expect(text).not.toMatch(/stacktrace|\.ts:/);
      }
    },
  );

  it('names the place of a variable that stands inside a literal', async () => {
    const query = `query ($t: Konflikt47UnitInput!) { resolveAttack(attack: {konflikt47: {attacker: {models: 1}, target: $t}}) { legal } }`;
    const { json } = await server.graphql(query, { t: { models: true } });
    expect(json.errors[0].extensions).toEqual({ code: 'BAD_USER_INPUT', path: `${AT}.target.models` });
  });

  it.each([
    ['two fields of a @oneOf', { attack: RIFLES, dice: { rolled: [{ faces: [1], successes: 1 }] } }, 'dice.rolled.0'],
    ['an unknown argument', { attack: RIFLES, dices: {} }, 'dices'],
    ['a missing argument', { dice: {} }, 'attack'],
  ])('%s is refused alike', async (_, given, path) => {
    const { json: problem } = await server.post('/v1/resolve-attack', given);
    const { json } = await server.graphql(`{ resolveAttack(${literal(given).slice(1, -1)}) { legal } }`);
    expect(problem).toMatchObject({ code: 'BAD_USER_INPUT', path });
    expect(json.errors).toMatchObject([{ message: problem.detail, extensions: { code: 'BAD_USER_INPUT' } }]);
  });

  it('includes an enum value written as a string', async () => {
    const { json } = await server.graphql('{ specialRules(game: "KONFLIKT_47") { id } }');
    expect(json.errors[0].extensions).toEqual({ code: 'BAD_USER_INPUT', path: 'game' });
  });

  it.each(['{"attack": ', '[]', 'null', 'secret words', '{"attack": 1,}'])('includes the body %s', async (body) => {
    const [rest, graphql] = [await server.post('/v1/resolve-attack', body), await server.post('/graphql', body)];
    expect([rest.status, graphql.status, rest.json.code]).toEqual([400, 400, 'BAD_USER_INPUT']);
    expect(graphql.json.errors).toEqual([{ message: rest.json.detail, extensions: { code: 'BAD_USER_INPUT' } }]);
    expect(rest.text).not.toContain('secret');
  });

  it('is never echoed whole', async () => {
    const long = 'x'.repeat(100_000);
    for (const { text } of [
      await server.post('/v1/resolve-attack', { attack: targetWith({ models: long }) }),
      await server.post('/v1/resolve-attack', { [long]: 1 }),
      await server.graphql(`{ ${long} }`),
      await server.graphql(`{ "${long}" }`),
      await server.graphql(`{ specialRules(game: ${long}) { id } }`),
    ]) {
      expect(text.length).toBeLessThan(3000);
    }
  });

  it("cannot reach an object's prototype", async () => {
    const { json } = await server.post('/v1/resolve-attack', '{"__proto__": {"attack": 1}}');
    expect(json).toMatchObject({ code: 'BAD_USER_INPUT', path: '__proto__' });
  });
});

describe('input that only looks bad', () => {
  it('may hold __typename, as units that Apollo Client has received do', async () => {
    const attack = { __typename: 'Attack', ...targetWith({ __typename: 'Konflikt47Unit' }) };
    expect((await server.post('/v1/resolve-attack', { attack })).json.legal).toBe(true);
    const { json } = await server.graphql('query ($a: AttackInput!) { resolveAttack(attack: $a) { legal } }', {
      a: attack,
    });
    expect(json.data.resolveAttack.legal).toBe(true);
  });

  it('may hold a null for whatever can be left out', async () => {
    const plain = await server.post('/v1/resolve-attack', { attack: RIFLES });
    const nulls = await server.post('/v1/resolve-attack', {
      attack: attackWith({ cover: null, using: null }),
      dice: null,
    });
    expect(nulls.text).toBe(plain.text);
  });
});

describe('what native apps and curl send', () => {
  const formWith = (...parts) => {
    const body = new FormData();
    for (const part of parts) body.append('file', new Blob([part]), 'patrol.ros');
    return { method: 'POST', body };
  };

  it.each(['', 'json', 'text/plain;;='])('may have the Content-Type "%s" over REST', async (type) => {
    const { json } = await server.post('/v1/resolve-attack', { attack: RIFLES }, { 'content-type': type });
    expect(json.legal).toBe(true);
  });

  it('may have a null for each field of a one-of object that is not chosen, over REST', async () => {
    const attack = { coldWar: null, ...RIFLES, cruxEuropa: null };
    const { json } = await server.post('/v1/resolve-attack', {
      attack,
      dice: { rolled: [{ faces: null, successes: 0 }] },
    });
    expect(json.result.progress).toBe('COMPLETE');
  });

  it('may be a form with one roster in it', async () => {
    const roster = '<roster name="Patrol" gameSystemName="Konflikt_47"/>';
    expect((await server.send('/v1/import-roster', formWith(roster))).json.name).toBe('Patrol');
    expect((await server.send('/v1/import-roster', formWith(roster, roster))).json.detail).toMatch(/hold one part/);
    const { json } = await server.send('/v1/resolve-attack', formWith('{}'));
    expect(json).toMatchObject({ status: 415, detail: expect.stringContaining('multipart form') });
  });

  it('is told that a body may not be compressed', async () => {
    const { json } = await server.post('/v1/resolve-attack', gzipSync('{}'), { 'content-encoding': 'gzip' });
    expect(json).toMatchObject({ status: 415, detail: expect.stringContaining('without Content-Encoding') });
  });

  it("gets GraphQL's errors at /graphql/ too", async () => {
    expect((await server.post('/graphql/', '{')).json.errors[0].extensions.code).toBe('BAD_USER_INPUT');
    expect((await server.post('/graphql/', '{}', { 'content-type': 'text/plain' })).json.errors).toHaveLength(1);
  });
});

describe('a request that no route can take', () => {
  it.each([
    ['GET', '/v1/nothing', 404, 'NOT_FOUND'],
    ['GET', '/v1/resolve-attack', 405, 'METHOD_NOT_ALLOWED'],
    ['DELETE', '/v1/games', 405, 'METHOD_NOT_ALLOWED'],
    ['GET', '/v1/games/konflikt-47/rules/%E0%A4%A', 400, 'BAD_USER_INPUT'],
    ['GET', `/v1/games?${'x'.repeat(17_000)}`, 431, 'LIMIT_EXCEEDED'],
  ])('gets a problem document with CORS headers (%#)', async (method, path, status, code) => {
    const answer = await server.send(path, { method });
    expect(answer).toMatchObject({ status, json: { status, code }, headers: { 'access-control-allow-origin': '*' } });
  });
});

import { schema } from '../../src/api/schema';
import { kebab, RIFLES, servedHere } from '../support/http';

const server = servedHere();
const attack = (search = '') => server.post(`/v1/resolve-attack${search}`, { attack: RIFLES });

describe('a ruling', () => {
  it('is whole, with the rules that it mentions shortened, and is not cacheable', async () => {
    const { json, headers } = await attack();
    expect(Object.keys(json)).toEqual(Object.keys(schema.getType('Ruling').getFields()));
    expect(json.rulesApplied).toContainEqual({ id: 'konflikt-47/tough', game: 'KONFLIKT_47', name: 'Tough' });
    expect(headers['cache-control']).toBe('no-store');
  });

  it('has the odds that the URL asks for', async () => {
    expect((await attack('?odds=none')).json).not.toHaveProperty('odds');
    const { odds } = (await attack('?odds=HITS,CASUALTIES')).json;
    expect(odds.map(({ measure }) => measure)).toEqual(['HITS', 'CASUALTIES']);
    // Ten shots at 3+.
    expect(odds[0].mean).toBeCloseTo(10 * (4 / 6), 12);
    expect((await attack('?odds=HIST')).json).toMatchObject({ code: 'BAD_USER_INPUT', path: 'odds' });
    expect((await attack('?odd=none')).json.suggestions).toEqual(['odds']);
  });
});

describe('a look-up', () => {
  it('is the same by slug, by enum value, by id and as a POST', async () => {
    const { json } = await server.post('/v1/special-rule', { game: 'KONFLIKT_47', keyword: 'Tough' });
    expect(json).toMatchObject({ name: 'Tough', example: { query: 'resolveAttack' } });
    for (const path of [
      'konflikt-47/rules/tough',
      'KONFLIKT_47/rules/TOUGH',
      'konflikt-47/rules/konflikt-47%2Ftough',
    ]) {
      expect((await server.get(`/v1/games/${path}`)).json).toEqual(json);
    }
    expect((await server.get('/v1/games/konflikt-47/rules')).json).toContainEqual(json);
  });

  it('is revalidated by its ETag, even when a proxy has weakened it', async () => {
    const { headers } = await server.get('/v1/games');
    expect(headers['cache-control']).toBe('public, max-age=300');
    for (const held of [headers.etag, `"other", W/${headers.etag}`]) {
      const again = await server.get('/v1/games', { 'if-none-match': held });
      expect(again).toMatchObject({ status: 304, text: '', headers: { etag: headers.etag } });
    }
    expect((await server.get('/v1/games', { 'if-none-match': '"other"' })).status).toBe(200);
  });

  it('that finds nothing is a 404 with near misses, which is not cacheable', async () => {
    const { json, headers } = await server.get('/v1/games/konflikt-47/rules/Tuogh');
    expect(json).toMatchObject({ status: 404, code: 'UNKNOWN_RULE', suggestions: expect.arrayContaining(['Tough']) });
    expect([headers['cache-control'], headers.etag]).toEqual(['no-store', undefined]);
  });

  it('in a game that does not exist says which do', async () => {
    const { json } = await server.get('/v1/games/chess/rules');
    expect(json).toMatchObject({ code: 'BAD_USER_INPUT', detail: expect.stringMatching(/^game: .*KONFLIKT_47/) });
  });
});

describe('the OpenAPI document', () => {
  it('has a POST for every query, and no reference that leads nowhere', async () => {
    const { json, text } = await server.get('/v1/openapi.json');
    for (const name of Object.keys(schema.getQueryType().getFields())) {
      expect(json.paths[`/v1/${kebab(name)}`].post.operationId).toBe(name);
    }
    for (const [, group, name] of text.matchAll(/"#\/components\/(\w+)\/(\w+)"/g)) {
      expect(json.components[group][name]).toBeDefined();
    }
  });

  it('gives the bounds and defaults of inputs', async () => {
    const { required, properties } = (await server.get('/v1/openapi.json')).json.components.schemas.Konflikt47UnitInput;
    expect(required).toEqual(['models']);
    expect(properties).toMatchObject({ models: { type: 'integer', maximum: 50 }, type: { default: 'INFANTRY' } });
  });
});

it("keeps a caller's request id only if it is plain", async () => {
  const idFor = async (id) => (await server.get('/healthz', { 'x-request-id': id })).headers['x-request-id'];
  expect(await idFor('turn-3.shot-1')).toBe('turn-3.shot-1');
  expect(await idFor('<b>"')).toMatch(/^[\da-f-]{36}$/);
});

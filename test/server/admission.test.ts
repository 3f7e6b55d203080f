import fs from 'node:fs';
import path from 'node:path';
import { addKey, readKeys } from '../../src/server/keys';
import { RateLimit } from '../../src/server/rate-limit';
import { RIFLES, servedHere } from '../support/http';
import { temporaryFolder } from '../support/processes';

const API_KEYS_FILE = path.join(temporaryFolder(), 'keys');
const [small, usual] = [addKey(API_KEYS_FILE, 'small', '2'), addKey(API_KEYS_FILE, 'usual', undefined)];
const [older, newer] = [addKey(API_KEYS_FILE, 'club', '2'), addKey(API_KEYS_FILE, 'club', '4')];
const RULE = '/v1/games/konflikt-47/rules/tough';
const from = (address) => ({ 'x-forwarded-for': address });
const remaining = ({ headers }) => Number(/r=(\d+)/.exec(headers.ratelimit)[1]);

async function statusesOf(times, request) {
  const statuses = [];
  for (let index = 0; index < times; index++) statuses.push((await request(index)).status);
  return statuses;
}

describe('the rate limit', () => {
  const server = servedHere({ RATE_LIMIT: '3', TRUST_PROXY: 'loopback', API_KEYS_FILE });

  it('counts cached answers too, and refuses on both transports with Retry-After and CORS', async () => {
    const lookUp = () => server.graphql('{ games { id } }', {}, from('10.0.0.1'));
    expect(await statusesOf(4, lookUp)).toEqual([200, 200, 200, 429]);
    expect((await lookUp()).json.errors[0].extensions.code).toBe('RATE_LIMITED');
    const { json, headers } = await server.get(RULE, from('10.0.0.1'));
    expect(json).toMatchObject({ status: 429, code: 'RATE_LIMITED' });
    expect(headers).toMatchObject({ 'ratelimit-policy': '"points";q=3;w=60', 'access-control-allow-origin': '*' });
    expect(headers.ratelimit).toMatch(/^"points";r=0;t=\d+$/);
    expect(Number(headers['retry-after'])).toBeGreaterThan(0);
    expect((await server.get('/healthz', from('10.0.0.1'))).status).toBe(200);
  });

  it('takes the address that the trusted proxy saw, whatever the caller put before it', async () => {
    expect(await statusesOf(4, (index) => server.get(RULE, from(`1.1.1.${index}, 10.0.0.2`)))).toEqual([
      200, 200, 200, 429,
    ]);
  });

  it('gives a key its own quota, wherever it is used from', async () => {
    const withKey = (index) => server.get(RULE, { 'x-api-key': small, ...from(`10.0.1.${index}`) });
    expect(await statusesOf(3, withKey)).toEqual([200, 200, 429]);
  });

  it('holds two keys of one name to one count, and each to the quota on its own line', async () => {
    const withKey = (key) => () => server.get(RULE, { 'x-api-key': key });
    expect(await statusesOf(3, withKey(older))).toEqual([200, 200, 429]);
    expect(await statusesOf(3, withKey(newer))).toEqual([200, 200, 429]);
  });

  it('refuses a wrong key, and limits guesses', async () => {
    const guess = () => server.get(RULE, { 'x-api-key': 'guess', ...from('10.0.0.3') });
    expect(await statusesOf(4, guess)).toEqual([401, 401, 401, 429]);
  });

  it("does not carry a minute's count into the next that Redis has started", async () => {
    const replies = [
      [9, 1],
      [1, 60_000],
    ];
    const allowance = new RateLimit(10, { isUsable: true, attempt: async () => replies.shift() }).allowanceOf('caller');
    const clock = jest.spyOn(performance, 'now').mockReturnValue(1000);
    await allowance.admit();
    expect(allowance.remaining).toBe(1);
    await allowance.admit();
    expect(allowance.remaining).toBe(9);
    clock.mockRestore();
  });

  it('starts again after a minute', () => {
    const clock = jest.spyOn(performance, 'now').mockReturnValue(1000);
    const allowance = new RateLimit(1, undefined).allowanceOf('caller');
    expect([allowance.admit(), allowance.admit()]).toEqual([true, false]);
    clock.mockReturnValue(60_000);
    expect([allowance.admit(), allowance.secondsLeft]).toEqual([false, 1]);
    clock.mockReturnValue(61_000);
    expect(allowance.admit()).toBe(true);
    clock.mockRestore();
  });
});

describe('the usual settings', () => {
  const server = servedHere();

  it('ignore X-Forwarded-For', async () => {
    const first = await server.get(RULE, from('10.0.0.1'));
    expect(remaining(await server.get(RULE, from('10.0.0.2')))).toBe(remaining(first) - 1);
  });

  it('charge a heavy request more than a light one', async () => {
    const light = await server.get(RULE);
    const aliases = Array.from({ length: 100 }, (_, index) => `a${index}: resolveAttack(attack: $a) { odds { mean } }`);
    const heavy = await server.graphql(`query ($a: AttackInput!) { ${aliases.join(' ')} }`, { a: RIFLES });
    expect(remaining(light) - remaining(heavy)).toBeGreaterThan(5);
  });
});

describe('required keys', () => {
  const server = servedHere({ API_KEYS_FILE, REQUIRE_API_KEY: 'true', RATE_LIMIT: 'off' });
  const bearer = { authorization: `Bearer ${usual}` };

  it('guard cached answers too, and keep them out of shared caches', async () => {
    expect((await server.get(RULE, bearer)).headers['cache-control']).toMatch(/^private/);
    expect(await statusesOf(2, () => server.graphql('{ games { id } }', {}, bearer))).toEqual([200, 200]);
    expect(await server.get(RULE)).toMatchObject({
      status: 401,
      json: { code: 'UNAUTHENTICATED' },
      headers: { 'www-authenticate': 'Bearer', 'access-control-allow-origin': '*' },
    });
    expect((await server.graphql('{ games { id } }')).json.errors[0].extensions.code).toBe('UNAUTHENTICATED');
  });

  it('are taken without the word Bearer', async () => {
    expect((await server.get(RULE, { authorization: usual })).status).toBe(200);
    expect((await server.get(RULE, { authorization: 'guess' })).json.detail).toMatch(/^The API key is not known/);
  });

  it('leave probes, preflights and the OpenAPI document open', async () => {
    for (const open of ['/healthz', '/readyz', '/v1/openapi.json']) expect((await server.get(open)).status).toBe(200);
    const headers = { origin: 'https://app.example', 'access-control-request-headers': 'authorization' };
    expect(await server.send('/graphql', { method: 'OPTIONS', headers })).toMatchObject({
      status: 204,
      headers: { 'access-control-allow-origin': '*', 'access-control-allow-headers': 'authorization' },
    });
  });

  it('have no quota when RATE_LIMIT is off', async () => {
    expect(await statusesOf(3, () => server.get(RULE, { 'x-api-key': small }))).toEqual([200, 200, 200]);
  });
});

describe('a keys file', () => {
  it('is refused by line number, without quoting what may be a key', () => {
    const file = path.join(temporaryFolder(), 'keys');
    fs.writeFileSync(file, `# Partners\n\napp ${usual}\n`);
    expect(() => readKeys(file)).toThrow(/keys:3 must be a name, a SHA-256 in hexadecimal and, if wanted, a quota$/);
  });
});

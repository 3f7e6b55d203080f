import { Umpire, UmpireError } from '../../src/client';
import { RIFLES, servedHere } from '../support/http';

const server = servedHere();
const umpire = () => new Umpire({ url: `${server.url}/` });

describe('the typed client', () => {
  it('gives a ruling with the odds that were asked for', async () => {
    const { odds } = await umpire().resolveAttack({ attack: RIFLES }, { odds: ['HITS'] });
    expect(odds.map(({ measure }) => measure)).toEqual(['HITS']);
    expect(odds[0].mean).toBeCloseTo((10 * 2) / 3, 12);
    expect(await umpire().resolveAttack({ attack: RIFLES }, { odds: [] })).not.toHaveProperty('odds');
  });

  it('gives null for a rule that does not exist', async () => {
    expect(await umpire().specialRule({ game: 'KONFLIKT_47', keyword: 'tough' })).toMatchObject({ name: 'Tough' });
    expect(await umpire().specialRule({ game: 'KONFLIKT_47', keyword: 'Tuogh' })).toBeNull();
  });

  it('gives a picture as text', async () => {
    const position = { konflikt47: { unit: { models: 1 }, at: { x: 9, y: 9 } } };
    expect(await umpire().legalMovesSvg({ position })).toMatch(/^<svg /);
  });

  it('throws a refusal with its code, path and near misses', async () => {
    const attack = { konflikt47: { ...RIFLES.konflikt47, target: { models: 5, rules: ['Tuogh'] } } };
    const error = await umpire()
      .resolveAttack({ attack })
      .catch((thrown) => thrown);
    expect(error).toBeInstanceOf(UmpireError);
    expect(error).toMatchObject({
      code: 'UNKNOWN_RULE',
      problem: { path: 'attack.konflikt47.target.rules.0', suggestions: ['Tough'] },
    });
  });

  it('sends its key, and does not take a log-in page for an answer', async () => {
    const fetch = jest.fn(async () => new Response('<h1>Welcome</h1>', { headers: { 'content-type': 'text/html' } }));
    await expect(new Umpire({ url: '', key: 'secret', fetch }).games()).rejects.toMatchObject({
      status: 200,
      code: undefined,
    });
    expect(fetch.mock.calls[0][1].headers.authorization).toBe('Bearer secret');
  });
});

/** A link on which each of the first requests meets a mishap, and the rest get through. */
function link(...mishaps) {
  const seen = [];
  async function send(url, init) {
    const request = { method: init.method, path: url.slice(server.url.length), at: Date.now() };
    seen.push(request);
    const response = await (mishaps[seen.length - 1] ?? fetch)(url, init);
    request.status = response.status;
    return response;
  }
  return { seen, client: (more) => new Umpire({ url: server.url, fetch: send, ...more }) };
}

const answering = (status, type, body, headers) => async () =>
  new Response(body, { status, headers: { 'content-type': type, ...headers } });
const busy = (seconds) =>
  answering(503, 'application/problem+json', '{"code":"OVERLOADED"}', { 'retry-after': String(seconds) });
const dropped = () => Promise.reject(new TypeError('Network request failed'));
const silent = (_, { signal }) =>
  new Promise((_, reject) => signal.addEventListener('abort', () => reject(signal.reason)));

describe('the typed client, on a bad link', () => {
  it('looks up by GET, and is sent an answer that it holds only once', async () => {
    const { seen, client } = link();
    const umpire = client();
    const first = await umpire.search({ text: 'pins & morale?', game: 'KONFLIKT_47', first: null });
    const expected = structuredClone(first);
    first.pop();
    expect(await umpire.search({ text: 'pins & morale?', game: 'KONFLIKT_47' })).toEqual(expected);
    expect(seen.map(({ method, status }) => `${method} ${status}`)).toEqual(['GET 200', 'GET 304']);
  });

  it.each(['..', 'a/b?c#d%', '{game}', '\ud800'])('keeps the keyword %j a keyword', async (keyword) => {
    expect(await umpire().specialRule({ game: 'KONFLIKT_47', keyword })).toBeNull();
  });

  it('gives null for an entry that does not exist', async () => {
    expect(await umpire().entry({ id: 'konflikt-47/core-rule/tea-break' })).toBeNull();
  });

  it('waits as long as Retry-After says, even for random dice, which were never rolled', async () => {
    const { seen, client } = link(busy(1));
    const { legal } = await client().resolveAttack({ attack: RIFLES, dice: { random: true } });
    expect([legal, seen.length]).toEqual([true, 2]);
    expect(seen[1].at - seen[0].at).toBeGreaterThan(990);
  });

  it('sends a request again after a lost or silent attempt', async () => {
    const { seen, client } = link(dropped, silent);
    await expect(client({ timeout: 0.05, retries: 1 }).games()).rejects.toMatchObject({ name: 'AbortError' });
    expect(seen).toHaveLength(2);
    expect(await link(dropped).client().resolveAttack({ attack: RIFLES })).toMatchObject({ legal: true });
  });

  it.each([
    ['random dice whose answer was lost', [dropped], { dice: { random: true } }, {}, 1],
    ['a refusal', [], { attack: {} }, {}, 1],
    ['a wait that is too long', [busy(60)], {}, {}, 1],
    ['a service that stays busy', [busy(0), busy(0), busy(0)], {}, {}, 3],
    ['anything, when told not to retry', [busy(0)], {}, { retries: 0 }, 1],
  ])('gives up on %s', async (_, mishaps, more, options, attempts) => {
    const { seen, client } = link(...mishaps);
    await expect(client(options).resolveAttack({ attack: RIFLES, ...more })).rejects.toBeDefined();
    expect(seen).toHaveLength(attempts);
  });

  it('stops waiting when its caller does', async () => {
    const { seen, client } = link(busy(9));
    await expect(client().games({ signal: AbortSignal.timeout(50) })).rejects.toMatchObject({ name: 'TimeoutError' });
    expect(seen.map(({ status }) => status)).toEqual([503, undefined]);
  });

  it.each([
    ['text/html', '<h1>Log in</h1>'],
    ['application/json', '{"portal":"log in"}'],
    ['application/json', '{"legal":tr'],
    ['image/svg+xml', '<html></html>'],
  ])("refuses %s that is not Umpire's: %s", async (type, body) => {
    const portal = new Umpire({ url: '', fetch: answering(200, type, body) });
    for (const call of [
      portal.games(),
      portal.resolveAttack({}),
      portal.legalMovesSvg({}),
      portal.entry({ id: 'a' }),
    ].map((each) => each.catch((error) => error))) {
      expect(await call).toMatchObject({ name: 'UmpireError', status: 200, code: undefined });
    }
  });
});

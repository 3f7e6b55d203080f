import { once } from 'node:events';
import { connect } from 'node:net';
import { schema as realSchema } from '../../src/api/schema';
import { serve } from '../../src/server/serve';
import { readSettings } from '../../src/server/settings';

/** A test machine may be busy, and a test that wants load shed or a wait before stopping says so. */
export const TEST_SETTINGS = { PORT: '0', MAX_LAG_MS: 'off', DRAIN_SECONDS: '0' };

export const RIFLES = {
  konflikt47: {
    attacker: { models: 10, weapons: [{ name: 'Rifle', count: 10 }] },
    target: { models: 5, rules: ['Tough'] },
    distance: 10,
  },
};

/** An attack whose odds are far too much work for the main thread: each shell that hits makes 3D6 hits. */
export const howitzers = (count = 60) => ({
  konflikt47: {
    attacker: { models: 50, weapons: [{ name: 'Heavy howitzer', count }] },
    target: { models: 50 },
    distance: 18,
  },
});

/** A small GraphQL request whose answer is a picture of about 100 KB, so many times over. */
export function pictures(times) {
  const others = Array.from({ length: 600 }, (_, index) => ({
    side: 'FRIEND',
    at: { x: 30.123 + (index % 30), y: 20.123 + Math.floor(index / 30), radius: 0.3, heading: 33 },
  }));
  const aliases = Array.from({ length: times }, (_, index) => `s${index}: svg`).join(' ');
  return JSON.stringify({
    query: `query ($p: PositionInput!) { legalMoves(position: $p, kinds: [ADVANCE]) { ${aliases} } }`,
    variables: { p: { konflikt47: { unit: { models: 1 }, at: { x: 2, y: 2, heading: 0 }, table: { others } } } },
  });
}

export const kebab = (name) => name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);

/** Requests to a server, each giving `{ status, headers, text, json }`. A body that is not text is sent as JSON. */
export function clientOf(url) {
  async function send(path, init = {}) {
    const response = await fetch(url + path, { signal: AbortSignal.timeout(30_000), ...init });
    const text = await response.text();
    const headers = Object.fromEntries(response.headers);
    const json = text && headers['content-type'].includes('json') ? JSON.parse(text) : undefined;
    return { status: response.status, headers, text, json };
  }
  const post = (path, body, headers = {}) =>
    send(path, {
      method: 'POST',
      headers: { 'content-type': 'application/json', ...headers },
      body: typeof body === 'string' || Buffer.isBuffer(body) ? body : JSON.stringify(body),
    });
  /** The headers of a POST, on a bare connection. Nothing is read from it until `reply` is called. */
  function open(path, length, headers = {}) {
    const socket = connect(new URL(url).port, '127.0.0.1').on('error', () => {});
    const all = { host: 'umpire', 'content-type': 'application/json', 'content-length': length, ...headers };
    const lines = Object.entries(all).map(([name, value]) => `${name}: ${value}\r\n`);
    socket.write(`POST ${path} HTTP/1.1\r\n${lines.join('')}\r\n`);
    return Object.assign(socket, { reply: async () => String(await once(socket, 'data')) });
  }
  return {
    url,
    open,
    send,
    post,
    get: (path, headers = {}) => send(path, { headers }),
    graphql: (query, variables, headers) => post('/graphql', { query, variables }, headers),
  };
}

/** The service in this process, on a free loopback port. Workers need a build, so it has none. */
export async function serveHere(environment = {}, schema = realSchema) {
  const running = await serve(
    readSettings({ ...TEST_SETTINGS, LOG_LEVEL: 'silent', WORKERS: '0', ...environment }),
    schema,
  );
  return { ...clientOf(running.url), services: running.services, stop: () => running.stop(0) };
}

/** The same, for the length of a test file or a `describe`. */
export function servedHere(environment, schema) {
  const server = {};
  beforeAll(async () => Object.assign(server, await serveHere(environment, schema)));
  afterAll(() => server.stop());
  return server;
}

/** Waits for something to become true, and gives it. */
export async function eventually(check, what = String(check)) {
  for (const deadline = Date.now() + 30_000; Date.now() < deadline;) {
    const value = await check();
    if (value) return value;
    await new Promise((resolve) => setTimeout(resolve, 25));
  }
  throw new Error(`Gave up waiting for ${what}`);
}

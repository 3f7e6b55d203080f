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
  return {
    url,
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
  return { ...clientOf(running.url), stop: () => running.stop(0) };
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

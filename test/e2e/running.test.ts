import { once } from 'node:events';
import fs from 'node:fs';
import { request } from 'node:http';
import path from 'node:path';
import { json } from 'node:stream/consumers';
import { version } from '../../package.json';
import { eventually, pictures, RIFLES } from '../support/http';
import { startUmpire, temporaryFolder, umpireCommand } from '../support/processes';

describe('the umpire command', () => {
  it('has --help and --version', () => {
    expect(umpireCommand(['--help']).stdout).toMatch(/umpire key NAME[^]*REDIS_URL/);
    expect(umpireCommand(['--version']).stdout).toBe(`${version}\n`);
  });

  it('stops at a bad setting or option with a line, not a stack trace', () => {
    const { status, stderr } = umpireCommand([], { PORT: 'eighty' });
    expect([status, stderr]).toEqual([1, 'PORT must be a whole number from 0 to 65535, not "eighty"\n']);
    expect(umpireCommand(['--nope']).stderr).toMatch(/^Unknown option '--nope'.*\n$/);
  });
});

describe('a running server', () => {
  let umpire, key, keysFile;
  beforeAll(async () => {
    keysFile = path.join(temporaryFolder(), 'keys');
    key = umpireCommand(['key', 'club-app', '--quota', '5000', '--file', keysFile]).stdout.trim();
    umpire = await startUmpire({ API_KEYS_FILE: keysFile, METRICS_PORT: '0' });
  });

  it('prints its address and a request that works', async () => {
    const [, url, body] = /curl '(.+)' -d '(.+)'/.exec(umpire.output());
    expect(url).toContain(umpire.url);
    const form = { 'content-type': 'application/x-www-form-urlencoded' };
    expect((await umpire.post(url.replace(umpire.url, ''), body, form)).json.legal).toBe(true);
  });

  it('says so when its port is taken', () => {
    const { status, stderr } = umpireCommand([], { PORT: new URL(umpire.url).port });
    expect(status).toBe(1);
    expect(stderr).toMatch(/^Cannot listen on .*EADDRINUSE.*\n$/);
  });

  it("logs each request under its id with the key's name, and never the key", async () => {
    await umpire.get(`/v1/games?key=${key}`, { 'x-api-key': `${key}x` });
    await umpire.get(`/${key}`);
    const { headers } = await umpire.get('/v1/games', { authorization: `Bearer ${key}` });
    expect(headers['ratelimit-policy']).toContain('q=5000');
    const line = await eventually(() => umpire.logged().find(({ id }) => id === headers['x-request-id']));
    expect(line).toMatchObject({ method: 'GET', route: '/v1/games', status: 200, key: 'club-app' });
    expect(umpire.output() + fs.readFileSync(keysFile)).not.toContain(key);
  });

  it('warns once of a proxy that it has not been told to trust', async () => {
    await umpire.get('/v1/games', { 'x-forwarded-for': '203.0.113.1' });
    await umpire.get('/v1/games', { 'x-forwarded-for': '203.0.113.2', 'x-request-id': 'second' });
    await eventually(() => umpire.logged().some(({ id }) => id === 'second'));
    expect(umpire.logged().filter(({ msg }) => msg.includes('TRUST_PROXY'))).toMatchObject([{ peer: '127.0.0.1' }]);
  });

  it('keeps an idle connection for longer than the ten minutes of a cloud balancer', async () => {
    expect((await umpire.get('/healthz')).headers['keep-alive']).toBe('timeout=620');
  });

  it('serves metrics on their own port only', async () => {
    await umpire.post('/v1/resolve-attack', '{');
    const { text } = await umpire.metrics.get('/metrics');
    expect(text).toContain('umpire_request_duration_seconds_count{route="/v1/resolve-attack",status="400"} 1');
    expect(text).toContain('umpire_errors_total{code="BAD_USER_INPUT"}');
    expect((await umpire.get('/metrics')).status).toBe(404);
  });
});

describe('SIGTERM under load', () => {
  it('drops readiness, finishes what is in flight, and fails no request', async () => {
    const umpire = await startUmpire({ DRAIN_SECONDS: '3', RATE_LIMIT: 'off' });
    const body = JSON.stringify({ attack: RIFLES });
    const slow = request(`${umpire.url}/v1/resolve-attack`, {
      method: 'POST',
      headers: { 'content-length': body.length },
    });
    slow.write(body.slice(0, 20));

    // As behind a load balancer, callers go elsewhere once they hear that the server is stopping.
    const statuses = [];
    const callers = Array.from({ length: 8 }, async () => {
      for (let isStopping = false; !isStopping;) {
        const { status, headers } = await umpire.post('/v1/resolve-attack', body);
        statuses.push(status);
        isStopping = headers.connection === 'close';
      }
    });
    await eventually(() => statuses.length > 50);
    umpire.signal('SIGTERM');
    await eventually(async () => (await umpire.get('/readyz')).status === 503);
    expect((await umpire.get('/healthz')).status).toBe(200);
    await Promise.all(callers);
    expect(new Set(statuses)).toEqual(new Set([200]));

    await eventually(() => umpire.get('/healthz').then(() => false, Boolean), 'the port to close');
    const [response] = await once(slow.end(body.slice(20)), 'response');
    expect(response.resume().statusCode).toBe(200);
    expect(await umpire.exited).toBe(0);
  });
});

describe('SIGTERM', () => {
  it('waits for a slow reader, answers those not yet accepted, and does not wait for a log that nobody reads', async () => {
    const umpire = await startUmpire({ RATE_LIMIT: 'off', WORKERS: '0', METRICS_PORT: '0' });
    umpire.stopReading();
    // Their lines in the log are more than a pipe holds.
    const flood = umpire.open('/nowhere', 0).resume();
    flood.write(`GET /nowhere HTTP/1.1\r\nHost: umpire\r\nX-Request-Id: ${'x'.repeat(64)}\r\n\r\n`.repeat(2500));
    await eventually(async () => (await umpire.metric('umpire_errors_total{code="NOT_FOUND"}')) > 2500);

    const body = pictures(100);
    const [slow] = await once(
      request(`${umpire.url}/graphql`, { method: 'POST', headers: { 'content-type': 'application/json' } }).end(body),
      'response',
    );
    expect(await umpire.metric('umpire_held_bytes')).toBeGreaterThan(5_000_000);

    umpire.signal('SIGSTOP');
    const waiting = Array.from({ length: 20 }, () => umpire.open('/v1/games', 0));
    await Promise.all(waiting.map((socket) => once(socket, 'connect')));
    umpire.signal('SIGTERM');
    umpire.signal('SIGCONT');
    for (const socket of waiting) expect(await socket.reply()).toMatch(/^HTTP\/1.1 200/);

    await eventually(() => umpire.get('/healthz').then(() => false, Boolean), 'the port to close');
    expect(Object.keys((await json(slow)).data.legalMoves)).toHaveLength(100);
    await eventually(umpire.hasExited);
    expect(await umpire.end()).toBe(0);
  });
});

describe('more work than a server can do', () => {
  it('is shed with 503 and Retry-After, while /healthz answers, until the load has passed', async () => {
    const umpire = await startUmpire({ MAX_LAG_MS: '10', RATE_LIMIT: 'off' });
    const aliases = Array.from({ length: 100 }, (_, index) => `a${index}: resolveAttack(attack: $a) { odds { mean } }`);
    const heavy = () => umpire.graphql(`query ($a: AttackInput!) { ${aliases.join(' ')} }`, { a: RIFLES });
    const shed = await eventually(async () => {
      const [health, ...answers] = await Promise.all([umpire.get('/healthz'), ...Array.from({ length: 12 }, heavy)]);
      expect(health.status).toBe(200);
      return answers.find(({ status }) => status === 503);
    }, 'a request to be shed');
    expect(shed.headers).toMatchObject({ 'retry-after': '1', 'access-control-allow-origin': '*' });
    expect(shed.json.errors[0].extensions.code).toBe('OVERLOADED');
    await eventually(async () => (await heavy()).status === 200);
  });
});

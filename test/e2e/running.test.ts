import { once } from 'node:events';
import fs from 'node:fs';
import { request } from 'node:http';
import path from 'node:path';
import { version } from '../../package.json';
import { eventually, RIFLES } from '../support/http';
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

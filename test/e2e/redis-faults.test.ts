import { execFileSync } from 'node:child_process';
import path from 'node:path';
import { eventually, RIFLES } from '../support/http';
import { freePort, startUmpire, temporaryFolder } from '../support/processes';
import { describeWithRedis, startRedis } from '../support/redis';

const LOOKUPS = 'umpire:lookup:*';
const TOUGH = 'query ($keyword: String!) { specialRule(game: KONFLIKT_47, keyword: $keyword) { name } }';

let spaces = 0;
/** A way of writing Tough that no cache has seen. */
const newSpelling = () => `Tough${(++spaces).toString(2).replaceAll('0', ' ').replaceAll('1', '-')}`;

/** A frozen Redis would hold an unguarded request for ever, so these also show that answers do not wait on it. */
async function expectRightAnswers(umpire, keyword = newSpelling()) {
  const rest = await umpire.post('/v1/special-rule', { game: 'KONFLIKT_47', keyword });
  expect(rest.json.name).toBe('Tough');
  expect((await umpire.graphql(TOUGH, { keyword })).json).toEqual({ data: { specialRule: { name: 'Tough' } } });
  expect((await umpire.post('/v1/resolve-attack', { attack: RIFLES })).json.legal).toBe(true);
  expect((await umpire.get('/readyz')).status).toBe(200);
}

async function expectCaching(umpire, redis) {
  await redis.command('FLUSHALL');
  await eventually(async () => {
    await expectRightAnswers(umpire);
    return (await redis.keys(LOOKUPS)).length > 0;
  }, 'look-ups to be cached');
}

describeWithRedis('a Redis that fails', () => {
  let port, redis, umpire;
  beforeAll(async () => {
    port = await freePort();
    umpire = await startUmpire({ REDIS_URL: `redis://127.0.0.1:${port}` });
  });
  afterEach(() => redis?.end());

  it('is not needed at the start, and is used once it comes', async () => {
    await expectRightAnswers(umpire);
    redis = await startRedis({ port });
    await expectCaching(umpire, redis);
  });

  it('can be killed, and is used again when it restarts', async () => {
    redis = await startRedis({ port });
    await expectCaching(umpire, redis);
    await redis.end();
    await expectRightAnswers(umpire);
    redis = await startRedis({ port });
    await expectCaching(umpire, redis);
  });

  it('can be frozen, until the connection is given up, and is used again when it thaws', async () => {
    redis = await startRedis({ port });
    await expectCaching(umpire, redis);
    const linesBefore = umpire.logged().length;
    redis.signal('SIGSTOP');
    await eventually(async () => {
      await expectRightAnswers(umpire);
      return umpire.logged().some(({ msg }, line) => line >= linesBefore && msg.startsWith('Redis is away'));
    }, 'the frozen connection to be dropped');
    await expectRightAnswers(umpire);
    redis.signal('SIGCONT');
    await expectCaching(umpire, redis);
  });

  it('holds look-ups under keys that carry the rulesVersion and expire, and never a ruling or an error', async () => {
    redis = await startRedis({ port });
    await expectCaching(umpire, redis);
    await umpire.post('/v1/special-rule', { game: 'KONFLIKT_47', keyword: 'Tuogh' });
    await umpire.graphql(TOUGH, { keyword: 'Tuogh' });
    await umpire.graphql('query ($a: AttackInput!) { games { id } resolveAttack(attack: $a) { legal } }', {
      a: RIFLES,
    });
    const { rulesVersion } = (await umpire.post('/v1/resolve-attack', { attack: RIFLES })).json;
    for (const key of await redis.keys(LOOKUPS)) {
      expect(key).toContain(rulesVersion);
      expect(await redis.command('TTL', key)).toBeGreaterThan(0);
      expect(await redis.command('GET', key)).toContain('"name":"Tough"');
    }
  });
});

describeWithRedis('a Redis that holds garbage', () => {
  it('gives right answers, and is mended', async () => {
    const redis = await startRedis();
    const [writer, reader] = await Promise.all([1, 2].map(() => startUmpire({ REDIS_URL: redis.url })));
    await expectCaching(writer, redis);
    await writer.get('/v1/games');
    const othersValue = await eventually(async () => {
      const values = await redis.command('MGET', ...(await redis.keys(LOOKUPS)));
      return values.find((value) => value.includes('rulesVersion'));
    });
    const spoilers = [
      (key) => redis.command('SET', key, Buffer.from([0xff, 0, 0xfe])),
      (key) => redis.command('SET', key, '{"name":"Wrong"}'),
      (key) => redis.command('SET', key, '999999999'),
      (key) => redis.command('SET', key, othersValue),
      async (key) => redis.command('SET', key, (await redis.command('GET', key)).replace('Tough', 'Rough')),
      async (key) => (await redis.command('DEL', key), redis.command('RPUSH', key, 'a list')),
    ];
    for (const spoil of spoilers) {
      const keyword = await eventually(async () => {
        await redis.command('FLUSHALL');
        const spelling = newSpelling();
        await expectRightAnswers(writer, spelling);
        return (await redis.keys(LOOKUPS)).length === 2 && spelling;
      });
      await redis.command('SET', 'umpire:rate:127.0.0.1', '1');
      for (const key of await redis.keys('umpire:*')) await spoil(key);
      await expectRightAnswers(reader, keyword);
    }
    await eventually(async () => {
      await expectRightAnswers(reader);
      return (await redis.command('TTL', 'umpire:rate:127.0.0.1')) > 0;
    }, 'the count to be started again');
  });
});

describeWithRedis('a Redis that is guarded', () => {
  const password = 'p@ss/word';
  const urlWith = (secret, scheme, port) => `${scheme}://:${encodeURIComponent(secret)}@127.0.0.1:${port}`;
  const complaintOf = (umpire) => eventually(() => umpire.logged().find(({ level }) => level === 'warn')?.msg);

  it('takes a password, which never reaches the log', async () => {
    const redis = await startRedis({ password });
    const [right, wrong] = await Promise.all(
      [password, 'not-the-password'].map((secret) => startUmpire({ REDIS_URL: urlWith(secret, 'redis', redis.port) })),
    );
    await expectRightAnswers(wrong);
    expect(await complaintOf(wrong)).toContain('Redis is away');
    expect(await redis.keys('*')).toEqual([]);
    await expectCaching(right, redis);
    expect(right.output() + wrong.output()).not.toMatch(/p(@|%40)ss|not-the-password/);
  });

  it('is used over TLS only if its certificate is trusted', async () => {
    const [key, certificate] = ['key.pem', 'certificate.pem'].map((name) => path.join(temporaryFolder(), name));
    const request = 'req -x509 -newkey rsa:2048 -nodes -days 1 -subj /CN=redis -addext subjectAltName=IP:127.0.0.1';
    execFileSync('openssl', [...request.split(' '), '-keyout', key, '-out', certificate], { stdio: 'ignore' });
    const tlsPort = await freePort();
    const args = [
      '--tls-port',
      tlsPort,
      '--tls-cert-file',
      certificate,
      '--tls-key-file',
      key,
      '--tls-auth-clients',
      'no',
    ];
    const redis = await startRedis({ password, args });
    const REDIS_URL = urlWith(password, 'rediss', tlsPort);
    const [trusting, wary] = await Promise.all([
      startUmpire({ REDIS_URL, NODE_EXTRA_CA_CERTS: certificate }),
      startUmpire({ REDIS_URL }),
    ]);
    await expectRightAnswers(wary);
    await eventually(() => wary.output().includes('self-signed certificate'));
    expect(await redis.keys('*')).toEqual([]);
    await expectCaching(trusting, redis);
  });
});

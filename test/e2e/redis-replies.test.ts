import { once } from 'node:events';
import { createServer } from 'node:tls';
import { eventually, serveHere } from '../support/http';
import { freePort, startUmpire, temporaryFolder } from '../support/processes';
import { describeWithRedis, startRedis } from '../support/redis';

describeWithRedis('a Redis that refuses', () => {
  let redis, umpire;
  let asked = 0;
  const lookUp = () => umpire.graphql(`query Try${++asked} { games { id } }`);
  const comesTo = (check) => eventually(async () => (expect((await lookUp()).status).toBe(200), check()));
  const isUp = async () => (await umpire.metric('umpire_redis_up')) === 1;
  const connections = async () => Number(/total_connections_received:(\d+)/.exec(await redis.command('INFO'))[1]);

  async function expectReported(reply, words) {
    await comesTo(
      async () => (await umpire.metric(`umpire_redis_errors_total{reply="${reply}"}`)) > 0 && !(await isUp()),
    );
    await eventually(() => umpire.logged().some(({ level, msg }) => level === 'warn' && msg.includes(words)));
  }

  beforeAll(async () => {
    redis = await startRedis();
    umpire = await startUmpire({ REDIS_URL: redis.url, METRICS_PORT: '0' });
  });

  it.each([
    ['OOM', 'maxmemory', ['CONFIG', 'SET', 'maxmemory', '1'], ['CONFIG', 'SET', 'maxmemory', '0']],
    ['NOPERM', "'eval'", ['ACL', 'SETUSER', 'default', '-eval'], ['ACL', 'SETUSER', 'default', '+eval']],
  ])('with %s is logged, counted and shown as down until it is mended', async (reply, words, spoil, mend) => {
    await comesTo(isUp);
    await redis.command(...spoil);
    await expectReported(reply, words);
    await redis.command(...mend);
    await comesTo(isUp);
  });

  it('with READONLY is connected to again, since its name may now lead to the new primary', async () => {
    const primary = await startRedis();
    await redis.command('REPLICAOF', '127.0.0.1', primary.port);
    const before = await connections();
    await expectReported('READONLY', 'READONLY');
    // Each look at the count is a connection too.
    let looks = 0;
    await comesTo(async () => (await connections()) > before + ++looks);
    await redis.command('REPLICAOF', 'NO', 'ONE');
    await comesTo(isUp);
  });

  it('with CLUSTERDOWN is logged and counted', async () => {
    await redis.end();
    redis = await startRedis({
      port: redis.port,
      args: ['--cluster-enabled', 'yes', '--cluster-port', await freePort()],
    });
    await expectReported('CLUSTERDOWN', 'CLUSTERDOWN');
    expect(umpire.output()).not.toContain('umpire:rate');
  });
});

describeWithRedis('a Redis that is healthy', () => {
  it("has its reply read, though the server's own event loop was held up for longer than the time limit", async () => {
    const redis = await startRedis();
    await redis.command('SET', 'greeting', 'hello');
    const { services, stop } = await serveHere({ REDIS_URL: redis.url });
    await eventually(() => services.redis.isUsable);
    await new Promise(setImmediate);
    const reply = services.redis.attempt('read', (client) => client.get('greeting'));
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1000);
    expect(await reply).toBe('hello');
    await stop();
  });

  it('does not hold up the start while it is loading', async () => {
    const folder = temporaryFolder();
    const first = await startRedis({ args: ['--dir', folder, '--rdbcompression', 'no'] });
    await first.command('MSET', ...Array.from({ length: 1000 }, (_, key) => [key, 'x'.repeat(2000)]).flat());
    await first.command('SAVE');
    // A tenth of a second for each key.
    const args = ['--dir', folder, '--key-load-delay', 100_000, '--loading-process-events-interval-bytes', 1024];
    const loading = await startRedis({ args, ready: /Loading RDB/ });
    const umpire = await serveHere({ REDIS_URL: loading.url });
    expect((await umpire.get('/v1/games')).status).toBe(200);
    expect(umpire.services.redis.isUsable).toBe(false);
    await umpire.stop();
  });
});

it('names the host to a Redis behind TLS, as a shared proxy needs', async () => {
  const names = [];
  const proxy = createServer({ SNICallback: (name, done) => (names.push(name), done(new Error('Heard enough'))) });
  await once(proxy.listen(0, 'localhost'), 'listening');
  const umpire = await serveHere({ REDIS_URL: `rediss://localhost:${proxy.address().port}` });
  expect(await eventually(() => names[0])).toBe('localhost');
  await umpire.stop();
  proxy.close();
});

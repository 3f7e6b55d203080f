import { Redis } from 'ioredis';
import { findRedisServer, HOW_TO_GET } from '../../scripts/redis-server.cjs';
import { freePort, launch, temporaryFolder } from './processes';

const program = findRedisServer();

/** `describe`, for tests that need a redis-server. Without one they are skipped, except in CI. */
export function describeWithRedis(name, tests) {
  if (program) return describe(name, tests);
  if (process.env.CI === 'true') throw new Error(`CI needs a redis-server: ${HOW_TO_GET}`);
  process.stderr.write(`Skipping "${name}": ${HOW_TO_GET}\n`);
  return describe.skip(name, tests);
}

/** A real Redis on loopback that keeps nothing on disk. `command` runs one command over a connection of its own. */
export async function startRedis({ port, password, args = [] } = {}) {
  port ??= await freePort();
  const settings = [
    '--bind',
    '127.0.0.1',
    '--port',
    port,
    '--save',
    '',
    ...(password ? ['--requirepass', password] : []),
  ];
  const redis = await launch(
    program,
    [...settings, ...args].map(String),
    { cwd: temporaryFolder() },
    /Ready to accept/,
  );
  async function command(...words) {
    const client = new Redis({ host: '127.0.0.1', port, password });
    try {
      return await client.call(...words);
    } finally {
      client.disconnect();
    }
  }
  return { ...redis, port, url: `redis://127.0.0.1:${port}`, command, keys: (pattern) => command('KEYS', pattern) };
}

import { Redis } from 'ioredis';
import { freePort, launch, temporaryFolder } from './processes';
import { needing } from './programs';

export const [program, describeWithRedis] = needing('redis-server');

/** A real Redis on loopback that keeps nothing on disk. `command` runs one command over a connection of its own. */
export async function startRedis({ port, password, args = [], ready = /Ready to accept/ } = {}) {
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
  const redis = await launch(program, [...settings, ...args].map(String), { cwd: temporaryFolder() }, ready);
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

import { existsSync, readFileSync } from 'node:fs';
import { isIP } from 'node:net';
import { availableParallelism } from 'node:os';
import { clamp } from '../engine/core/lists';
import { quoted } from '../engine/core/refusal';
import { WORK_BUDGET } from '../engine/core/work';

/** A fault in how the command was called or set up. It is shown as one line, without a stack trace. */
export class SetupError extends Error {}

interface Kind<T> {
  readonly accepts: string;
  /** Undefined for text that is not accepted. */
  readonly read: (text: string) => T | undefined;
}

export function wholeNumber(lowest: number, highest: number): Kind<number> {
  return {
    accepts: `a whole number from ${lowest} to ${highest}`,
    read: (text) => (/^\d+$/.test(text) && +text >= lowest && +text <= highest ? +text : undefined),
  };
}

export const quota = wholeNumber(1, 1_000_000_000);
const port = wholeNumber(0, 65_535);
const anyText = (accepts: string): Kind<string> => ({ accepts, read: (text) => text });

function orOff<T>({ accepts, read }: Kind<T>): Kind<T | 'off'> {
  return { accepts: `off, or ${accepts}`, read: (text) => (text.toLowerCase() === 'off' ? 'off' : read(text)) };
}

function oneOf(...words: string[]): Kind<string> {
  return { accepts: `one of ${words.join(', ')}`, read: (text) => words.find((word) => word === text.toLowerCase()) };
}

const redisUrl: Kind<string> = {
  accepts: 'a redis:// or rediss:// URL, with its password percent-encoded (% as %25)',
  read: (text) => {
    try {
      const { username, password } = new URL(text);
      decodeURIComponent(username + password);
      return /^rediss?:\/\/./.test(text) ? text : undefined;
    } catch {
      return undefined;
    }
  },
};

const CPU_QUOTA = '/sys/fs/cgroup/cpu.max';

/** One CPU is left for the main thread. Node 20 counts the machine's CPUs, whatever the container's quota. */
function usualWorkers(): number {
  const [quota, period] = existsSync(CPU_QUOTA) ? readFileSync(CPU_QUOTA, 'utf8').split(' ') : [];
  const cpus = Math.min(availableParallelism(), Math.ceil(Number(quota) / Number(period)) || Infinity);
  // Nor are there more than the container's memory holds, at 256 MB each beside the main thread's.
  const fitting = Math.floor((process.constrainedMemory() || Infinity) / 2 ** 28);
  return clamp(Math.min(cpus, fitting) - 1, 1, 4);
}

function isNetwork(text: string): boolean {
  const [, address = '', bits = '1'] = /^([^/]+)(?:\/(\d+))?$/.exec(text) ?? [];
  const isRange = isIP(address) !== 0 && +bits > 0 && +bits <= (isIP(address) === 4 ? 32 : 128);
  return isRange || ['loopback', 'linklocal', 'uniquelocal'].includes(text);
}

const proxies: Kind<string[]> = {
  accepts: 'addresses, CIDR ranges, loopback, linklocal or uniquelocal, with commas between',
  read: (text) => {
    const networks = text.split(',').map((one) => one.trim());
    return networks.every(isNetwork) ? networks : undefined;
  },
};

/** What each variable is for, as `--help` prints it. */
export const VARIABLES = {
  HOST: 'address to listen on (127.0.0.1)',
  PORT: 'port to listen on; 0 picks a free one (4000)',
  REDIS_URL: 'redis:// or rediss:// URL (unset: an in-process cache)',
  RATE_LIMIT: 'points a minute for each address, or off (30000)',
  WORK_LIMIT: `units of work that one request may spend (${WORK_BUDGET})`,
  WORKERS: 'threads for heavy requests; 0 runs everything in one thread (one less than the CPUs, from 1 to 4)',
  WORKER_MEMORY_MB: "the most that a worker's heap may hold (256)",
  JOB_SECONDS: 'how long a worker may take over one request (30)',
  KEEP_ALIVE_SECONDS: 'how long an idle connection is kept open (620)',
  TRUST_PROXY: 'addresses or ranges of proxies whose X-Forwarded-For is believed (none)',
  API_KEYS_FILE: 'file of key hashes, written by `umpire key` (none)',
  REQUIRE_API_KEY: 'true refuses requests that have no key (false)',
  METRICS_PORT: 'port for Prometheus metrics (none)',
  LOG_LEVEL: 'info, warn, error or silent (info)',
  MAX_LAG_MS: 'how far the event loop may fall behind before load is shed, or off (500)',
  DRAIN_SECONDS: 'how long to go on serving after SIGTERM, while unready (1)',
};

export interface Settings {
  readonly host: string;
  readonly port: number;
  readonly redisUrl: string | undefined;
  readonly rateLimit: number | 'off';
  readonly workLimit: number;
  readonly workers: number;
  readonly workerMemoryMb: number;
  readonly jobSeconds: number;
  readonly keepAliveSeconds: number;
  readonly trustedProxies: string[] | undefined;
  readonly keysFile: string | undefined;
  readonly requireKey: boolean;
  readonly metricsPort: number | undefined;
  readonly logLevel: string;
  readonly maxLagMs: number | 'off';
  readonly drainSeconds: number;
}

/** Refuses with every fault at once. An empty variable counts as unset. */
export function readSettings(environment: NodeJS.ProcessEnv): Settings {
  const faults: string[] = [];
  function setting<T>(name: keyof typeof VARIABLES, { accepts, read }: Kind<T>): T | undefined {
    const text = environment[name]?.trim();
    if (!text) return undefined;
    const value = read(text);
    // A Redis URL may hold a password.
    if (value === undefined)
      faults.push(`${name} must be ${accepts}${name === 'REDIS_URL' ? '' : `, not ${quoted(text)}`}`);
    return value;
  }

  const settings: Settings = {
    host: setting('HOST', anyText('an address')) ?? '127.0.0.1',
    port: setting('PORT', port) ?? 4000,
    redisUrl: setting('REDIS_URL', redisUrl),
    rateLimit: setting('RATE_LIMIT', orOff(quota)) ?? 30_000,
    workLimit: setting('WORK_LIMIT', wholeNumber(1_000_000, 100_000_000)) ?? WORK_BUDGET,
    workers: setting('WORKERS', wholeNumber(0, 64)) ?? usualWorkers(),
    workerMemoryMb: setting('WORKER_MEMORY_MB', wholeNumber(64, 4096)) ?? 256,
    jobSeconds: setting('JOB_SECONDS', wholeNumber(1, 600)) ?? 30,
    keepAliveSeconds: setting('KEEP_ALIVE_SECONDS', wholeNumber(1, 86_400)) ?? 620,
    trustedProxies: setting('TRUST_PROXY', proxies),
    keysFile: setting('API_KEYS_FILE', anyText('a path')),
    requireKey: setting('REQUIRE_API_KEY', oneOf('true', 'false')) === 'true',
    metricsPort: setting('METRICS_PORT', port),
    logLevel: setting('LOG_LEVEL', oneOf('info', 'warn', 'error', 'silent')) ?? 'info',
    maxLagMs: setting('MAX_LAG_MS', orOff(wholeNumber(10, 60_000))) ?? 500,
    drainSeconds: setting('DRAIN_SECONDS', wholeNumber(0, 300)) ?? 1,
  };
  if (settings.requireKey && !settings.keysFile) faults.push('REQUIRE_API_KEY needs API_KEYS_FILE');
  if (settings.port !== 0 && settings.metricsPort === settings.port) faults.push('METRICS_PORT must differ from PORT');
  if (faults.length > 0) throw new SetupError(faults.join('\n'));
  return settings;
}

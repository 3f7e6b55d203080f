import type { GraphQLSchema } from 'graphql';
import type { Logger } from 'pino';
import { games } from '../games';
import { Cache } from './cache';
import { Holdings } from './holdings';
import { Pool } from './jobs/pool';
import { JobQueue } from './jobs/queue';
import { readKeys, type ApiKey } from './keys';
import { LagGuard } from './lag';
import { openLog } from './log';
import { Metrics } from './metrics';
import { RateLimit } from './rate-limit';
import { OptionalRedis } from './redis';
import { VERSION } from './release';
import type { Settings } from './settings';

const HOUR = 3600;

/** Everything that lives as long as the process, and that routes lean on. */
export class Services {
  readonly log: Logger;
  readonly metrics = new Metrics();
  readonly keys: ReadonlyMap<string, ApiKey>;
  readonly redis: OptionalRedis | undefined;
  readonly lookups: Cache;
  readonly persistedQueries: Cache;
  readonly rateLimit: RateLimit | undefined;
  readonly lag: LagGuard;
  readonly queue: JobQueue;
  /** Without one, heavy jobs take their turns on the main thread. */
  readonly pool: Pool | undefined;
  readonly bodies = new Holdings();
  readonly answers = new Holdings();
  /** Set once the process has been told to stop. */
  isDraining = false;

  constructor(
    readonly settings: Settings,
    readonly schema: GraphQLSchema,
  ) {
    const { keysFile, logLevel, redisUrl, rateLimit, maxLagMs, workers } = settings;
    this.keys = keysFile === undefined ? new Map() : readKeys(keysFile);
    this.log = openLog(logLevel);
    this.redis = redisUrl === undefined ? undefined : new OptionalRedis(redisUrl, this.log, this.metrics);
    // A look-up may span games, so its key carries the version of each. Introspection changes with the release.
    const rulesVersions = games.map(({ rulesVersion }) => rulesVersion).join('+');
    this.lookups = new Cache(`umpire:lookup:${VERSION}:${rulesVersions}:`, HOUR, this.redis, this.metrics);
    this.persistedQueries = new Cache('umpire:query:', 24 * HOUR, this.redis, this.metrics);
    this.rateLimit = rateLimit === 'off' ? undefined : new RateLimit(rateLimit, this.redis);
    this.lag = new LagGuard(maxLagMs);
    this.queue = new JobQueue(Math.max(workers, 1));
    this.pool = workers > 0 ? new Pool(settings, this.log) : undefined;
    this.metrics.gauge('umpire_workers', 'Worker threads that have been started.', () => this.pool?.size ?? 0);
    this.metrics.gauge('umpire_jobs_waiting', 'Heavy requests waiting for a worker.', () => this.queue.length);
    this.metrics.gauge(
      'umpire_held_bytes',
      'Bodies not yet answered, and answers not yet taken.',
      () => this.bodies.total + this.answers.total,
    );
  }

  async close(): Promise<void> {
    this.lag.stop();
    this.redis?.close();
    await this.pool?.close();
  }
}

import type { GraphQLSchema } from 'graphql';
import type { Logger } from 'pino';
import { games } from '../games';
import { Cache } from './cache';
import { readKeys, type ApiKey } from './keys';
import { LagGuard } from './lag';
import { openLog } from './log';
import { Metrics } from './metrics';
import { RateLimit } from './rate-limit';
import { OptionalRedis } from './redis';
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
  /** Set once the process has been told to stop. */
  isDraining = false;

  constructor(
    readonly settings: Settings,
    readonly schema: GraphQLSchema,
  ) {
    const { keysFile, logLevel, redisUrl, rateLimit, maxLagMs } = settings;
    this.keys = keysFile === undefined ? new Map() : readKeys(keysFile);
    this.log = openLog(logLevel);
    this.redis = redisUrl === undefined ? undefined : new OptionalRedis(redisUrl, this.log, this.metrics);
    // A look-up may span games, so its key carries the version of each.
    const rulesVersions = games.map(({ rulesVersion }) => rulesVersion).join('+');
    this.lookups = new Cache(`umpire:lookup:${rulesVersions}:`, HOUR, this.redis, this.metrics);
    this.persistedQueries = new Cache('umpire:query:', 24 * HOUR, this.redis, this.metrics);
    this.rateLimit = rateLimit === 'off' ? undefined : new RateLimit(rateLimit, this.redis);
    this.lag = new LagGuard(maxLagMs);
  }

  close(): void {
    this.lag.stop();
    this.redis?.close();
  }
}

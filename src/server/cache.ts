import { LRUCache } from 'lru-cache';
import { digest } from './digest';
import type { Metrics } from './metrics';
import type { OptionalRedis } from './redis';

export interface Cached {
  readonly text: string;
  readonly etag: string;
  /** Made when a caller first takes it. */
  gzip?: Buffer;
}

export const LONGEST_CACHED = 1_000_000;

export const withEtag = (text: string): Cached => ({ text, etag: `"${digest(text).slice(0, 32)}"` });

/** Ties a text to its key, so that anything else found there is a miss. It detects accidents, not forgery. */
const seal = (key: string, { etag }: Cached): string => digest(key + etag);
const SEAL_LENGTH = 64;

/** With Redis, a process keeps an entry only briefly, so a Redis that has lost it is soon filled again. */
const PROCESS_TTL_MS = 5000;

/** Texts in Redis, behind a small cache in the process. Without Redis, that cache is all there is. */
export class Cache {
  private readonly near: LRUCache<string, Cached>;

  constructor(
    private readonly prefix: string,
    private readonly lifeSeconds: number,
    private readonly redis: OptionalRedis | undefined,
    private readonly metrics: Metrics,
  ) {
    this.near = new LRUCache({
      max: 1000,
      maxSize: 4_000_000,
      sizeCalculation: ({ text }, key) => text.length + key.length + 1,
      ttl: redis ? PROCESS_TTL_MS : undefined,
      // While Redis is away, an old entry is better than none: it cannot be wrong.
      noDeleteOnStaleGet: true,
    });
  }

  /** Only what the process holds, so it answers at once. */
  atHand(key: string): Cached | undefined {
    const cached = this.near.get(key, { allowStale: !this.redis?.isUsable });
    if (cached) this.metrics.cacheReads.inc({ found: 'process' });
    return cached;
  }

  async get(key: string): Promise<Cached | undefined> {
    return this.atHand(key) ?? (await this.fromRedis(key));
  }

  set(key: string, text: string): Cached {
    const held = this.near.peek(key, { allowStale: true });
    const cached = held?.text === text ? held : withEtag(text);
    if (text.length > LONGEST_CACHED) return cached;
    this.near.set(key, cached);
    void this.redis?.attempt('write', (client) => {
      const farKey = this.prefix + digest(key);
      return client.set(farKey, seal(farKey, cached) + text, 'EX', this.lifeSeconds);
    });
    return cached;
  }

  private async fromRedis(key: string): Promise<Cached | undefined> {
    const farKey = this.prefix + digest(key);
    const stored = await this.redis?.attempt('read', (client) => client.get(farKey));
    const found = stored ? withEtag(stored.slice(SEAL_LENGTH)) : undefined;
    const cached = found && stored?.startsWith(seal(farKey, found)) ? found : undefined;
    // What a process has held it may go on trusting, compressed as it is, even if Redis has lost it.
    const held = this.near.peek(key, { allowStale: true });
    this.metrics.cacheReads.inc({ found: cached ? 'redis' : 'nowhere' });
    if (!cached) return held && this.set(key, held.text);
    const kept = held?.etag === cached.etag ? held : cached;
    this.near.set(key, kept);
    return kept;
  }
}

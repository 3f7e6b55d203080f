import { LRUCache } from 'lru-cache';
import type { OptionalRedis } from './redis';

export const WINDOW_SECONDS = 60;
const WINDOW_MS = WINDOW_SECONDS * 1000;

/** A process may spend this share of a quota, for this long, before it waits to hear what the others have spent. */
const UNSHARED_PART = 0.01;
const UNSHARED_MS = 1000;

/** Adds to a caller's count. Anything under the key that is not a count within a window starts a new window. */
const ADD = `
local left = redis.call('PTTL', KEYS[1])
local used = left > 0 and left <= ${WINDOW_MS} and redis.pcall('INCRBY', KEYS[1], ARGV[1])
if type(used) == 'number' and used >= tonumber(ARGV[1]) then return {used, left} end
redis.call('SET', KEYS[1], ARGV[1], 'PX', ${WINDOW_MS})
return {tonumber(ARGV[1]), ${WINDOW_MS}}`;

/** What one caller has spent in its current minute. The count is kept here, and Redis adds the other replicas'. */
export class Allowance {
  private used = 0;
  private unsent = 0;
  /** Never reset. */
  private spentHere = 0;
  private endsAt = 0;
  private sharedAt = -Infinity;
  private timer: NodeJS.Timeout | undefined;

  constructor(
    private readonly key: string,
    readonly quota: number,
    private readonly redis: OptionalRedis | undefined,
  ) {}

  get remaining(): number {
    return Math.max(0, this.quota - this.used);
  }

  get secondsLeft(): number {
    return Math.max(1, Math.ceil((this.endsAt - performance.now()) / 1000));
  }

  /** Takes a request's first point, and says whether there was one to take. Waits only when Redis must be asked. */
  admit(): boolean | Promise<boolean> {
    const now = performance.now();
    if (now >= this.endsAt) {
      this.used = this.unsent = 0;
      this.endsAt = now + WINDOW_MS;
      this.sharedAt = -Infinity;
    }
    if (this.used >= this.quota) return false;
    const isStale = now - this.sharedAt > UNSHARED_MS;
    const sharing = this.spend(1, isStale);
    return sharing ? sharing.then((used) => used <= this.quota) : true;
  }

  /** Takes the rest of a request's cost, once it is known. The count may pass the quota. */
  charge(points: number): void {
    if (points > 0) void this.spend(points, false);
  }

  private spend(points: number, shareNow: boolean): Promise<number> | undefined {
    this.used += points;
    this.unsent += points;
    this.spentHere += points;
    if (!this.redis?.isUsable) return undefined;
    if (shareNow || this.unsent >= this.quota * UNSHARED_PART) return this.share();
    this.timer ??= setTimeout(() => {
      this.timer = undefined;
      if (this.unsent > 0) void this.share();
    }, UNSHARED_MS / 4).unref();
    return undefined;
  }

  /** The count that all replicas had reached with these points, as far as can be known. */
  private async share(): Promise<number> {
    const { unsent, used, spentHere } = this;
    this.unsent = 0;
    const reply = await this.redis?.attempt((client) => client.eval(ADD, 1, this.key, unsent));
    const [total, left]: unknown[] = Array.isArray(reply) ? reply.map(Number) : [];
    if (typeof total !== 'number' || typeof left !== 'number') return used;
    this.sharedAt = performance.now();
    this.endsAt = this.sharedAt + left;
    // What was spent here while the reply was on its way is not in the total.
    this.used = total + this.spentHere - spentHere;
    return total;
  }
}

export class RateLimit {
  private readonly allowances = new LRUCache<string, Allowance>({ max: 20_000 });

  constructor(
    private readonly usualQuota: number,
    private readonly redis: OptionalRedis | undefined,
  ) {}

  allowanceOf(caller: string, quota = this.usualQuota): Allowance {
    const known = this.allowances.get(caller);
    if (known) return known;
    const allowance = new Allowance(`umpire:rate:${caller}`, quota, this.redis);
    this.allowances.set(caller, allowance);
    return allowance;
  }
}

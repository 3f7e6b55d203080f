import { LRUCache } from 'lru-cache';
import { Problem } from '../api/rest/problems';
import type { OptionalRedis } from './redis';

export const WINDOW_SECONDS = 60;
const WINDOW_MS = WINDOW_SECONDS * 1000;

/** A point is about half a millisecond of one core. */
const WORK_A_POINT = 100_000;
const BYTES_A_POINT = 20_000;
/** The fixed cost of one query and one ruling, which the first point pays for. */
const WORK_INCLUDED = 30_000;

/** What a request costs beyond its first point. */
export const pointsFor = (work: number, bytes: number): number =>
  Math.floor(Math.max(0, work - WORK_INCLUDED) / WORK_A_POINT + bytes / BYTES_A_POINT);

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
class Count {
  used = 0;
  /** What `used` came to when a request last cost more than its first point. */
  usedAtLastCharge = 0;
  private unsent = 0;
  /** Never reset. */
  private spentHere = 0;
  endsAt = 0;
  private sharedAt = -Infinity;
  private timer: NodeJS.Timeout | undefined;

  constructor(
    private readonly key: string,
    private readonly redis: OptionalRedis | undefined,
  ) {}

  /** Takes a request's first point, and says whether there was one to take. Waits only when Redis must be asked. */
  admit(quota: number): boolean | Promise<boolean> {
    const now = performance.now();
    if (now >= this.endsAt) {
      this.used = this.unsent = this.usedAtLastCharge = 0;
      this.endsAt = now + WINDOW_MS;
      this.sharedAt = -Infinity;
    }
    if (this.used >= quota) return false;
    const isStale = now - this.sharedAt > UNSHARED_MS;
    const sharing = this.spend(1, quota, isStale);
    return sharing ? sharing.then((used) => used <= quota) : true;
  }

  /** Takes the rest of a request's cost, once it is known. The count may pass the quota. */
  charge(points: number, quota: number): void {
    void this.spend(points, quota, false);
    this.usedAtLastCharge = this.used;
  }

  private spend(points: number, quota: number, shareNow: boolean): Promise<number> | undefined {
    this.used += points;
    this.unsent += points;
    this.spentHere += points;
    if (!this.redis?.isUsable) return undefined;
    if (shareNow || this.unsent >= quota * UNSHARED_PART) return this.share();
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
    const reply = await this.redis?.attempt('count', (client) => client.eval(ADD, 1, this.key, unsent));
    const [total, left]: unknown[] = Array.isArray(reply) ? reply.map(Number) : [];
    if (typeof total !== 'number' || typeof left !== 'number') return used;
    this.sharedAt = performance.now();
    this.endsAt = this.sharedAt + left;
    // What was spent here while the reply was on its way is not in the total.
    this.used = total + this.spentHere - spentHere;
    this.usedAtLastCharge = Math.min(this.usedAtLastCharge, this.used);
    return total;
  }
}

/** One request's draw on its caller's count. Keys of one name share a count, and each has the quota on its own line. */
export class Allowance {
  private paid = 0;

  constructor(
    private readonly count: Count,
    readonly quota: number,
  ) {}

  get remaining(): number {
    return Math.max(0, this.quota - this.count.used);
  }

  get secondsLeft(): number {
    return Math.max(1, Math.ceil((this.count.endsAt - performance.now()) / 1000));
  }

  /** Other requests have run past the quota, so one that was let in before them is not to be worked on. */
  get isOverdrawn(): boolean {
    return this.count.usedAtLastCharge - this.paid > this.quota && performance.now() < this.count.endsAt;
  }

  admit(): boolean | Promise<boolean> {
    return this.count.admit(this.quota);
  }

  /** Takes whatever of these points the request has not paid yet. */
  payUpTo(points: number): void {
    if (points <= this.paid) return;
    this.count.charge(points - this.paid, this.quota);
    this.paid = points;
  }

  refusal(): Problem {
    return new Problem(
      'RATE_LIMITED',
      `The quota of ${this.quota} points a minute is spent. Try again in ${this.secondsLeft} s.`,
    );
  }
}

export class RateLimit {
  private readonly counts: LRUCache<string, Count>;

  constructor(
    private readonly usualQuota: number,
    redis: OptionalRedis | undefined,
  ) {
    this.counts = new LRUCache({ max: 20_000, memoMethod: (caller) => new Count(`umpire:rate:${caller}`, redis) });
  }

  allowanceOf(caller: string, quota = this.usualQuota): Allowance {
    return new Allowance(this.counts.memo(caller), quota);
  }
}

import { LRUCache } from 'lru-cache';
import { LIGHT_WORK, Work } from '../core/work';
import type { RulingLog } from '../rules/ruling-log';
import { type Decided, exactOdds, type Odds, type OddsOfPlan } from './odds';

/** A longer request, or a plan that took more work, is not kept. So the size of the whole cache is bounded too. */
const LONGEST_KEY = 8192;
const MOST_WORK = 100_000;

interface Cached<T> {
  readonly value: T;
  /** What it took to make. Whoever uses it pays the same, so no answer or charge depends on what a process has seen. */
  readonly cost: number;
}

/** Keeps the plans of requests that come again, as they do in roll-by-roll play. It never sees any dice. */
export class PlanCache<T extends { readonly log: RulingLog }> {
  /** A request is only noted the first time. Most never come again, and keeping their plans would slow them all. */
  private readonly seen = new LRUCache<string, true>({ max: 200 });
  private readonly plans = new LRUCache<string, Cached<T> & { readonly extra: number }>({ max: 200 });

  /** `request` is all that the plan depends on. */
  get(request: object, work: Work, plan: () => T): T {
    const key = JSON.stringify(request);
    const cached = this.plans.get(key);
    if (cached) {
      work.spend(cached.cost, 'planning the ruling');
      work.charge(cached.extra);
      return cached.value;
    }
    const [before, extraBefore] = [work.spent, work.extra];
    const value = plan();
    const cost = work.spent - before;
    if (key.length > LONGEST_KEY || cost > MOST_WORK) return value;
    if (this.seen.has(key)) {
      // The plan outlives the request, and must not keep it alive.
      value.log.work = new Work();
      this.plans.set(key, { value, cost, extra: work.extra - extraBefore });
    } else {
      this.seen.set(key, true);
    }
    return value;
  }

  clear(): void {
    this.seen.clear();
    this.plans.clear();
  }
}

/** The last odds that were asked of a plan go with it, if they were light. */
export interface WithLastOdds extends Decided {
  lastOdds?: Cached<readonly Odds[]> & { readonly wanted: string };
}

/** Light calls are each worked out alone, so that their cost is always the same. After a heavy one, calls share their work. */
export function cachedOdds(decided: WithLastOdds, work: Work): OddsOfPlan {
  let heavy: OddsOfPlan | undefined;
  return (measures) => {
    if (heavy) return heavy(measures);
    const [wanted, last] = [String(measures), decided.lastOdds];
    if (last?.wanted === wanted) {
      work.spend(last.cost, 'working out the odds');
      return last.value;
    }
    const [before, odds] = [work.spent, exactOdds(decided, work)];
    const value = odds(measures);
    const cost = work.spent - before;
    if (cost > LIGHT_WORK) heavy = odds;
    else decided.lastOdds = { wanted, value, cost };
    return value;
  };
}

import { remembered } from '../../core/lists';
import { chanceOf, check, type Effect, effect } from '../path';
import { countAt, type HitAllocation, dieAt, type Recipient } from '../procedure';
import type { State } from '../state';
import { binomial, convolve, type Distribution, ZERO } from './distribution';
import { TargetAdder, type HitTargets, type Sums } from './hit-targets';
import { HitByHit } from './hit-by-hit';
import { costOfSplits, SplitBySplit } from './split-by-split';

/** Below this cost, going split by split takes less work than finding out whether hit by hit would be cheaper. */
const CHEAP_SPLITS = 20_000;
/** Split by split costs about this many times its lower bound, since unlike hit by hit it is redone for each measure. */
const SPLITS_OVERRUN = 8;

/** The odds of a hit allocation from one outer state, by whichever of two exact methods is the cheaper. */
export class AllocationOdds {
  private readonly hits: readonly Distribution[];
  private readonly hitByHit = new Map<readonly Recipient[], HitByHit | false>();

  constructor(
    private readonly allocation: HitAllocation,
    private readonly outer: State,
    private readonly cache: HitTargets,
  ) {
    this.hits = allocation.volleys.map((volley) => this.hitsOf(volley));
  }

  sum(sums: Sums): Distribution {
    const { targets, swap } = this.allocation;
    const adder = new TargetAdder(sums, this.cache);
    if (!swap) return this.allocatedTo(targets, adder);
    const passed = effect();
    const swapped = chanceOf(check(swap.test, passed), passed);
    const kept = adder.mixed([], this.allocatedTo(targets, adder), 1 - swapped);
    return adder.mixed(kept, this.allocatedTo(swap.targets, adder), swapped);
  }

  private hitsOf(volley: Effect): Distribution {
    return this.allocation.pools.reduce((hits, pool) => {
      const [count, chance] = [countAt(pool, this.outer), chanceOf(dieAt(pool, this.outer), volley)];
      if (chance === 0) return hits;
      this.cache.states.spend(count * (4 + hits.length / 2));
      return convolve(hits, binomial(count, Math.max(0, 1 - chance), chance));
    }, ZERO);
  }

  private allocatedTo(targets: readonly Recipient[], adder: TargetAdder): Distribution {
    const { hits, cache, outer } = this;
    const cost = costOfSplits(hits, targets.length);
    const most = Math.min(SPLITS_OVERRUN * cost, cache.states.left);
    const method =
      cost > CHEAP_SPLITS &&
      remembered(this.hitByHit, targets, () => HitByHit.within(most, { targets, outer, hits }, cache));
    if (method) return method.sum(adder);
    // An allocation that cannot fit the budget is refused before any of it is worked out.
    if (cost > cache.states.left) cache.states.spend(cost);
    const fresh = targets.map((target) => cache.of(target, target.enter(outer)));
    return new SplitBySplit(hits, cache, adder).allocated(fresh, 0);
  }
}

import { remembered } from '../../core/lists';
import { chanceOf, check, type Effect, effect } from '../path';
import { countAt, type HitAllocation, dieAt, type Recipient } from '../procedure';
import type { State } from '../state';
import { binomial, convolve, type Distribution, ZERO } from './distribution';
import { Adding, type Hands, type Sums } from './hands';
import { Ring } from './ring';
import { costOfShares, Shares } from './shares';

/** Walking the shares of a deal this cheap takes less than seeing whether a ring would do better. */
const CHEAP = 20_000;
/** Shares cost several times their least, and again for each measure. A ring is worked out once. */
const LIKELY = 8;

/** The odds of a deal from one outer state, by whichever of two exact methods is the cheaper. */
export class Dealer {
  private readonly hits: readonly Distribution[];
  private readonly rings = new Map<readonly Recipient[], Ring | false>();

  constructor(
    private readonly deal: HitAllocation,
    private readonly outer: State,
    private readonly hands: Hands,
  ) {
    this.hits = deal.volleys.map((volley) => this.hitsOf(volley));
  }

  sum(sums: Sums): Distribution {
    const { targets, swap } = this.deal;
    const adding = new Adding(sums, this.hands);
    if (!swap) return this.dealtTo(targets, adding);
    const passed = effect();
    const swapped = chanceOf(check(swap.test, passed), passed);
    const kept = adding.mixed([], this.dealtTo(targets, adding), 1 - swapped);
    return adding.mixed(kept, this.dealtTo(swap.targets, adding), swapped);
  }

  private hitsOf(volley: Effect): Distribution {
    return this.deal.pools.reduce((hits, pool) => {
      const [count, chance] = [countAt(pool, this.outer), chanceOf(dieAt(pool, this.outer), volley)];
      if (chance === 0) return hits;
      this.hands.states.spend(count * (4 + hits.length / 2));
      return convolve(hits, binomial(count, Math.max(0, 1 - chance), chance));
    }, ZERO);
  }

  private dealtTo(targets: readonly Recipient[], adding: Adding): Distribution {
    const { hits, hands, outer } = this;
    const cost = costOfShares(hits, targets.length);
    const most = Math.min(LIKELY * cost, hands.states.left);
    const ring =
      cost > CHEAP && remembered(this.rings, targets, () => Ring.within(most, { targets, outer, hits }, hands));
    if (ring) return ring.sum(adding);
    // A hopeless deal is refused at once.
    if (cost > hands.states.left) hands.states.spend(cost);
    const fresh = targets.map((target) => hands.of(target, target.enter(outer)));
    return new Shares(hits, hands, adding).dealt(fresh, 0);
  }
}

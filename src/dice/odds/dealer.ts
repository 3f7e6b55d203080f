import { itemAt, remembered } from '../../core/lists';
import { chanceOf, check, type Fate, fate, type Path } from '../path';
import { countAt, type Deal, dieAt, type Recipient, type Target } from '../procedure';
import type { State } from '../state';
import { binomial, convolve, type Distribution, ZERO } from './distribution';
import { type Chances, type States, VISIT } from './states';

/** How what the targets give is added up: as the distribution of one total, or as the chances of the outer states. */
export interface Sums<Sum> {
  with(sum: Sum, target: Target, ends: Chances): Sum;
  /** `sum` and `weight` times `part`, leaving both as they were. */
  mixed(sum: Sum | undefined, part: Sum, weight: number): Sum;
}

/** What the dealer needs of the odds runner. */
interface Runner {
  readonly states: States;
  from(state: State): Chances;
  afterDice(die: Path, byCount: ReadonlyMap<number, Chances>): Chances;
  ofTarget(target: Pick<Target, 'steps' | 'enter'>, outer: State): Chances;
}

/** A target with the hits that it has been dealt so far. Like targets with like hits are one hand. */
interface Hand {
  readonly target: Recipient;
  readonly chances: Chances;
  /** By volley: the same hand with one more hit. */
  readonly more: (Hand | undefined)[];
  ends?: Chances;
}

/**
 * The odds of a deal. Hits never enter the state: each way of sharing them out is walked once, and the targets are
 * added up for it. The cost is the product of the volleys' sizes, so the more kinds of hit, the fewer dice fit.
 */
export class Dealer {
  private readonly fresh = new Map<readonly Path[], Map<State, Hand[]>>();

  constructor(private readonly runner: Runner) {}

  sum<Sum>(deal: Deal, outer: State, start: Sum, sums: Sums<Sum>): Sum {
    const hits = deal.volleys.map((volley) => this.hitsOf(deal, volley, outer));
    const [only, second] = deal.targets;
    if (only && !second) return sums.with(start, only, this.endsOf(this.withEveryHit(only, outer, hits)));

    const dealtTo = (targets: readonly Recipient[]): Sum => {
      const ways = hits.slice(0, -1).reduce((product, { length }) => product * length, 1);
      this.runner.states.spend(ways * (itemAt(hits, hits.length - 1).length + targets.length) * (VISIT / 2));
      return this.dealt(
        targets.map((target) => this.handOf(target, outer)),
        hits,
        0,
        start,
        sums,
      );
    };
    if (!deal.swap) return dealtTo(deal.targets);
    const passed = fate();
    const swapped = chanceOf(check(deal.swap.test, passed), passed);
    return sums.mixed(sums.mixed(undefined, dealtTo(deal.targets), 1 - swapped), dealtTo(deal.swap.targets), swapped);
  }

  private hitsOf({ pools }: Deal, volley: Fate, outer: State): Distribution {
    return pools.reduce((hits, pool) => {
      const [count, chance] = [countAt(pool, outer), chanceOf(dieAt(pool, outer), volley)];
      if (chance === 0) return hits;
      this.runner.states.spend(count * (4 + hits.length / 2));
      return convolve(hits, binomial(count, Math.max(0, 1 - chance), chance));
    }, ZERO);
  }

  /** `hands` begins with the target that takes the next hit. */
  private dealt<Sum>(hands: Hand[], hits: readonly Distribution[], volley: number, start: Sum, sums: Sums<Sum>): Sum {
    if (volley === hits.length - 1) return this.dealtLast(hands, itemAt(hits, volley), volley, start, sums);
    let total: Sum | undefined;
    itemAt(hits, volley).forEach((chance, count) => {
      const first = count > 0 && hands.shift();
      if (first) hands.push(this.withHit(first, volley));
      if (chance > 0) total = sums.mixed(total, this.dealt([...hands], hits, volley + 1, start, sums), chance);
    });
    return total ?? start;
  }

  /**
   * Horner's rule, a round at a time. `hit` adds up the targets that have had this round's hit; `stopped` gathers every
   * place at which the hits could have run out, and each further target is added to all of those at once.
   */
  private dealtLast<Sum>(hands: Hand[], hits: Distribution, volley: number, start: Sum, sums: Sums<Sum>): Sum {
    let total: Sum | undefined;
    for (let round = 0; round < hits.length; round += hands.length) {
      let hit = start;
      let stopped: Sum | undefined;
      hands.forEach((hand, place) => {
        const chance = hits[round + place] ?? 0;
        if (chance > 0) stopped = sums.mixed(stopped, hit, chance);
        stopped &&= sums.with(stopped, hand.target, this.endsOf(hand));
        if (round + place + 1 >= hits.length) return;
        const next = (hands[place] = this.withHit(hand, volley));
        if (place + 1 < hands.length) hit = sums.with(hit, next.target, this.endsOf(next));
      });
      if (stopped) total = sums.mixed(total, stopped, 1);
    }
    return total ?? start;
  }

  /** A lone target takes every hit, so the volleys simply follow one another. */
  private withEveryHit(target: Recipient, outer: State, hits: readonly Distribution[]): Hand {
    const chances = hits.reduce(
      (before, volley, index) => {
        const byCount = new Map<number, Map<State, number>>();
        volley.forEach((chance, count) =>
          this.runner.states.pour(
            remembered(byCount, count, () => new Map<State, number>()),
            before,
            chance,
          ),
        );
        return this.runner.afterDice(itemAt(target.takes, index), byCount);
      },
      this.runner.from(target.enter(outer)),
    );
    return { target, chances, more: [] };
  }

  private handOf(target: Recipient, outer: State): Hand {
    const entered = this.runner.states.one(target.enter(outer));
    const byState = remembered(this.fresh, target.takes, () => new Map<State, Hand[]>());
    const hands = remembered(byState, entered, () => []);
    const like = hands.find((hand) => hand.target.steps === target.steps && hand.target.gives === target.gives);
    return like ?? itemAt(hands, hands.push({ target, chances: this.runner.from(entered), more: [] }) - 1);
  }

  private withHit({ target, chances, more }: Hand, volley: number): Hand {
    return (more[volley] ??= {
      target,
      chances: this.runner.afterDice(itemAt(target.takes, volley), new Map([[1, chances]])),
      more: [],
    });
  }

  private endsOf(hand: Hand): Chances {
    if (hand.ends) return hand.ends;
    const { steps } = hand.target;
    const ends = new Map<State, number>();
    this.runner.states.spend(4 * VISIT);
    for (const [state, chance] of hand.chances)
      this.runner.states.pour(ends, this.runner.ofTarget({ steps, enter: (same) => same }, state), chance);
    return (hand.ends = ends);
  }
}

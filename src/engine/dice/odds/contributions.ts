import { itemAt, remembered } from '../../core/lists';
import type { Target } from '../procedure';
import { Counter, type State } from '../state';
import type { Distribution } from './distribution';
import type { Sums } from './hit-targets';
import { addChance, type Chances, type States, VISIT } from './states';

/** What one way of ending adds to the outer counters. */
interface Contribution {
  readonly amounts: readonly (readonly [Counter, number])[];
  /** Where it takes each numbered state, once that has been asked. */
  readonly leads: number[];
}

interface Weighted {
  readonly contribution: Contribution;
  readonly weight: number;
}

/** The part of what a target gives that lands in the state. */
export function toCounters({ gives }: Target, states: States): (readonly [Counter, (inner: State) => number])[] {
  return gives.flatMap(([to, read]) => {
    const counter = to === states.tracked ? states.tally : to;
    return counter instanceof Counter ? [[counter, read] as const] : [];
  });
}

/** Adds what targets give to one outer state. A sum is the chance of each state reached, by the order of reaching it. */
export class Contributions implements Sums {
  private readonly numbers = new Map<State, number>();
  private readonly numbered: State[] = [];
  private readonly contributions = new Map<string, Contribution>();
  private readonly ofTargets = new Map<Target['gives'], Map<Chances, Weighted[]>>();

  constructor(
    private readonly states: States,
    outer: State,
  ) {
    this.numberOf(outer);
  }

  with(sum: Distribution, target: Target, ends: Chances): Distribution {
    const contributions = this.ofTargets.get(target.gives)?.get(ends) ?? this.contributionsOf(target, ends);
    this.states.spend(sum.length * contributions.length);
    const next = sum.slice().fill(0);
    for (const { contribution, weight } of contributions) {
      const { leads } = contribution;
      while (leads.length < sum.length) leads.push(-1);
      for (let from = 0; from < sum.length; from++) {
        const chance = sum[from] ?? 0;
        if (chance === 0) continue;
        let to = leads[from] ?? -1;
        if (to < 0) to = leads[from] = this.numberAfter(contribution, from);
        while (next.length <= to) next.push(0);
        next[to] = (next[to] ?? 0) + chance * weight;
      }
    }
    return next;
  }

  chancesOf(sum: Distribution): Chances {
    return new Map(sum.flatMap((chance, number) => (chance > 0 ? [[itemAt(this.numbered, number), chance]] : [])));
  }

  private contributionsOf(target: Target, ends: Chances): Weighted[] {
    this.states.spend(ends.size * 2 * VISIT);
    const counted = toCounters(target, this.states);
    const weights = new Map<Contribution, number>();
    for (const [inner, chance] of ends) {
      const amounts = counted.map(([counter, read]) => [counter, read(inner)] as const);
      const key = amounts.map(([counter, amount]) => `${this.states.counters.all.indexOf(counter)}+${amount}`).join();
      addChance(
        weights,
        remembered(this.contributions, key, () => ({ amounts, leads: [] })),
        chance,
      );
    }
    const contributions = [...weights].map(([contribution, weight]) => ({ contribution, weight }));
    remembered(this.ofTargets, target.gives, () => new Map<Chances, Weighted[]>()).set(ends, contributions);
    return contributions;
  }

  private numberAfter({ amounts }: Contribution, from: number): number {
    this.states.spend(VISIT);
    const given = amounts.reduce((state, [counter, amount]) => counter.add(state, amount), itemAt(this.numbered, from));
    return this.numberOf(this.states.one(given));
  }

  private numberOf(state: State): number {
    return remembered(this.numbers, state, () => this.numbered.push(state) - 1);
  }
}

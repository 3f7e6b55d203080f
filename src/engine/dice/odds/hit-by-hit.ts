import { itemAt, listOf, sum } from '../../core/lists';
import type { Recipient } from '../procedure';
import type { State } from '../state';
import type { Distribution } from './distribution';
import type { TargetAdder, HitTarget, HitTargets } from './hit-targets';
import { VISIT } from './states';

interface Allocation {
  readonly targets: readonly Recipient[];
  readonly outer: State;
  /** By volley: the chance of each number of hits. */
  readonly hits: readonly Distribution[];
}

/**
 * An allocation worked out hit by hit, over the states of all its targets together. The cost multiplies with each
 * target, but only adds up over the volleys.
 *
 * An entry's index has a digit for each target's state, beginning with the target that takes the next hit. A hit moves
 * the first digit to the end. Where the targets are unlike, there is a block of entries for each whose turn it can be.
 */
export class HitByHit {
  private readonly block: number;
  private readonly digitOf: ReadonlyMap<State, number>;
  private readonly chances: Float64Array;

  /** False if it would cost more than `most`. */
  static within(most: number, allocation: Allocation, cache: HitTargets): HitByHit | false {
    const { targets, outer, hits } = allocation;
    const dice = sum(hits, ({ length }) => length - 1);
    const kinds = new Set(targets.map((target) => cache.of(target, outer).target));
    const turns = kinds.size === 1 ? 1 : targets.length;
    const costOf = (digits: number): number => turns * digits ** targets.length * (2 * dice + VISIT);
    const found = new Set(targets.map(({ enter }) => cache.states.one(enter(outer))));
    for (let round = 0, seen = 0; round < dice / targets.length && costOf(found.size) <= most; round++) {
      const fresh = [...found].slice(seen).flatMap((state) => [...kinds].map((kind) => cache.of(kind, state)));
      seen = found.size;
      for (const struck of fresh)
        hits.forEach((_, volley) => cache.withHit(struck, volley).chances.forEach((_, state) => found.add(state)));
    }
    if (costOf(found.size) > most) return false;
    cache.states.spend(costOf(found.size));
    return new HitByHit(allocation, cache, [...found], turns);
  }

  private constructor(
    private readonly allocation: Allocation,
    private readonly cache: HitTargets,
    private readonly digits: readonly State[],
    private readonly turns: number,
  ) {
    const { targets, outer, hits } = allocation;
    this.block = digits.length ** targets.length;
    this.digitOf = new Map(digits.map((state, digit) => [state, digit]));
    const first = (index: number, { enter }: Recipient): number =>
      index * digits.length + digits.indexOf(cache.states.one(enter(outer)));
    const start = new Float64Array(turns * this.block);
    start[targets.reduce(first, 0)] = 1;
    this.chances = hits.reduce((before, some, volley) => this.afterVolley(before, some, volley), start);
  }

  sum(adder: TargetAdder): Distribution {
    const { digits, chances, allocation } = this;
    const byTurn = allocation.targets.map((_, turn) => this.targetsAt(turn));
    const from = (turn: number, place: number, index: number): Distribution => {
      if (place === byTurn.length) return chances[index] ? [chances[index]] : [];
      return itemAt(byTurn, (turn + place) % byTurn.length).reduce((total: number[], struck, digit) => {
        const rest = from(turn, place + 1, index * digits.length + digit);
        return rest.length > 0 ? adder.mixed(total, adder.with(rest, struck), 1) : total;
      }, []);
    };
    return listOf(this.turns, (turn) => from(turn, 0, turn)).reduce(
      (total: number[], part) => adder.mixed(total, part, 1),
      [],
    );
  }

  private targetsAt(turn: number): HitTarget[] {
    return this.digits.map((state) => this.cache.of(itemAt(this.allocation.targets, turn), state));
  }

  /** Covers every number of hits in one pass, by Horner's rule: the more hits a case takes, the earlier it is added. */
  private afterVolley(before: Float64Array, hits: Distribution, volley: number): Float64Array<ArrayBuffer> {
    const { digits, block, turns } = this;
    const { length: base } = digits;
    const others = block / base;
    const moves = listOf(turns, (turn) =>
      this.targetsAt(turn).flatMap((struck, digit) =>
        [...this.cache.withHit(struck, volley).chances].flatMap(([state, chance]) => {
          const last = this.digitOf.get(state);
          // A state with no digit needs more hits than any target can take, so it is left out.
          if (last === undefined) return [];
          return { from: turn * block + digit * others, to: ((turn + 1) % turns) * block + last, chance };
        }),
      ),
    ).flat();
    let [now, next] = [new Float64Array(before.length), new Float64Array(before.length)];
    for (const weight of hits.toReversed()) {
      for (let index = 0; index < before.length; index++) next[index] = (before[index] ?? 0) * weight;
      for (const { from, to, chance } of moves) {
        for (let rest = 0, at = to; rest < others; rest++, at += base)
          next[at] = (next[at] ?? 0) + (now[from + rest] ?? 0) * chance;
      }
      [now, next] = [next, now];
    }
    return now;
  }
}

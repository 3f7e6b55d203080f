import { itemAt, listOf, sum } from '../../core/lists';
import type { Recipient } from '../procedure';
import type { State } from '../state';
import type { Distribution } from './distribution';
import type { Adding, Hand, Hands } from './hands';
import { VISIT } from './states';

interface Seating {
  readonly targets: readonly Recipient[];
  readonly outer: State;
  /** By volley: the chance of each number of hits. */
  readonly hits: readonly Distribution[];
}

/**
 * A deal worked out hit by hit, over the states of all its targets together. The cost multiplies with each target, but
 * only adds up over the volleys.
 *
 * An entry's index has a digit for each target's state, beginning with the target that takes the next hit. A hit moves
 * the first digit to the end. Where the targets are unlike, there is a block of entries for each whose turn it can be.
 */
export class Ring {
  private readonly block: number;
  private readonly digitOf: ReadonlyMap<State, number>;
  private readonly chances: Float64Array;

  /** False if it would cost more than `most`. */
  static within(most: number, seating: Seating, hands: Hands): Ring | false {
    const { targets, outer, hits } = seating;
    const dice = sum(hits, ({ length }) => length - 1);
    const kinds = new Set(targets.map((target) => hands.of(target, outer).target));
    const turns = kinds.size === 1 ? 1 : targets.length;
    const costOf = (digits: number): number => turns * digits ** targets.length * (2 * dice + VISIT);
    const found = new Set(targets.map(({ enter }) => hands.states.one(enter(outer))));
    for (let round = 0, seen = 0; round < dice / targets.length && costOf(found.size) <= most; round++) {
      const fresh = [...found].slice(seen).flatMap((state) => [...kinds].map((kind) => hands.of(kind, state)));
      seen = found.size;
      for (const hand of fresh)
        hits.forEach((_, volley) => hands.withHit(hand, volley).chances.forEach((_, state) => found.add(state)));
    }
    if (costOf(found.size) > most) return false;
    hands.states.spend(costOf(found.size));
    return new Ring(seating, hands, [...found], turns);
  }

  private constructor(
    private readonly seating: Seating,
    private readonly hands: Hands,
    private readonly digits: readonly State[],
    private readonly turns: number,
  ) {
    const { targets, outer, hits } = seating;
    this.block = digits.length ** targets.length;
    this.digitOf = new Map(digits.map((state, digit) => [state, digit]));
    const first = (index: number, { enter }: Recipient): number =>
      index * digits.length + digits.indexOf(hands.states.one(enter(outer)));
    const start = new Float64Array(turns * this.block);
    start[targets.reduce(first, 0)] = 1;
    this.chances = hits.reduce((before, some, volley) => this.afterVolley(before, some, volley), start);
  }

  sum(adding: Adding): Distribution {
    const { digits, chances, seating } = this;
    const byTurn = seating.targets.map((_, turn) => this.handsAt(turn));
    const from = (turn: number, place: number, index: number): Distribution => {
      if (place === byTurn.length) return chances[index] ? [chances[index]] : [];
      return itemAt(byTurn, (turn + place) % byTurn.length).reduce((total: number[], hand, digit) => {
        const rest = from(turn, place + 1, index * digits.length + digit);
        return rest.length > 0 ? adding.mixed(total, adding.with(rest, hand), 1) : total;
      }, []);
    };
    return listOf(this.turns, (turn) => from(turn, 0, turn)).reduce(
      (total: number[], part) => adding.mixed(total, part, 1),
      [],
    );
  }

  private handsAt(turn: number): Hand[] {
    return this.digits.map((state) => this.hands.of(itemAt(this.seating.targets, turn), state));
  }

  /** Horner's rule: what is to take more hits joins in earlier. */
  private afterVolley(before: Float64Array, hits: Distribution, volley: number): Float64Array<ArrayBuffer> {
    const { digits, block, turns } = this;
    const { length: base } = digits;
    const others = block / base;
    const moves = listOf(turns, (turn) =>
      this.handsAt(turn).flatMap((hand, digit) =>
        [...this.hands.withHit(hand, volley).chances].flatMap(([state, chance]) => {
          const last = this.digitOf.get(state);
          // A state that is no digit is more hits away than any target can take.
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

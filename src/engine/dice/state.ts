import { clamp } from '../core/lists';

/** All that a procedure remembers between rolls: one small whole number for each counter. Read it through a Counter. */
export type State = readonly number[];

/** A whole number from 0 to its ceiling. The odds grow with the values that counters take together, so keep them few. */
export class Counter {
  constructor(
    private readonly index: number,
    readonly ceiling: number,
  ) {}

  readonly of = (state: State): number => state[this.index] ?? 0;

  /** The value is clamped between 0 and the ceiling. */
  set(state: State, value: number): State {
    const held = clamp(value, 0, this.ceiling);
    if (held === state[this.index]) return state;
    const changed = state.slice();
    changed[this.index] = held;
    return changed;
  }

  add(state: State, amount = 1): State {
    return this.set(state, this.of(state) + amount);
  }

  /** `onto`, with these counters as they are in `source`. */
  static copied(counters: readonly Counter[], source: State, onto: State): State {
    const changed = onto.slice();
    for (const { index } of counters) changed[index] = source[index] ?? 0;
    return changed;
  }
}

/** The counters of one plan. A rule that adds a step may add its own. */
export class Counters {
  readonly all: Counter[] = [];
  private readonly values: number[] = [];

  add(ceiling: number, start = 0): Counter {
    if (!Number.isInteger(ceiling) || !Number.isInteger(start)) throw new RangeError('A counter holds whole numbers');
    // Counters that can only be 0 share one place, since every visit to a state pays for its width.
    const zero = ceiling === 0 && this.all.find((counter) => counter.ceiling === 0);
    if (zero) return zero;
    const counter = new Counter(this.all.length, ceiling);
    this.all.push(counter);
    this.values.push(clamp(start, 0, ceiling));
    return counter;
  }

  get start(): State {
    return this.values;
  }
}

export interface Score {
  readonly total: Total;
  readonly amount: number;
}

/** A running total that no later step reads, such as hits. It is kept beside the state, and so costs the odds little. */
export class Total {
  /** `decidedBy`, if given, lists every counter that bears on what is scored: its odds can then forget the others. */
  constructor(readonly decidedBy?: readonly Counter[]) {}

  /** `amount` is a whole number, 0 or more. */
  plus(amount = 1): Score {
    return { total: this, amount };
  }

  /** A gauge that is worked out from this total alone. */
  as(read: (total: number) => number): Gauge {
    return { total: this, read };
  }
}

/** Something measured when a procedure ends: read from the last state, or from one total. */
export type Gauge =
  ((state: State) => number) | Total | { readonly total: Total; readonly read: (total: number) => number };

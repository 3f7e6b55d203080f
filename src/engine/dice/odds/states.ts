import type { Work } from '../../core/work';
import type { Effect } from '../path';
import { Counter, type Counters, type State, type Total } from '../state';

/** The chance of each state. Keys come from `States.one`, and a map is never changed once it has been handed on. */
export type Chances = ReadonlyMap<State, number>;

export function addChance<K>(chances: Map<K, number>, key: K, chance: number): void {
  chances.set(key, (chances.get(key) ?? 0) + chance);
}

/** What it costs, in units of work, to ask game code about a state and file the answer. */
export const VISIT = 30;
const MANY_STATES = 10_000;
const HIGHEST_TOTAL = 2 ** 20;

/** The hash is under 2³⁰, so a Map keys it unboxed. Zeros are skipped, as a state may leave off its last ones. */
function hashOf(state: State): number {
  let hash = 0;
  for (let index = 0; index < state.length; index++) {
    const value = state[index] ?? 0;
    if (value !== 0) hash = Math.imul(hash ^ (hash >>> 15) ^ (value + (index << 21)), 0x9e3779b1);
  }
  return hash >>> 2;
}

function areSame(one: State, other: State): boolean {
  for (let index = Math.max(one.length, other.length) - 1; index >= 0; index--)
    if ((one[index] ?? 0) !== (other[index] ?? 0)) return false;
  return true;
}

/** Keeps one copy of each state, so that states can be told apart by identity. */
export class States {
  /** Holds the tracked total, in a place of its own after the plan's counters. */
  readonly tally: Counter;
  private readonly forgotten: readonly Counter[];
  /** Each state is filed under its hash or, if that is taken, under the first free number after it. */
  private readonly known = new Map<number, State>();

  /** A `tracked` total is carried in the state, for the rare plan where it cannot be worked out apart. */
  constructor(
    readonly counters: Counters,
    private readonly work: Work,
    readonly tracked?: Total,
  ) {
    this.tally = new Counter(counters.all.length, tracked ? HIGHEST_TOTAL : 0);
    this.forgotten = counters.all.filter((counter) => tracked?.decidedBy?.includes(counter) === false);
  }

  spend(units: number): void {
    this.work.spend(units, 'working out the odds (a ruling and its dice can be had without them)');
  }

  get left(): number {
    return this.work.budget - this.work.spent;
  }

  one(given: State): State {
    const { forgotten } = this;
    const state = forgotten.length > 0 ? forgotten.reduce((rest, counter) => counter.set(rest, 0), given) : given;
    this.spend(state.length);
    let key = hashOf(state);
    for (let known = this.known.get(key); known; known = this.known.get(++key)) {
      if (areSame(known, state)) return known;
      this.spend(VISIT);
    }
    // Among many states, each further one costs more: in memory that is not cached, and in collecting garbage.
    this.spend((this.known.size < MANY_STATES ? 2 : 5) * VISIT);
    this.known.set(key, state);
    return state;
  }

  after(state: State, effects: readonly Effect[]): State {
    let changed = state;
    for (const { change, scores } of effects) {
      if (change) changed = change(changed);
      if (!this.tracked) continue;
      for (const { total, amount } of scores) if (total === this.tracked) changed = this.tally.add(changed, amount);
    }
    return changed === state ? state : this.one(changed);
  }

  map(from: Chances, change: (state: State) => State): Chances {
    this.spend(from.size * VISIT);
    const to = new Map<State, number>();
    for (const [state, chance] of from) {
      const changed = change(state);
      addChance(to, changed === state ? state : this.one(changed), chance);
    }
    return to;
  }

  /** Splits the chances by something read from each state. */
  split<K>(from: Chances, keyOf: (state: State) => K): Map<K, Chances> {
    this.spend(from.size * VISIT);
    const parts = new Map<K, Map<State, number>>();
    for (const [state, chance] of from) {
      const key = keyOf(state);
      const part = parts.get(key);
      if (part) part.set(state, chance);
      else parts.set(key, new Map<State, number>().set(state, chance));
    }
    return parts;
  }

  /** Adds `weight` times `part` to `total`. */
  addWeighted(total: Map<State, number>, part: Chances, weight = 1): void {
    this.spend((part.size * VISIT) / 3);
    for (const [state, chance] of part) addChance(total, state, chance * weight);
  }
}

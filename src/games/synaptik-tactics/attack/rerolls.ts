import { change, type Counter, type Counters, type Path, spending, type State, type Step } from '../../../engine/dice';

/** A limited number of rerolls, shared by every handful of one attack. */
export class Rerolls {
  readonly counters: readonly Counter[];
  private readonly left: Counter;
  private readonly owed: Counter;

  constructor(
    counters: Counters,
    readonly limit: number,
  ) {
    this.left = counters.add(limit, limit);
    this.owed = counters.add(limit);
    this.counters = [this.left, this.owed];
  }

  /** A failed die takes a reroll, if one is left. */
  readonly claim = (state: State): State => (this.left.of(state) > 0 ? this.owed.add(this.left.add(state, -1)) : state);

  /** Gives back the rerolls that turn out not to be needed. */
  release(state: State): State {
    return this.owed.set(this.left.add(state, this.owed.of(state)), 0);
  }

  /** After the last handful, what is left is forgotten. */
  roll(die: Path, isLast: boolean): Step[] {
    return [spending(this.owed, die), ...(isLast ? [change((state) => this.left.set(state, 0))] : [])];
  }
}

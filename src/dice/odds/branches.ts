import { itemAt, remembered } from '../../core/lists';
import type { Path } from '../path';
import { type Answers, branchOf, countAt, dieAt, type Pool, type Step } from '../procedure';
import type { Apart, Deal, Spread, Target } from '../procedure';
import { Counter, type State } from '../state';
import { Dealer, type Sums } from './dealer';
import { addChance, type Chances, type States, VISIT } from './states';
import { type Ending, endingsOf, Transitions } from './transitions';

/** From this many dice, listing a long path's endings once is cheaper than taking it apart for each die. */
const MANY_DICE = 16;
const MOST_ENDINGS_OF_MANY_DICE = 96;

/** Follows every branch of a procedure at once: the chance of each state before a step gives the chances after it. */
export class Branches {
  private readonly endings = new Map<Path, Ending[] | undefined>();
  private readonly longEndings = new Map<Path, Ending[] | undefined>();
  private readonly transitions = new Map<Path, Transitions>();
  private readonly done = new Map<Step, Map<Chances, Chances>>();
  private readonly targetsDone = new Map<readonly Step[], Map<State, Chances>>();

  readonly dealer: Dealer = new Dealer(this);

  constructor(
    readonly states: States,
    readonly answers: Answers,
  ) {}

  from(state: State): Chances {
    return new Map([[this.states.one(state), 1]]);
  }

  /** Remembered, so that several gauges share the steps that they have in common. */
  after(steps: readonly Step[], from: Chances): Chances {
    let chances = from;
    for (const step of steps) {
      const done = remembered(this.done, step, () => new Map<Chances, Chances>());
      chances = remembered(done, chances, (before) => this.afterStep(step, before));
    }
    return chances;
  }

  /** How one target of a spread ends up. */
  ofTarget({ steps, enter }: Pick<Target, 'steps' | 'enter'>, outer: State): Chances {
    const done = remembered(this.targetsDone, steps, () => new Map<State, Chances>());
    return remembered(done, this.states.one(enter(outer)), (start) => this.after(steps, this.from(start)));
  }

  /** The states that reach a pool, by the path that their dice take and then by how many they roll. */
  handfuls(pool: Pool, from: Chances): [Path, ReadonlyMap<number, Chances>][] {
    const { die, count, spends } = pool;
    if (spends && die.kind !== 'varying') {
      const emptied = (part: Chances): Chances => this.states.map(part, (state) => spends.set(state, 0));
      return [[die, new Map([...this.states.split(from, spends.of)].map(([dice, part]) => [dice, emptied(part)]))]];
    }
    const byDie =
      die.kind === 'varying' ? this.states.split(from, (state) => dieAt(pool, state)) : [[die, from] as const];
    return [...byDie].map(([path, part]) => [
      path,
      typeof count === 'number' ? new Map([[count, part]]) : this.states.split(part, (state) => countAt(pool, state)),
    ]);
  }

  private afterStep(step: Step, from: Chances): Chances {
    switch (step.kind) {
      case 'note':
        return from;
      case 'change':
        return this.states.map(from, step.change);
      case 'choice':
        return this.after(branchOf(step, this.answers), from);
      case 'when':
        return this.merged(
          [...this.states.split(from, step.holds)].map(([holds, part]) =>
            holds ? this.after(step.steps, part) : part,
          ),
        );
      case 'apart':
        return this.afterApart(step, from);
      case 'pool':
        return this.merged(this.handfuls(step, from).map(([die, byCount]) => this.afterDice(die, byCount)));
      case 'spread':
      case 'deal':
        return this.afterSpread(step, from);
    }
  }

  private afterApart({ own, steps, then }: Apart, from: Chances): Chances {
    const { states } = this;
    if (states.tracked || from.size === 1) return this.after([...steps, then], from);
    const copied = (source: State, onto: State): State =>
      own.reduce((state, counter) => counter.set(state, counter.of(source)), onto);
    const { start } = states.counters;
    // Many starts meet in the same end, so chances are added up as plain numbers before game code is asked anything.
    const rests = new Map<State, number>();
    const placeOf = (state: State): number => remembered(rests, states.one(copied(start, state)), () => rests.size);
    const parts = [...states.split(from, (state) => states.one(copied(state, start)))].map(([seen, part]) => ({
      ends: this.after(steps, this.from(seen)),
      weights: [...part].map(([state, weight]) => ({ place: placeOf(state), weight })),
    }));
    const sums = new Map<State, Float64Array>();
    for (const { ends, weights } of parts) {
      states.spend(ends.size * (weights.length + VISIT / 3));
      for (const [end, chance] of ends) {
        if (!sums.has(end)) states.spend(rests.size);
        const sum = remembered(sums, end, () => new Float64Array(rests.size));
        for (const { place, weight } of weights) sum[place] = (sum[place] ?? 0) + weight * chance;
      }
    }
    const total = new Map<State, number>();
    const listed = [...rests.keys()];
    for (const [end, sum] of sums) {
      sum.forEach((chance, place) => {
        if (chance === 0) return;
        states.spend(VISIT);
        addChance(total, states.one(then.change(copied(end, itemAt(listed, place)))), chance);
      });
    }
    return total;
  }

  afterDice(die: Path, byCount: ReadonlyMap<number, Chances>): Chances {
    const endings =
      endingsOf(die, this.endings) ??
      (Math.max(...byCount.keys()) >= MANY_DICE
        ? endingsOf(die, this.longEndings, MOST_ENDINGS_OF_MANY_DICE)
        : undefined);
    if (endings) return remembered(this.transitions, die, () => new Transitions(endings, this.states)).roll(byCount);
    let chances: Chances = new Map();
    for (let left = Math.max(...byCount.keys()); left >= 0; left--) {
      const joining = byCount.get(left);
      if (joining) chances = this.merged([chances, joining]);
      if (left > 0) chances = this.afterLongPath(die, chances);
    }
    return chances;
  }

  /** A path with too many endings to list is taken apart, and all the states are carried through each part. */
  private afterLongPath(path: Path, from: Chances): Chances {
    const through = (part: Path, count: number, chances: Chances): Chances =>
      this.afterDice(part, new Map([[count, chances]]));
    if (path.kind === 'stage') {
      const total = new Map<State, number>();
      for (const branch of path.branches) this.states.pour(total, through(branch.path, 1, from), branch.chance);
      return total;
    }
    const { parts, repeats } = path.kind === 'chain' ? path : { parts: [path], repeats: 1 };
    return parts.reduce((chances, part) => through(part, repeats, chances), from);
  }

  private afterSpread(step: Spread | Deal, from: Chances): Chances {
    const { states } = this;
    const counted = ({ gives }: Target): { counter: Counter; read: (inner: State) => number }[] =>
      gives.flatMap(([to, read]) => {
        const counter = to === states.tracked ? states.tally : to;
        return counter instanceof Counter ? [{ counter, read }] : [];
      });
    const giving = step.targets.filter((target) => counted(target).length > 0);
    if (giving.length === 0) return from;
    const sums: Sums<Chances> = {
      with(chances, target, ends) {
        const gives = counted(target);
        const next = new Map<State, number>();
        for (const [inner, chance] of ends) {
          const given = (state: State): State =>
            gives.reduce((sum, { counter, read }) => counter.add(sum, read(inner)), state);
          states.pour(next, states.map(chances, given), chance);
        }
        return next;
      },
      mixed(chances, part, weight) {
        const next = new Map(chances);
        states.pour(next, part, weight);
        return next;
      },
    };
    const total = new Map<State, number>();
    for (const [outer, weight] of from) {
      const start = this.from(outer);
      const after =
        step.kind === 'deal'
          ? this.dealer.sum(step, outer, start, sums)
          : giving.reduce((chances, target) => sums.with(chances, target, this.ofTarget(target, outer)), start);
      states.pour(total, after, weight);
    }
    return total;
  }

  private merged(parts: readonly Chances[]): Chances {
    if (parts.length === 1 && parts[0]) return parts[0];
    const total = new Map<State, number>();
    for (const part of parts) this.states.pour(total, part);
    return total;
  }
}

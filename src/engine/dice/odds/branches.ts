import { itemAt, remembered } from '../../core/lists';
import type { Path } from '../path';
import { type Answers, branchOf, countAt, dieAt, type Pool, type Step } from '../procedure';
import type { Isolated, HitAllocation, SumThenRoll, PerTarget, Target } from '../procedure';
import { Counter, type State } from '../state';
import { AllocationOdds } from './allocation';
import { addInto, type Distribution, ZERO } from './distribution';
import { toCounters, Contributions } from './contributions';
import { HitTargets } from './hit-targets';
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
  private readonly certain = new Map<State, Chances>();
  private readonly allocations = new Map<HitAllocation, Map<State, AllocationOdds>>();
  private cache?: HitTargets;

  constructor(
    readonly states: States,
    readonly answers: Answers,
  ) {}

  /** A certain state. It gives the same object each time, because `after` remembers its results by identity. */
  from(state: State): Chances {
    return remembered(this.certain, this.states.one(state), (one) => new Map([[one, 1]]));
  }

  /** Results are remembered, so that several gauges share the steps that they have in common. */
  after(steps: readonly Step[], from: Chances): Chances {
    let chances = from;
    for (const step of steps) {
      const done = remembered(this.done, step, () => new Map<Chances, Chances>());
      chances = remembered(done, chances, (before) => this.afterStep(step, before));
    }
    return chances;
  }

  /** The chance of each last state of one target in a `perTarget` step. */
  ofTarget({ steps, enter }: Target, outer: State): Chances {
    return this.after(steps, this.from(enter(outer)));
  }

  allocationOddsOf(allocation: HitAllocation, outer: State): AllocationOdds {
    const cache = (this.cache ??= new HitTargets(this, this.states));
    const allocations = remembered(this.allocations, allocation, () => new Map<State, AllocationOdds>());
    return remembered(allocations, outer, () => new AllocationOdds(allocation, outer, cache));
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
      case 'isolated':
        return this.afterIsolated(step, from);
      case 'sumThenRoll':
        return this.afterSumThenRoll(step, from);
      case 'pool':
        return this.merged(this.handfuls(step, from).map(([die, byCount]) => this.afterDice(die, byCount)));
      case 'perTarget':
      case 'hitAllocation':
        return this.afterTargets(step, from);
    }
  }

  private afterIsolated({ own, steps, then }: Isolated, from: Chances): Chances {
    const { states } = this;
    if (states.tracked || from.size === 1) return this.after([...steps, then], from);
    const copied = (source: State, onto: State): State => Counter.copied(own, source, onto);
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

  private afterSumThenRoll(step: SumThenRoll, from: Chances): Chances {
    const { points, gathering, ifAny, kept = Number, die, steps } = step;
    const { states } = this;
    if (states.tracked) return this.after(steps, from);
    const total = new Map<State, number>();
    const sizes: number[] = [];
    for (const [state, chance] of this.after([gathering], this.from(states.counters.start))) {
      if (points.of(state) === 0) states.addWeighted(total, from, chance);
      else addInto(sizes, ZERO, chance, kept(points.of(state)));
    }
    if (sizes.length > 0) states.addWeighted(total, this.afterSome(die, sizes, this.after(ifAny?.steps ?? [], from)));
    return total;
  }

  /** `sizes` is the chance of each number of dice, which is the same for every state. */
  private afterSome(die: Path, sizes: Distribution, from: Chances): Chances {
    const transitions = this.transitionsOf(die, sizes.length - 1);
    if (transitions) return transitions.rollSome(sizes, from);
    const total = new Map<State, number>();
    sizes.reduce((before, chance, count) => {
      const chances = count > 0 ? this.afterLongPath(die, before) : before;
      if (chance > 0) this.states.addWeighted(total, chances, chance);
      return chances;
    }, from);
    return total;
  }

  afterDice(die: Path, byCount: ReadonlyMap<number, Chances>): Chances {
    const transitions = this.transitionsOf(die, Math.max(...byCount.keys()));
    if (transitions) return transitions.roll(byCount);
    let chances: Chances = new Map();
    for (let left = Math.max(...byCount.keys()); left >= 0; left--) {
      const joining = byCount.get(left);
      if (joining) chances = this.merged([chances, joining]);
      if (left > 0) chances = this.afterLongPath(die, chances);
    }
    return chances;
  }

  private transitionsOf(die: Path, mostDice: number): Transitions | undefined {
    const endings =
      endingsOf(die, this.endings) ??
      (mostDice >= MANY_DICE ? endingsOf(die, this.longEndings, MOST_ENDINGS_OF_MANY_DICE) : undefined);
    return endings && remembered(this.transitions, die, () => new Transitions(endings, this.states));
  }

  /** A path with too many endings to list is taken apart, and all the states are carried through each part. */
  private afterLongPath(path: Path, from: Chances): Chances {
    const through = (part: Path, count: number, chances: Chances): Chances =>
      this.afterDice(part, new Map([[count, chances]]));
    if (path.kind === 'stage') {
      const total = new Map<State, number>();
      for (const branch of path.branches) this.states.addWeighted(total, through(branch.path, 1, from), branch.chance);
      return total;
    }
    const { parts, repeats } = path.kind === 'chain' ? path : { parts: [path], repeats: 1 };
    return parts.reduce((chances, part) => through(part, repeats, chances), from);
  }

  private afterTargets(step: PerTarget | HitAllocation, from: Chances): Chances {
    const { states } = this;
    const giving = step.targets.filter((target) => toCounters(target, states).length > 0);
    if (giving.length === 0) return from;
    const total = new Map<State, number>();
    for (const [outer, weight] of from) {
      const contributions = new Contributions(states, outer);
      const sum =
        step.kind === 'hitAllocation'
          ? this.allocationOddsOf(step, outer).sum(contributions)
          : giving.reduce((soFar, target) => contributions.with(soFar, target, this.ofTarget(target, outer)), ZERO);
      states.addWeighted(total, contributions.chancesOf(sum), weight);
    }
    return total;
  }

  private merged(parts: readonly Chances[]): Chances {
    if (parts.length === 1 && parts[0]) return parts[0];
    const total = new Map<State, number>();
    for (const part of parts) this.states.addWeighted(total, part);
    return total;
  }
}

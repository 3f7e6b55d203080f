import { groupBy, itemAt, listOf } from '../../core/lists';
import type { Work } from '../../core/work';
import { check, type Effect, effect, type Path, type Stage } from '../path';
import { type Answers, branchOf, type Choice, countAt, dieAt, type Procedure } from '../procedure';
import type { HitAllocation, Step, Target } from '../procedure';
import { Counter, type Gauge, type State, Total } from '../state';
import type { DiceSource, Handful } from './dice-source';

/** What the players must supply before the ruling can go on. */
export type Owed = { readonly handful: Handful } | { readonly choice: Choice };

/** An effect as it was applied. It tells a game what the counters do not keep, such as which member took which hit. */
export interface Applied {
  readonly effect: Effect;
  readonly before: State;
  readonly after: State;
  readonly target?: Target;
}

/** How a procedure ended. */
export interface Outcome {
  readonly state: State;
  readonly trail: readonly Applied[];
  /** The last state of each target whose step was reached. */
  readonly targets: ReadonlyMap<Target, State>;
  /** The answer taken at each choice that was reached. */
  readonly answers: Answers;
  read(gauge: Gauge): number;
}

/** The whole ruling, or one of several targets. Lanes go through their steps side by side. */
export interface Lane {
  state: State;
  readonly target?: Target;
}

/** One die's way along its path, filled in as the handfuls are thrown. */
interface Trace {
  readonly path: Path;
  readonly lane: Lane;
  /** Which die of the pool it began as. */
  readonly die: number;
  further: readonly Trace[];
}

/** Dice of one lane that take one path. */
export type Dice = readonly [lane: Lane, path: Path, count: number];

interface Waiting {
  readonly trace: Trace;
  readonly stage: Stage;
}

const COST_OF_A_DIE = 70;

function handfulOf(waiting: readonly Waiting[]): Handful {
  const { stage: first, trace } = itemAt(waiting, 0);
  const lanes = new Set(waiting.map((each) => each.trace.lane));
  const isLike = (lane: Lane): boolean => lane.state.every((value, index) => value === trace.lane.state[index]);
  return {
    roll: first.roll,
    stages: waiting.map(({ stage }) => stage),
    alike:
      waiting.every(({ stage }) => stage === first) &&
      (lanes.size === 1 || (lanes.size === waiting.length && [...lanes].every(isLike))),
    mixed: [...lanes].some(({ target }) => target?.kind !== trace.lane.target?.kind),
    owners: trace.lane.target && waiting.map((each) => each.trace.lane.target?.name ?? ''),
  };
}

/** Follows one branch of a procedure, a handful of dice at a time, as players do. */
export class Playthrough {
  readonly trail: Applied[] = [];
  readonly targets = new Map<Target, State>();
  readonly answers = new Map<string, string>();
  private readonly totals = new Map<Total, number>();
  private readonly whole: Lane;

  constructor(
    private readonly procedure: Procedure,
    private readonly source: DiceSource,
    private readonly given: Answers,
    private readonly work: Work,
  ) {
    this.whole = { state: procedure.counters.start };
  }

  get state(): State {
    return this.whole.state;
  }

  read(gauge: Gauge): number {
    if (typeof gauge === 'function') return gauge(this.state);
    return gauge instanceof Total ? (this.totals.get(gauge) ?? 0) : gauge.read(this.read(gauge.total));
  }

  /** Stops at the first roll or choice that is still owed. */
  run(): Owed | undefined {
    return this.steps(this.procedure.steps, [this.whole]);
  }

  private steps(steps: readonly Step[], lanes: readonly Lane[]): Owed | undefined {
    for (const step of lanes.length > 0 ? steps : []) {
      const owed = this.step(step, lanes);
      if (owed) return owed;
    }
    return undefined;
  }

  private step(step: Step, lanes: readonly Lane[]): Owed | undefined {
    switch (step.kind) {
      case 'note':
        return undefined;
      case 'change':
        for (const lane of lanes) lane.state = step.change(lane.state);
        return undefined;
      case 'when':
        return this.steps(
          step.steps,
          lanes.filter((lane) => step.holds(lane.state)),
        );
      case 'isolated':
        return this.steps([...step.steps, step.then], lanes);
      case 'sumThenRoll':
        return this.steps(step.steps, lanes);
      case 'choice':
        if (!this.given.has(step.key) && this.source.seed === undefined) return { choice: step };
        this.answers.set(step.key, this.given.get(step.key) ?? step.byDefault);
        return this.steps(branchOf(step, this.given), lanes);
      case 'perTarget':
        return this.perTarget(step.targets, lanes);
      case 'hitAllocation':
        return this.allocate(step, lanes);
      case 'pool': {
        const dice = lanes.map((lane): Dice => [lane, dieAt(step, lane.state), countAt(step, lane.state)]);
        for (const lane of lanes) lane.state = step.spends?.set(lane.state, 0) ?? lane.state;
        return this.throw(dice);
      }
    }
  }

  private allocate({ volleys, targets, swap }: HitAllocation, lanes: readonly Lane[]): Owed | undefined {
    const met = (end: Effect): Applied[] => this.trail.filter((applied) => applied.effect === end);
    const hits = volleys.flatMap((volley, index) => met(volley).map(() => index));
    const swapped = effect();
    const owed = swap && hits.length > 0 ? this.throw([[itemAt(lanes, 0), check(swap.test, swapped), 1]]) : undefined;
    const order = swap && met(swapped).length > 0 ? swap.targets : targets;
    const share = (lane: Lane, place: number): Dice[] =>
      hits
        .filter((_, hit) => hit % order.length === place)
        .map((volley) => [lane, itemAt(itemAt(order, place).takes, volley), 1]);
    return owed ?? this.perTarget(order, lanes, share);
  }

  private perTarget(
    targets: readonly Target[],
    lanes: readonly Lane[],
    share?: (lane: Lane, place: number) => Dice[],
  ): Owed | undefined {
    const inner = lanes.flatMap((outer) =>
      targets.map((target) => ({ outer, target, state: target.enter(outer.state) })),
    );
    const owedForHits = share && this.throw(inner.flatMap(share));
    if (owedForHits) return owedForHits;
    for (const [steps, together] of groupBy(inner, ({ target }) => target.steps)) {
      const owed = this.steps(steps, together);
      if (owed) return owed;
    }
    for (const { outer, target, state } of inner) {
      this.targets.set(target, state);
      for (const [to, read] of target.gives) {
        if (to instanceof Counter) outer.state = to.add(outer.state, read(state));
        else this.score(outer, to, read(state));
      }
    }
    return undefined;
  }

  protected throw(pool: readonly Dice[]): Owed | undefined {
    let waiting: Waiting[] = [];
    const follow = (path: Path, lane: Lane, die: number): Trace => {
      this.work.spend(COST_OF_A_DIE, 'rolling the dice');
      const trace: Trace = { path, lane, die, further: [] };
      if (path.kind === 'stage') waiting.push({ trace, stage: path });
      if (path.kind === 'chain') {
        const { parts, repeats } = path;
        trace.further = listOf(parts.length * repeats, (index) =>
          follow(itemAt(parts, index % parts.length), lane, die),
        );
      }
      return trace;
    };

    const dice: Trace[] = [];
    for (const [lane, path, count] of pool) {
      for (let left = count; left > 0; left--) dice.push(follow(path, lane, dice.length));
    }
    while (waiting.length > 0) {
      // The deepest stage goes first, so that every die bound for a later roll has arrived before that is thrown.
      const { roll } = waiting.reduce((deepest, each) =>
        each.stage.depth > deepest.stage.depth ? each : deepest,
      ).stage;
      const now = waiting.filter(({ stage }) => stage.roll === roll).sort((a, b) => a.trace.die - b.trace.die);
      waiting = waiting.filter(({ stage }) => stage.roll !== roll);
      const handful = handfulOf(now);
      const thrown = this.source.throw(handful);
      if (!thrown) return { handful };
      now.forEach(({ trace }, index) => (trace.further = [follow(itemAt(thrown.paths, index), trace.lane, trace.die)]));
    }
    for (const trace of dice) this.applyAll(trace);
    return undefined;
  }

  private applyAll({ path, lane, further }: Trace): void {
    for (const trace of further) this.applyAll(trace);
    if (path.kind === 'effect') this.apply(path, lane);
  }

  protected apply(path: Effect, lane: Lane): void {
    const before = lane.state;
    lane.state = path.change?.(before) ?? before;
    for (const { total, amount } of path.scores) this.score(lane, total, amount);
    this.trail.push({ effect: path, before, after: lane.state, target: lane.target });
  }

  private score(lane: Lane, total: Total, amount: number): void {
    if (lane.target) throw new Error("A target's own steps may not score a total");
    this.totals.set(total, (this.totals.get(total) ?? 0) + amount);
  }
}

import { groupBy, itemAt, listOf } from '../../core/lists';
import type { Work } from '../../core/work';
import { check, type Effect, effect, type Path, type Stage } from '../path';
import { type Answers, branchOf, type Choice, countAt, dieAt, type Procedure } from '../procedure';
import type { HitAllocation, Step, Target } from '../procedure';
import { Counter, type Gauge, type State, Total } from '../state';
import type { Cup, Handful } from './cup';

/** What the players must supply before the ruling can go on. */
export type Owed = { readonly handful: Handful } | { readonly choice: Choice };

/** A fate as it fell. It lets a game tell what the counters do not keep, such as which member took which hit. */
export interface Fallen {
  readonly fate: Effect;
  readonly before: State;
  readonly after: State;
  readonly target?: Target;
}

/** How a procedure ended. */
export interface Outcome {
  readonly state: State;
  readonly trail: readonly Fallen[];
  /** The last state of each target whose spread was reached. */
  readonly targets: ReadonlyMap<Target, State>;
  /** The answer taken at each choice that was reached. */
  readonly answers: Answers;
  read(gauge: Gauge): number;
}

/** The whole ruling, or one target of a spread. Lanes go through their steps side by side. */
interface Lane {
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
type Dice = readonly [lane: Lane, path: Path, count: number];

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
    owners: trace.lane.target && waiting.map((each) => each.trace.lane.target?.name ?? ''),
  };
}

/** Follows one branch of a procedure, a handful of dice at a time, as players do. */
class Play {
  readonly trail: Fallen[] = [];
  readonly totals = new Map<Total, number>();
  readonly targets = new Map<Target, State>();
  readonly taken = new Map<string, string>();

  constructor(
    private readonly cup: Cup,
    private readonly answers: Answers,
    private readonly work: Work,
  ) {}

  steps(steps: readonly Step[], lanes: readonly Lane[]): Owed | undefined {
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
      case 'apart':
        return this.steps([...step.steps, step.then], lanes);
      case 'haul':
        return this.steps(step.steps, lanes);
      case 'choice':
        if (!this.answers.has(step.key) && this.cup.seed === undefined) return { choice: step };
        this.taken.set(step.key, this.answers.get(step.key) ?? step.byDefault);
        return this.steps(branchOf(step, this.answers), lanes);
      case 'spread':
        return this.spread(step.targets, lanes);
      case 'deal':
        return this.deal(step, lanes);
      case 'pool': {
        const dice = lanes.map((lane): Dice => [lane, dieAt(step, lane.state), countAt(step, lane.state)]);
        for (const lane of lanes) lane.state = step.spends?.set(lane.state, 0) ?? lane.state;
        return this.throw(dice);
      }
    }
  }

  private deal({ volleys, targets, swap }: HitAllocation, lanes: readonly Lane[]): Owed | undefined {
    const met = (end: Effect): Fallen[] => this.trail.filter((fallen) => fallen.fate === end);
    const hits = volleys.flatMap((volley, index) => met(volley).map(() => index));
    const swapped = effect();
    const owed = swap && hits.length > 0 ? this.throw([[itemAt(lanes, 0), check(swap.test, swapped), 1]]) : undefined;
    const order = swap && met(swapped).length > 0 ? swap.targets : targets;
    const share = (lane: Lane, place: number): Dice[] =>
      hits
        .filter((_, hit) => hit % order.length === place)
        .map((volley) => [lane, itemAt(itemAt(order, place).takes, volley), 1]);
    return owed ?? this.spread(order, lanes, share);
  }

  private spread(
    targets: readonly Target[],
    lanes: readonly Lane[],
    share?: (lane: Lane, place: number) => Dice[],
  ): Owed | undefined {
    const inner = lanes.flatMap((outer) =>
      targets.map((target) => ({ outer, target, state: target.enter(outer.state) })),
    );
    const dealt = share && this.throw(inner.flatMap(share));
    if (dealt) return dealt;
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

  private throw(pool: readonly Dice[]): Owed | undefined {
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
      const thrown = this.cup.throw(handful);
      if (!thrown) return { handful };
      now.forEach(({ trace }, index) => (trace.further = [follow(itemAt(thrown.paths, index), trace.lane, trace.die)]));
    }
    for (const trace of dice) this.fall(trace);
    return undefined;
  }

  private fall({ path, lane, further }: Trace): void {
    for (const trace of further) this.fall(trace);
    if (path.kind !== 'fate') return;
    const before = lane.state;
    lane.state = path.change?.(before) ?? before;
    for (const { total, amount } of path.scores) this.score(lane, total, amount);
    this.trail.push({ fate: path, before, after: lane.state, target: lane.target });
  }

  private score(lane: Lane, total: Total, amount: number): void {
    if (lane.target) throw new Error("A target's own steps may not score a total");
    this.totals.set(total, (this.totals.get(total) ?? 0) + amount);
  }
}

/** The seeded runner and the table-dice runner, which differ only in the cup. Stops at the first thing still owed. */
export function play({ counters, steps }: Procedure, cup: Cup, answers: Answers, work: Work): Owed | Outcome {
  const game = new Play(cup, answers, work);
  const whole: Lane = { state: counters.start };
  const owed = game.steps(steps, [whole]);
  if (owed) return owed;
  cup.refuseLeftovers();
  const read = (gauge: Gauge): number => {
    if (typeof gauge === 'function') return gauge(whole.state);
    return gauge instanceof Total ? (game.totals.get(gauge) ?? 0) : gauge.read(read(gauge.total));
  };
  return { state: whole.state, trail: game.trail, targets: game.targets, answers: game.taken, read };
}

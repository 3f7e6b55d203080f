import { remembered } from '../core/lists';
import { type Effect, type Path, totalsOf } from './path';
import type { Roll } from './roll';
import type { Counter, Counters, State, Total } from './state';

/** What is rolled, needing what, and what follows. A procedure never rolls: the runners read it. */
export interface Procedure {
  readonly counters: Counters;
  readonly steps: readonly Step[];
}

export type Step = Pool | Change | When | Isolated | SumThenRoll | Choice | PerTarget | HitAllocation | Note;

/** A die whose path depends on the state as its pool begins, such as a morale check that counts new pins. */
export interface Varying {
  readonly kind: 'varying';
  readonly shown: Path;
  readonly pathAt: (state: State) => Path;
  readonly inSizeOnly?: boolean;
}

export interface Pool {
  readonly kind: 'pool';
  readonly count: number | ((state: State) => number);
  readonly die: Path | Varying;
  /** Zeroed as the dice are picked up. */
  readonly spends?: Counter;
}

export interface Change {
  readonly kind: 'change';
  readonly change: (state: State) => State;
}

export interface When {
  readonly kind: 'when';
  readonly condition: string;
  readonly holds: (state: State) => boolean;
  readonly steps: readonly Step[];
}

export interface Isolated {
  readonly kind: 'isolated';
  readonly own: readonly Counter[];
  readonly steps: readonly Step[];
  readonly then: Change;
}

/** Dice that only gather points, and then a die for each point. The odds never hold the points in the state. */
export interface SumThenRoll {
  readonly kind: 'sumThenRoll';
  /** At zero before this step and after it. */
  readonly points: Counter;
  /** It reads and changes nothing but the points. */
  readonly gathering: Pool;
  /** What comes before the dice if there is any point. It may not read the points, or score. */
  readonly ifAny?: Pick<When, 'condition' | 'steps'>;
  /** How many of the points count, where not all do. */
  readonly kept?: (points: number) => number;
  readonly die: Path;
  /** All of that, as plain steps. */
  readonly steps: readonly Step[];
}

export interface Question {
  readonly key: string;
  readonly question: string;
  /** The request's path to the unit whose player chooses. */
  readonly chooser: string;
  readonly byDefault: string;
}

export interface Choice extends Question {
  readonly kind: 'choice';
  readonly answers: readonly string[];
  readonly branches: ReadonlyMap<string, readonly Step[]>;
}

/** One of several targets in a `perTarget` step. What happens to one has no bearing on the others. */
export interface Target {
  /** Tells the players whose dice are whose. */
  readonly name: string;
  /** Targets of different kinds differ in ways that their states do not show, so it matters whose die is whose. */
  readonly kind?: unknown;
  /** Its own starting state: build it on `counters.start`, so that like targets are worked out once. */
  readonly enter: (outer: State) => State;
  /** Targets that share this very list roll their dice together. These steps may not score a total: use `gives`. */
  readonly steps: readonly Step[];
  /** What its last state adds to the counters and totals outside. */
  readonly gives: readonly (readonly [Counter | Total, (inner: State) => number])[];
}

export interface PerTarget {
  readonly kind: 'perTarget';
  readonly targets: readonly Target[];
}

/** A target of `allocateHits`. It takes its hits and then its steps. Its start may not depend on the outer state. */
export interface Recipient extends Target {
  /** What a hit of each volley does to it. Like targets should share this very list. */
  readonly takes: readonly Path[];
  /** Those of its steps that come to the same if they also follow every hit. The odds do that, to keep its states few. */
  readonly settling?: readonly Step[];
}

/** Targets that share the hits of some pools, one each in turn, and round again while any are left. */
export interface HitAllocation {
  readonly kind: 'hitAllocation';
  /** They may not change the state, and the totals that they score may be scored by no later step. */
  readonly pools: readonly Pool[];
  /** The effect that marks each kind of hit, in the order of allocating. A pool's die leads to one of them at most. */
  readonly volleys: readonly Effect[];
  readonly targets: readonly Recipient[];
  /** A test, taken if there is a hit to allocate, that puts the targets in another order when it is passed. */
  readonly swap?: { readonly test: Roll & { readonly needs: number }; readonly targets: readonly Recipient[] };
}

export interface Note {
  readonly kind: 'note';
  readonly key: string;
  readonly text: string;
}

/** Dice that each take the same path. Their effects change the state in the order of the dice. */
export function pool(count: Pool['count'], die: Pool['die']): Pool {
  return { kind: 'pool', count, die };
}

/** A die for each point of a counter, which is zeroed first: pools of every size then share their states. */
export function spending(counter: Counter, die: Path): Pool {
  return { ...pool(counter.of, die), spends: counter };
}

/** A single test. */
export function once(die: Pool['die']): Pool {
  return pool(1, die);
}

/** `path` is made once for each number that `by` gives; the plan's steps show it for `shown`. */
export function varying(by: (state: State) => number, shown: number, path: (value: number) => Path): Varying {
  const shownPath = path(shown);
  const made = new Map([[shown, shownPath]]);
  const checked = (value: number): Path => {
    const other = path(value);
    if (totalsOf(other).every((total) => totalsOf(shownPath).includes(total))) return other;
    throw new Error('A varying die may score only the totals that its shown path scores');
  };
  return { kind: 'varying', shown: shownPath, pathAt: (state) => remembered(made, by(state), checked) };
}

/** A consequence that takes no dice. Use it to zero spent counters too: states that then agree are merged. */
export function change(changed: (state: State) => State): Change {
  return { kind: 'change', change: changed };
}

/** `condition` says in words what `holds` tests: `half the squad is lost`. */
export function when(condition: string, holds: (state: State) => boolean, ...steps: Step[]): When {
  return { kind: 'when', condition, holds, steps };
}

/**
 * Steps that read and change no counter but `own`: the odds work them out once for all the states that agree on those.
 * `then` follows them, and may touch any counter.
 */
export function isolated(
  own: readonly Counter[],
  steps: readonly Step[],
  then = (state: State): State => state,
): Isolated {
  return { kind: 'isolated', own, steps, then: change(then) };
}

export function sumThenRoll(parts: Omit<SumThenRoll, 'kind' | 'steps'>): SumThenRoll {
  const { points, gathering, ifAny, kept, die } = parts;
  const first = ifAny ? [when(ifAny.condition, (state) => points.of(state) > 0, ...ifAny.steps)] : [];
  const trimming = kept ? [change((state) => points.set(state, kept(points.of(state))))] : [];
  return { kind: 'sumThenRoll', ...parts, steps: [gathering, ...first, ...trimming, spending(points, die)] };
}

/** A handful whose dice, but not what they need, hang on a number in the state: `path` throws all of them. */
export function sized(by: (state: State) => number, shown: number, path: (value: number) => Path): Pool {
  return pool(() => 1, { ...varying(by, shown, path), inSizeOnly: true });
}

export function choice(question: Question, branches: Readonly<Record<string, readonly Step[]>>): Choice {
  return { kind: 'choice', ...question, answers: Object.keys(branches), branches: new Map(Object.entries(branches)) };
}

export function perTarget(targets: readonly Target[]): PerTarget {
  return { kind: 'perTarget', targets };
}

/** The pools, and then the allocation of their hits. */
export function allocateHits(allocation: Omit<HitAllocation, 'kind'>): Step[] {
  const { pools, volleys } = allocation;
  return volleys.length === 0 ? [...pools] : [...pools, { kind: 'hitAllocation', ...allocation }];
}

/** A step that only explains. */
export function note(key: string, text: string): Note {
  return { kind: 'note', key, text };
}

export function countAt({ count }: Pool, state: State): number {
  return typeof count === 'number' ? count : Math.max(0, count(state));
}

export function dieAt({ die }: Pool, state: State): Path {
  return die.kind === 'varying' ? die.pathAt(state) : die;
}

export function shownDie({ die }: Pool): Path {
  return die.kind === 'varying' ? die.shown : die;
}

/** The players' answers, by the choice's key. */
export type Answers = ReadonlyMap<string, string>;

export function branchOf({ key, byDefault, branches }: Choice, answers: Answers): readonly Step[] {
  return branches.get(answers.get(key) ?? byDefault) ?? [];
}

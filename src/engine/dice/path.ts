import { sum } from '../core/lists';
import { chancesOf, type Roll, succeeds } from './roll';
import type { Score, State, Total } from './state';

/** What happens to one die, stage by stage. A path never looks at the state; only the effects at its ends do. */
export type Path = Effect | Stage | Chain;

export interface Effect {
  readonly kind: 'effect';
  readonly change: ((state: State) => State) | undefined;
  readonly scores: readonly Score[];
  readonly depth: 0;
}

export interface Stage {
  readonly kind: 'stage';
  readonly roll: Roll;
  /** Where each score leads, indexed by the score. */
  readonly byScore: readonly (Path | undefined)[];
  /** Each distinct path that a score leads to, with its chance. */
  readonly branches: readonly { readonly path: Path; readonly chance: number }[];
  /** The most rolls that can follow one another from here. */
  readonly depth: number;
}

/** All of `parts`, in order, `repeats` times over, each with dice of its own. */
export interface Chain {
  readonly kind: 'chain';
  readonly parts: readonly Path[];
  readonly repeats: number;
  readonly depth: number;
}

/** The end of a path: how the state changes, and what is added to totals. `change` must be a pure function. */
export function effect(change?: (state: State) => State, ...scores: Score[]): Effect {
  return { kind: 'effect', change, scores, depth: 0 };
}

export const nothing = effect();

/** Build each path once, outside `then`. Players can give a count of successes only if those share one path object. */
export function roll(thrown: Roll, then: (score: number) => Path): Stage {
  const branches: { path: Path; chance: number }[] = [];
  let depth = 0;
  const byScore = chancesOf(thrown).map((chance, score) => {
    if (chance === 0) return undefined;
    const path = then(score);
    const branch = branches.find((other) => other.path === path);
    if (branch) branch.chance += chance;
    else branches.push({ path, chance });
    depth = Math.max(depth, path.depth);
    return path;
  });
  return { kind: 'stage', roll: thrown, byScore, branches, depth: depth + 1 };
}

/** A roll that is passed or failed by its `needs`. */
export function check(thrown: Roll & { readonly needs: number }, passed: Path, failed: Path = nothing): Stage {
  return roll(thrown, (score) => (succeeds(thrown, score) ? passed : failed));
}

/**
 * Both sides throw and keep their highest die. `then` is told by how much the roller's beats the opponent's, and gives
 * undefined where both must throw again. Such a score leads back to this stage, so players are asked for the dice
 * afresh; the odds see only the ways out, each with its chance of coming first.
 */
export function rollOff(
  thrown: Omit<Roll, 'dice' | 'needs' | 'keepHighest'> & { readonly opposing: number },
  own: number,
  then: (margin: number) => Path | undefined,
): Stage {
  const again = effect();
  const first = roll({ ...thrown, dice: own + thrown.opposing }, (score) => then(score - thrown.sides) ?? again);
  const waysOut = first.branches.filter(({ path }) => path !== again);
  const decided = sum(waysOut, ({ chance }) => chance);
  const byScore: (Path | undefined)[] = [];
  const stage = {
    ...first,
    byScore,
    branches: waysOut.map(({ path, chance }) => ({ path, chance: chance / decided })),
  };
  byScore.push(...first.byScore.map((path) => (path === again ? stage : path)));
  return stage;
}

export function all(...parts: Path[]): Path {
  return { kind: 'chain', parts, repeats: 1, depth: Math.max(0, ...parts.map((part) => part.depth)) };
}

/** One die becomes several: the hits of a shell, the wounds of a heavy blow. */
export function times(repeats: number, path: Path): Path {
  if (repeats <= 0) return nothing;
  return repeats === 1 ? path : { kind: 'chain', parts: [path], repeats, depth: path.depth };
}

export function waysOn(path: Path): readonly Path[] {
  if (path.kind === 'stage') return path.branches.map((branch) => branch.path);
  return path.kind === 'chain' ? path.parts : [];
}

/** Every path that can be reached from this one, itself first. */
export function partsOf(path: Path): ReadonlySet<Path> {
  const found = new Set([path]);
  for (const part of found) for (const next of waysOn(part)) found.add(next);
  return found;
}

/** The chance that one die ends in an effect, for an effect that it can reach only once. */
export function chanceOf(path: Path, end: Effect): number {
  if (path.kind === 'stage') return sum(path.branches, (branch) => branch.chance * chanceOf(branch.path, end));
  return path.kind === 'chain' ? sum(path.parts, (part) => chanceOf(part, end)) : Number(path === end);
}

export function totalsOf(path: Path): Total[] {
  const totals: Total[] = [];
  for (const part of partsOf(path)) if (part.kind === 'effect') for (const { total } of part.scores) totals.push(total);
  return totals;
}

/** The one path that all successes take, or all failures; undefined where the faces themselves matter. */
export function pathOfAll({ roll: thrown, byScore }: Stage, success: boolean): Path | undefined {
  if (thrown.needs === undefined) return undefined;
  let taken: Path | undefined;
  for (let score = 0; score < byScore.length; score++) {
    const path = byScore[score];
    if (path && succeeds(thrown, score) === success && path !== (taken ??= path)) return undefined;
  }
  return taken;
}

export function facesMatter(stage: Stage): boolean {
  const { roll: thrown, byScore } = stage;
  const differ = (success: boolean): boolean =>
    !pathOfAll(stage, success) && byScore.some((path, score) => path && succeeds(thrown, score) === success);
  return differ(true) || differ(false);
}

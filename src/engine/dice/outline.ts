import { all, check, facesMatter, nothing, partsOf, type Path, waysOn } from './path';
import { type Choice, type Note, once, pool, type Pool, shownDie, type Step } from './procedure';
import type { Roll } from './roll';

/** One line of the plan as players read it: a roll, a choice or a remark. */
export interface Line {
  readonly says: Roll | Choice | Note;
  /** What must be so for the line to be reached. */
  readonly conditions: readonly string[];
  /** Dice to throw; left out where that depends on an earlier roll. */
  count?: number;
  /** The key of the roll whose dice lead to this one. */
  readonly follows?: string;
  facesMatter?: boolean;
  /** What the roll needs can change with earlier rolls. */
  readonly varies?: boolean;
}

/** How many times each roll of a path is sure to be made, before anything has been rolled. */
function certainRolls(path: Path, repeats: number, found = new Map<Roll, number>()): Map<Roll, number> {
  if (path.kind === 'stage') found.set(path.roll, (found.get(path.roll) ?? 0) + repeats);
  if (path.kind === 'chain') for (const part of path.parts) certainRolls(part, repeats * path.repeats, found);
  return found;
}

function linesOfPool(dice: Pool, conditions: readonly string[]): Line[] {
  const die = shownDie(dice);
  const certain = typeof dice.count === 'number' ? certainRolls(die, dice.count) : undefined;
  const varies = dice.die.kind === 'varying' && !dice.die.inSizeOnly;
  const leadsTo = new Map<Path, string>();
  const lines = new Map<Roll, Line>();
  // The deepest first, which is the order in which the dice are thrown.
  for (const part of [...partsOf(die)].sort((a, b) => b.depth - a.depth)) {
    const follows = leadsTo.get(part);
    const key = part.kind === 'stage' ? part.roll.key : follows;
    if (key !== undefined) for (const next of waysOn(part)) if (!leadsTo.has(next)) leadsTo.set(next, key);
    if (part.kind !== 'stage') continue;
    const line = lines.get(part.roll);
    const sure = certain?.get(part.roll);
    const count = sure === undefined ? undefined : sure * (part.roll.dice ?? 1);
    if (line) line.facesMatter = true;
    else lines.set(part.roll, { says: part.roll, conditions, count, follows, varies, facesMatter: facesMatter(part) });
  }
  return [...lines.values()];
}

function linesOf(step: Step, conditions: readonly string[]): Line[] {
  switch (step.kind) {
    case 'pool':
      return step.count === 0 ? [] : linesOfPool(step, conditions);
    case 'change':
      return [];
    case 'note':
      return [{ says: step, conditions }];
    case 'when':
      return outline(step.steps, [...conditions, step.condition]);
    case 'isolated':
    case 'sumThenRoll':
      return outline(step.steps, conditions);
    case 'choice':
      return [
        { says: step, conditions },
        ...[...step.branches].flatMap(([answer, steps]) => outline(steps, [...conditions, `${step.key} is ${answer}`])),
      ];
    case 'hitAllocation': {
      const swap = step.swap ? [once(check(step.swap.test, nothing))] : [];
      const taken = pool(() => 0, all(...new Set(step.targets.flatMap(({ takes }) => takes))));
      const afterwards = [...new Set(step.targets.map(({ steps }) => steps))].flat();
      return [...outline(swap, [...conditions, 'there is a hit']), ...outline([taken, ...afterwards], conditions)];
    }
    case 'perTarget':
      return [...new Set(step.targets.map((target) => target.steps))].flatMap((steps) => {
        const sharing = step.targets.filter((target) => target.steps === steps).length;
        return outline(steps, conditions).map((line) => ({ ...line, count: line.count && line.count * sharing }));
      });
  }
}

/** Every branch of a procedure, in the order of play. */
export function outline(steps: readonly Step[], conditions: readonly string[] = []): Line[] {
  const lines: Line[] = [];
  for (const step of steps) lines.push(...linesOf(step, conditions));
  return lines;
}

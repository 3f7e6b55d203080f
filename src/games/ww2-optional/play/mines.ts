import { groupBy, sum } from '../../../engine/core/lists';
import { about, askCount, askNumber, type Moved, resolve } from '../../../engine/play';
import { mineLengths } from '../conventions';
import { speedsOf } from '../movement/speeds';
import { INCHES_A_DIE } from '../rules/minefields';
import { askWoundOn, toWoundByMine } from './figures';
import type { Match, Played, Types } from './types';
import { parsed } from './units';

/** So many models went this far through mines. */
interface Mined {
  readonly models: number;
  readonly distance: number;
}

function measuredLengths({ journeys = [] }: Moved<Types>): Mined[] {
  const dice = journeys.map(({ tests }) => sum(tests, ({ key, count = 0 }) => (key === 'minefield' ? count : 0)));
  return [...groupBy(dice, Number)].flatMap(([count, { length }]) =>
    count > 0 ? [{ models: length, distance: count * INCHES_A_DIE }] : [],
  );
}

/** Asks a real table for the longest way that any of `left` models went in mines, and then about the rest. */
function askLengths(match: Match, unit: Played, left: number, most: number): Mined[] {
  const takesDice = (inches: number): boolean => match.referee.choose(mineLengths)(inches / INCHES_A_DIE) > 0;
  if (left === 0 || !takesDice(most)) return [];
  const who = left === unit.input.models ? unit.name : `the rest of ${unit.name}`;
  const far = about(unit, 'minefield', `How far did ${who} go in a minefield, at the most? Give 0 if it met none.`);
  const distance = askNumber(match, far, { least: 0, most, length: true });
  if (!takesDice(distance)) return [];
  const models = askCount(
    match,
    about(unit, 'caught', `How many models of ${unit.name} went that far in it?`),
    1,
    left,
  );
  return [{ models, distance }, ...askLengths(match, unit, left - models, distance)];
}

function minedLengths(match: Match, unit: Played, moved: Moved<Types>): Mined[] {
  if (!match.notes.flag('mines')) return measuredLengths(moved);
  const { open = 0, road = 0, charge = 0 } = speedsOf(parsed(match, unit), match.newReferee());
  const longest = unit.input.movesOwed?.[0]?.distance ?? Math.max(open, road, charge);
  return askLengths(match, unit, unit.input.models, longest);
}

/** Rules on the mines that a move went through, and gives whether they leave the unit with a courage test to take. */
export function crossMines(match: Match, unit: Played, moved: Moved<Types>): boolean {
  const rulings = minedLengths(match, unit, moved).map(({ models, distance }) => {
    const woundOn = !unit.destroyed && askWoundOn(match, toWoundByMine(match, unit, '6h'));
    if (!woundOn) return undefined;
    const input = { unit, distance, woundOn, models: Math.min(models, unit.input.models) };
    // A retreat or a free move through mines does not use up the unit's own move.
    return resolve(match, { action: 'crossMinefield', input }, unit.player, (_, after) => ({
      ...after,
      moved: unit.input.moved,
    }));
  });
  return rulings.some((ruling) => ruling?.details.courageTest);
}

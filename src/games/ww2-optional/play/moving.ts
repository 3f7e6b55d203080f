import { along, directionTo, distance, encloses, gapTo, type Point } from '../../../engine/board/plane';
import { groupBy, listOf } from '../../../engine/core/lists';
import { about, askCount, askNumber, type Choice, choose, forgetPlaceOf, move, type Moved } from '../../../engine/play';
import { type MoveOrder, overlaps, pass, resolve, type Resolved, rounded, terrainOf } from '../../../engine/play';
import { hiddenMoves } from '../conventions';
import { OwedKind } from '../inputs/unit';
import { speedsOf } from '../movement/speeds';
import { shelterAt } from '../movement/terrain';
import { INCHES_A_DIE } from '../rules/minefields';
import { hiddenUnits, infiltrators } from '../rules/set-up';
import type { OwedMove } from '../types';
import { askSpeeds, askWoundOn, fillIn, toWoundByMine } from './figures';
import { settleAfloat } from './ground';
import type { Match, Played, Types } from './types';
import { has, isVehicle, objectionsToMoving, parsed, reveal } from './units';

type Order = MoveOrder<Types>;

const LONGEST_IN_MINES = 36;

/** How many models went how far through mines. */
function minedLengths(match: Match, unit: Played, { journeys }: Moved<Types>): { models: number; distance: number }[] {
  if (journeys) {
    const dice = journeys.map(({ tests }) =>
      tests.reduce((all, { key, count = 0 }) => all + (key === 'minefield' ? count : 0), 0),
    );
    return [...groupBy(dice, Number)].flatMap(([count, { length }]) =>
      count > 0 ? [{ models: length, distance: count * INCHES_A_DIE }] : [],
    );
  }
  if (!match.notes.flag('mines')) return [];
  const far = about(unit, 'minefield', `How far did ${unit.name} go in a minefield? Give 0 if it met none.`);
  const distance = askNumber(match, far, { least: 0, most: LONGEST_IN_MINES, length: true });
  const many = about(unit, 'minefield', `How many models of ${unit.name} went that far in it?`);
  return distance > 0 ? [{ distance, models: askCount(match, many, 1, unit.input.models) }] : [];
}

/** Gives whether the mines have left the unit with a courage test to take. */
function crossMines(match: Match, unit: Played, moved: Moved<Types>): boolean {
  const before = unit.input.moved;
  const rulings = minedLengths(match, unit, moved).map(({ models, distance }) => {
    if (unit.destroyed) return undefined;
    const woundOn = askWoundOn(match, toWoundByMine(match, unit, '6h'));
    const input = { unit, distance, woundOn, models: Math.min(models, unit.input.models) };
    return resolve(match, { action: 'crossMinefield', input });
  });
  // A retreat or a free move through mines does not use up the unit's own move.
  if (unit.input.moved !== before) match.update(unit, { moved: before });
  return rulings.some((ruling) => ruling?.details.courageTest);
}

function pointsAlong(route: readonly Point[]): Point[] {
  return route.slice(1).flatMap((to, leg) => {
    const from = route[leg] ?? to;
    return listOf(Math.ceil(4 * distance(from, to)), (step) => rounded(along(from, directionTo(from, to), step / 4)));
  });
}

/** On a measured table, rules on a trench that the move went over. A vehicle that tips in stays there. */
function crossTrench(match: Match, unit: Played, { journeys = [], tests, crossed }: Moved<Types>): void {
  const trenches = crossed.filter(({ kind }) => kind === 'TRENCH');
  const inTrench = (at: Point): boolean => trenches.some(({ outline }) => encloses(outline, at));
  const wentOver = ({ route }: (typeof journeys)[number]): boolean =>
    [route[0], route.at(-1)].every((end) => end && shelterAt(terrainOf(match), end) !== 'TRENCH') &&
    pointsAlong(route).some(inTrench);
  const isOver = isVehicle(unit) ? tests.some(({ key }) => key === 'cross-trench') : journeys.some(wentOver);
  if (!isOver || unit.destroyed) return;
  const { moved, movesOwed } = unit.input;
  // Troops who are driven over a trench by a ruling have not chosen to spend their turn on it.
  if (movesOwed && !isVehicle(unit)) return;
  resolve(match, { action: 'crossTrench', input: { unit: unit.with({ moved: false, spentOn: undefined }) } });
  if (movesOwed) match.update(unit, { moved });
  const [first, ...others] = unit.bases;
  const taken = [...others, ...match.units.flatMap((other) => (other !== unit && other.onTable ? other.bases : []))];
  const isFree = (at: Point): boolean => first !== undefined && !overlaps({ ...first, ...at }, taken);
  const ditch = pointsAlong(journeys[0]?.route ?? []).find((at) => inTrench(at) && isFree(at));
  if (unit.input.stuck && first && ditch) unit.bases = [{ ...first, ...ditch }, ...others];
}

/** Moves a unit, and deals with all that it meets on the way. Gives false if it stayed where it was. */
export function go(match: Match, unit: Played, order: Order): boolean {
  const moved = move(match, unit, order);
  if (!moved) return false;
  unit.notes.set('dug in', undefined);
  if (has(match, unit, hiddenUnits) && !has(match, unit, infiltrators) && !match.referee.choose(hiddenMoves)) {
    reveal(match, unit, 'it has moved');
  }
  const isShaken = crossMines(match, unit, moved);
  crossTrench(match, unit, moved);
  settleAfloat(match, unit);
  if (isShaken && order.kind !== 'PANIC') testCourage(match, unit);
  return true;
}

/** Makes one move that a ruling has given. Only the players can see a real table, so it is asked if it will. */
export function goAsOwed(match: Match, unit: Played, owed: OwedMove, more: Omit<Order, 'kind'> = {}): boolean {
  if (unit.destroyed) return false;
  const { kind } = owed;
  const asked = about(unit, 'move', more.text ?? `Does ${unit.name} move?`);
  const isMade =
    match.measured ||
    !more.optional ||
    choose<Types, true | undefined>(match, asked, [
      { key: 'move', name: kind, label: 'Make the move', value: true },
      pass('Stay'),
    ]);
  if (isMade && owed.distance === undefined) askSpeeds(match, unit);
  match.update(unit, { movesOwed: [owed] });
  const went = Boolean(isMade) && go(match, unit, { ...more, kind });
  match.update(unit, { movesOwed: undefined });
  return went;
}

/** Makes the moves that a ruling orders or allows. One that is forced goes as far from the enemy as it can. */
export function makeMoves(match: Match, ruling: Resolved<Types> | undefined, more: Omit<Order, 'kind'> = {}): void {
  for (const { unit, kind: named, distance, forced, reason } of ruling?.moves ?? []) {
    const kind = OwedKind.values.find((each) => each === named);
    const enemies = match.enemiesOf(unit).flatMap(({ bases }) => bases);
    const best = (at: Point): number => gapTo({ ...at, radius: 0 }, enemies);
    const how = forced ? { best: enemies.length > 0 ? best : undefined, ...more } : { optional: true };
    if (kind) goAsOwed(match, unit, { kind, distance }, { text: `${unit.name}: ${reason}`, ...how });
  }
}

export function testCourage(match: Match, unit: Played): void {
  if (unit.destroyed) return;
  if (unit.input.courage === undefined) fillIn(match, unit, 'courage', 'courage');
  const hasFailed = resolve(match, { action: 'courageTest', input: { unit } })?.measure('SUCCESS') === 0;
  if (!hasFailed) return;
  unit.notes.set('retreated', true);
  makeMoves(match, resolve(match, { action: 'retreat', input: { unit } }));
}

/** The unit's other rates, for players who must apply them by eye. */
function ratesInWords(match: Match, unit: Played): string | undefined {
  const { road, rough } = speedsOf(parsed(match, unit), match.newReferee());
  const { length } = match.referee;
  const rates = [
    road && `Wholly on a road it goes ${length(road)}.`,
    rough && `In difficult ground it goes ${length(rough)}.`,
  ];
  return match.measured ? undefined : rates.filter(Boolean).join(' ') || undefined;
}

/** The unit's own move, at its own speed. */
export function goFreely(match: Match, unit: Played, order: Order): boolean {
  askSpeeds(match, unit);
  return go(match, unit, { optional: true, text: ratesInWords(match, unit), ...order });
}

export function moveOptions(match: Match, unit: Played): Choice[] {
  const crossing = { action: 'crossTrench', input: { unit } };
  const objections = () => objectionsToMoving(match, unit);
  const walk = (): void => {
    if (goFreely(match, unit, { kind: 'MOVE' })) match.update(unit, { moved: true });
  };
  const climb = (): void => {
    if (isVehicle(unit)) walk();
    if (!unit.destroyed) resolve(match, crossing);
    unit.notes.set('dug in', undefined);
    forgetPlaceOf(match, unit);
  };
  return [
    { key: 'move', name: 'MOVE', label: 'Move', value: walk, objections },
    match.notes.flag('shelters') && {
      key: 'move',
      name: 'CROSS_TRENCH',
      label: 'Cross a trench',
      value: climb,
      objections,
      leadsTo: () => crossing,
    },
  ];
}

import { along, directionTo, distance, encloses, gapTo, type Point } from '../../../engine/board/plane';
import { listOf } from '../../../engine/core/lists';
import type { Objection } from '../../../engine/kit';
import { about, type Choice, choose, forgetPlaceOf, move, type Moved, type MoveOrder } from '../../../engine/play';
import { overlaps, pass, resolve, type Resolved, rounded, terrainOf } from '../../../engine/play';
import { hiddenMoves } from '../conventions';
import { OwedKind } from '../inputs/unit';
import { speedsOf } from '../movement/speeds';
import { shelterAt } from '../movement/terrain';
import { hiddenUnits, infiltrators } from '../rules/set-up';
import { HALTS_SHORT } from '../rules/trenches';
import type { OwedMove } from '../types';
import { ask, askSpeeds, figureOf } from './figures';
import { settleAfloat } from './ground';
import { crossMines } from './mines';
import type { Match, Played, Types } from './types';
import { has, isVehicle, objectionsToMoving, parsed, reveal } from './units';

type Order = MoveOrder<Types>;

const COURAGE = { least: 1, most: 12, whole: true };

function pointsAlong(route: readonly Point[]): Point[] {
  return route.slice(1).flatMap((to, leg) => {
    const from = route[leg] ?? to;
    return listOf(Math.ceil(4 * distance(from, to)), (step) => rounded(along(from, directionTo(from, to), step / 4)));
  });
}

/** On a measured table, rules on a trench that the move went over. A vehicle that tips in stays there. */
function crossTrench(
  match: Match,
  unit: Played,
  { kind }: Order,
  { journeys = [], tests, crossed }: Moved<Types>,
): void {
  const trenches = crossed.filter((piece) => piece.kind === 'TRENCH');
  const inTrench = (at: Point): boolean => trenches.some(({ outline }) => encloses(outline, at));
  const isOutside = (end?: Point): boolean => end !== undefined && shelterAt(terrainOf(match), end) !== 'TRENCH';
  const wentOver = ({ route }: (typeof journeys)[number]): boolean =>
    isOutside(route[0]) && isOutside(route.at(-1)) && pointsAlong(route).some(inTrench);
  const { moved, shot, spentOn, movesOwed } = unit.input;
  // Troops spend their turn on a trench only by choice, in a move that they could have given up to it.
  const isOver = isVehicle(unit)
    ? tests.some(({ key }) => key === 'cross-trench')
    : kind === 'MOVE' && !shot && journeys.some(wentOver);
  if (!isOver || unit.destroyed) return;
  resolve(match, { action: 'crossTrench', input: { unit: unit.with({ moved: false, spentOn: undefined }) } });
  if (movesOwed) match.update(unit, { moved, spentOn });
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
  crossTrench(match, unit, order, moved);
  settleAfloat(match, unit);
  if (isShaken && order.kind !== 'PANIC') testCourage(match, unit);
  return true;
}

/** Makes one move that a ruling has given. */
export function goAsOwed(match: Match, unit: Played, owed: OwedMove, more: Omit<Order, 'kind'>): boolean {
  if (unit.destroyed) return false;
  if (owed.distance === undefined) askSpeeds(match, unit);
  match.update(unit, { movesOwed: [owed] });
  const went = go(match, unit, { ...more, kind: owed.kind });
  match.update(unit, { movesOwed: undefined });
  return went;
}

/** A move that is forced goes as far from the enemy as it can. A real table is asked about one that it has not chosen yet. */
export function makeMove(match: Match, owed: Resolved<Types>['moves'][number], staying?: number): void {
  const { unit, distance, forced, reason } = owed;
  const kind = OwedKind.values.find((each) => each === owed.kind);
  if (!kind || unit.destroyed) return;
  const isTaken = (): boolean | undefined =>
    choose<Types, true | undefined>(match, about(unit, 'move', `${reason} Does ${unit.name} move on?`), [
      { key: 'move', name: kind, label: 'Move on', value: true },
      pass('Stay'),
    ]);
  if (!match.measured && owed.direction === 'FORWARD' && !isTaken()) {
    match.update(unit, { movesOwed: undefined });
    return;
  }
  const enemies = match.enemiesOf(unit).flatMap(({ bases }) => bases);
  const best = forced && enemies.length > 0 ? (at: Point): number => gapTo({ ...at, radius: 0 }, enemies) : undefined;
  const told = forced ? `${reason} It goes the whole way, and no nearer to the enemy.` : reason;
  const text = match.measured ? `Move ${unit.name}. ${reason}` : told;
  goAsOwed(match, unit, { kind, distance }, { text, best, staying, optional: !forced });
}

export function makeMoves(match: Match, ruling: Resolved<Types> | undefined): void {
  for (const owed of ruling?.moves ?? []) makeMove(match, owed);
}

export function testCourage(match: Match, unit: Played): void {
  if (unit.destroyed) return;
  match.update(unit, { courage: ask(match, { ...figureOf(unit, 'courage', COURAGE), own: unit.input.courage }) });
  const hasFailed = resolve(match, { action: 'courageTest', input: { unit } })?.measure('SUCCESS') === 0;
  if (!hasFailed) return;
  unit.notes.set('retreated', true);
  makeMoves(match, resolve(match, { action: 'retreat', input: { unit } }));
}

/** What else bears on the unit's move, for players who must apply it by eye. */
function termsInWords(match: Match, unit: Played): string | undefined {
  if (match.measured) return undefined;
  const [own, { referee }] = [parsed(match, unit), match];
  const { road, rough } = speedsOf(own, referee);
  const cohesion = referee.one('cohesion', own, { asUnit: own.keywords });
  const ground = referee.one('keepsTo', own, { asUnit: own.keywords });
  const { length } = referee;
  const terms = [
    road && `Wholly on a road it goes ${length(road)}.`,
    rough && `In difficult ground it goes ${length(rough)}.`,
    cohesion && `Its models keep within ${length(cohesion)} of each other.`,
    ground && `It keeps to the ${ground.toLowerCase()}.`,
    match.notes.flag('shelters') &&
      `It crosses no trench, and halts ${length(HALTS_SHORT)} short of one that the enemy holds.`,
  ];
  return terms.filter(Boolean).join(' ') || undefined;
}

/** The unit's own move, at its own speed. */
export function goFreely(match: Match, unit: Played, order: Order): boolean {
  askSpeeds(match, unit);
  return go(match, unit, { optional: true, text: termsInWords(match, unit), ...order });
}

export function moveOptions(match: Match, unit: Played): Choice[] {
  const crossing = { action: 'crossTrench', input: { unit } };
  const objections = (): readonly Objection[] => objectionsToMoving(match, unit);
  const walk = (): void => {
    if (goFreely(match, unit, { kind: 'MOVE' })) match.update(unit, { moved: true });
  };
  const climb = (): void => {
    if (isVehicle(unit)) goFreely(match, unit, { kind: 'MOVE', text: 'It drives over the trench.' });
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

import { along, clearance, directionTo, distance, type Point, type Ring } from '../../../engine/board/plane';
import { groupBy, itemAt, listOf, remembered } from '../../../engine/core/lists';
import type { Objection } from '../../../engine/kit';
import type { MoveTest, TableMove } from '../../../engine/movement';
import {
  about,
  askCount,
  move,
  type Moved,
  type MoveOrder,
  objectionsToMove,
  overlaps,
  rounded,
  sight,
  terrainOf,
} from '../../../engine/play';
import type { MoveKind } from '../../../engine/rules/move-kinds';
import type { UnitInput } from '../types';
import { USUAL } from '../unit';
import { askSpeeds, completed, ruleOn } from './figures';
import { isMinefield } from './minefields';
import type { Match, Played, Types } from './types';
import { destroy, parsed } from './units';

// Moves as they meet the ground: bailed-out tanks stay behind, and a team that fails its Cross check stops short.

const STEP = 0.25;
/** A real table is asked about so many pieces of difficult terrain in one move. */
const MOST_PIECES = 4;

/** A pinned unit may go nearer to an enemy that it cannot see. */
function withUnseen(match: Match, unit: Played): (move: TableMove) => TableMove {
  const unseen = new Map<string | undefined, boolean>();
  const isUnseen = (id: string | undefined): boolean => {
    const enemy = match.find(id);
    return enemy !== undefined && sight(match, unit, enemy)?.visible === false;
  };
  return (move) => ({
    ...move,
    others: (piece) =>
      move.others?.({ ...piece, unseen: piece.side === 'ENEMY' && remembered(unseen, piece.id, isUnseen) }),
  });
}

export function orderFor(match: Match, unit: Played, order: MoveOrder<Types>): MoveOrder<Types> {
  const { pinned, bailedOut } = unit.input;
  const position = { night: match.notes.flag('night'), ...order.position };
  return { staying: bailedOut, adjust: pinned ? withUnseen(match, unit) : undefined, ...order, position };
}

/** Why the unit may not make this move. A card without speeds is no bar, since they are asked for if it is made. */
export function objectionsToGoing(
  match: Match,
  unit: Played,
  order: MoveOrder<Types>,
  changes: Partial<UnitInput> = {},
): readonly Objection[] {
  const position = { unit: unit.with({ ...completed(unit.input), ...changes }) };
  return objectionsToMove(match, unit, orderFor(match, unit, { ...order, position }));
}

/** Places along a route, a short step apart, from its start to its end. */
function stepsAlong(route: readonly Point[]): Point[] {
  const steps = route.slice(1).flatMap((to, index) => {
    const from = itemAt(route, index);
    return listOf(Math.ceil(distance(from, to) / STEP), (step) =>
      rounded(along(from, directionTo(from, to), step * STEP)),
    );
  });
  return [...steps, ...route.slice(-1)].map(({ x, y }) => ({ x, y }));
}

/** Puts a base back where its route met the terrain, or as near to that on the route as there is room. */
function stopShort(match: Match, unit: Played, index: number, route: readonly Point[], outline: Ring): void {
  const base = unit.bases[index];
  if (!base) return;
  const others = match.units.flatMap((other) => (other.onTable ? other.bases : [])).filter((each) => each !== base);
  const steps = stepsAlong(route);
  const met = steps.findIndex((step) => clearance(outline, step) <= base.radius);
  const places = met < 0 ? [] : [...steps.slice(0, met + 1).reverse(), ...steps.slice(met + 1)];
  const stop = places.find((place) => !overlaps({ ...base, ...place }, others));
  if (stop) unit.bases = unit.bases.with(index, { ...base, ...stop });
}

function crossOnTheTable(match: Match, unit: Played, { journeys = [] }: Moved<Types>): void {
  const checksOf = (tests: readonly MoveTest[]): string[] =>
    tests.flatMap(({ action, path }) => (action === 'crossCheck' && path ? [path] : []));
  let going = journeys.map(({ route, tests }, index) => ({ route, index, pieces: checksOf(tests) }));
  for (const piece of new Set(going.flatMap(({ pieces }) => pieces))) {
    const crossing = going.filter(({ pieces }) => pieces.includes(piece));
    const outline = terrainOf(match)[Number(piece.split('.').at(-1))]?.outline;
    if (crossing.length === 0 || !outline) continue;
    const failed =
      ruleOn(match, { action: 'crossCheck', input: { unit, teams: crossing.length } })?.details.teamsStopped ?? 0;
    const stopped = crossing.slice(crossing.length - failed);
    for (const { index, route } of stopped) stopShort(match, unit, index, route, outline);
    going = going.filter((each) => !stopped.includes(each));
  }
}

function crossAsTold(match: Match, unit: Played, kind: MoveKind): void {
  const { cross, type, teams, bailedOut } = unit.input;
  const isSure = (cross ?? (type === 'INFANTRY' ? USUAL.cross : undefined)) === 1;
  if (isSure || type === 'AIRCRAFT' || kind === 'CROSS_COUNTRY_DASH' || kind === 'ROAD_DASH') return;
  const swims = match.referee.one('swims', undefined, { asUnit: parsed(match, unit).keywords });
  for (let [piece, going] = [0, teams - bailedOut]; piece < MOST_PIECES && going > 0; piece++) {
    const text = `How many teams of ${unit.name} enter ${piece === 0 ? 'a' : 'a further'} piece of difficult terrain${swims ? ' or water' : ''}?`;
    const crossing = askCount(match, about(unit, 'teams-crossing', text), 0, going);
    if (crossing === 0) return;
    going -= ruleOn(match, { action: 'crossCheck', input: { unit, teams: crossing } })?.details.teamsStopped ?? 0;
  }
}

/** How many teams moved in each minefield. A real table has only those that were laid in the game. */
function teamsInMines(match: Match, unit: Played, { journeys = [] }: Moved<Types>): number[] {
  const tests = journeys.flatMap(({ tests }) => tests).filter(({ action }) => action === 'crossMinefield');
  if (match.measured) return [...groupBy(tests, ({ path }) => path).values()].map(({ length }) => length);
  const { type, teams, bailedOut } = unit.input;
  return (type === 'AIRCRAFT' ? [] : match.markers.filter(isMinefield)).map(({ label }) => {
    const text = `${label}: how many teams of ${unit.name} moved in it?`;
    return askCount(match, about(unit, 'teams-in-mines', text), 0, teams - bailedOut);
  });
}

function crossMines(match: Match, unit: Played, moved: Moved<Types>): void {
  for (const count of teamsInMines(match, unit, moved)) {
    const teams = Math.min(count, unit.input.teams - unit.input.bailedOut);
    const input = { unit, teams, passengers: match.passengersOf(unit) };
    const result = teams > 0 ? ruleOn(match, { action: 'crossMinefield', input }) : undefined;
    for (const { unit: rider } of result?.moves ?? []) bailOut(match, rider);
  }
}

/** Gets passengers out of a wreck. Those who find no room beside it are lost with it. */
export function bailOut(match: Match, unit: Played): void {
  const wreck = match.find(unit.aboard);
  if (!wreck || unit.destroyed) return;
  askSpeeds(match, unit);
  if (go(match, unit, { kind: 'BAIL_OUT', from: wreck })) {
    match.update(unit, { moveOwed: undefined, dugIn: false });
    return;
  }
  match.tell('refused', `${unit.name} has no room to get out of ${wreck.name}.`, { unit });
  destroy(match, unit);
}

/** Makes a move, and rolls the Cross checks that it calls for. It gives undefined if the unit did not move. */
export function go(match: Match, unit: Played, order: MoveOrder<Types>): Moved<Types> | undefined {
  const moved = move(match, unit, orderFor(match, unit, order));
  if (!moved) return undefined;
  if (match.measured) crossOnTheTable(match, unit, moved);
  else crossAsTold(match, unit, order.kind);
  crossMines(match, unit, moved);
  return moved;
}

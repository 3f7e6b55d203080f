import { distance, gapTo, type Point } from '../../../engine/board/plane';
import type { TableMove } from '../../../engine/movement';
import {
  about,
  askCount,
  forgetPlaceOf,
  measure,
  move,
  type Moved,
  type MoveOrder,
  offer,
  pass,
  resolve,
  sees,
} from '../../../engine/play';
import { open } from '../conventions';
import { owing } from '../unit';
import { withAuras } from './auras';
import type { Match, Played, Types } from './types';
import { revealHidden } from './view';

const MOST_MINEFIELDS = 6;

/** A real table is asked only if the players have said that it has mines. */
function minefieldsEntered(match: Match, unit: Played, { journeys = [] }: Moved<Types>): number {
  if (!match.measured) {
    const asked = about(unit, 'minefields', `How many minefields did ${unit.name} enter?`);
    return match.referee.choose(open.realTableMines) ? askCount(match, asked, 0, MOST_MINEFIELDS) : 0;
  }
  const tests = journeys.flatMap(({ tests }) => tests).filter(({ action }) => action === 'crossMinefield');
  return new Set(tests.map(({ path }) => path)).size;
}

/** Each minefield that any of its bases entered attacks the unit once. */
function crossMines(match: Match, unit: Played, moved: Moved<Types>): void {
  for (let left = minefieldsEntered(match, unit, moved); left > 0 && !unit.destroyed; left--)
    resolve(match, withAuras(match, unit, 'crossMinefield', { passengers: match.passengersOf(unit) }));
}

/** Makes a move. Guns that had ranged in on the unit lose their aim, and hidden units that it comes near are seen. */
export function go(match: Match, unit: Played, order: MoveOrder<Types>): Moved<Types> | undefined {
  const moved = unit.inGame ? move(match, unit, order) : undefined;
  if (!moved) return undefined;
  for (const other of match.units.filter(({ input }) => input.rangedIn && input.rangedIn.targetId === unit.input.id))
    match.update(other, { rangedIn: undefined });
  if (order.kind !== 'DEPLOY') crossMines(match, unit, moved);
  match.known.forget((key) => key.startsWith('given-away'));
  revealHidden(match);
  return moved;
}

/** Goes as far from the foe as it can. The foe is settled already, so no other enemy is kept away from. */
function awayFrom(foe: Played): Partial<MoveOrder<Types>> {
  const adjust = (way: TableMove): TableMove => ({
    ...way,
    others: (piece) => ({ ...way.others?.(piece), keepAway: undefined }),
  });
  return { adjust, best: (place) => gapTo({ ...place, radius: 0 }, foe.bases) };
}

export function forgoOwedMove(match: Match, unit: Played): void {
  if (unit.input.owedMove) match.replace(unit, owing(unit.input, undefined));
}

/** Makes the move that the unit's last ruling left it, if any. `foe` is the one that it flees or backs away from. */
export function makeOwedMove(match: Match, unit: Played, foe?: Played): boolean {
  const { owedMove: kind } = unit.input;
  if (!kind) return false;
  const [start] = unit.bases;
  const flees = kind === 'PANIC' || kind === 'ESCAPE' || kind === 'BREAK_OFF';
  const away = match.measured ? undefined : `It goes straight away from ${foe?.name ?? 'the nearest enemy in sight'}.`;
  const moved = go(match, unit, {
    kind,
    optional: kind === 'CONSOLIDATE',
    ...(flees && { text: away, ...(foe && awayFrom(foe)) }),
    ...(kind === 'REVERSE' && start && { best: (place: Point) => distance(start, place) }),
  });
  forgoOwedMove(match, unit);
  return moved !== undefined;
}

export function consolidate(match: Match, unit: Played): void {
  const request = { action: 'consolidate', input: { unit } };
  offer(match, about(unit, 'consolidate', `Does ${unit.name} consolidate?`), () => [
    {
      key: 'move',
      name: 'CONSOLIDATE',
      label: 'Roll, and move that far',
      leadsTo: () => request,
      value: () => resolve(match, request) && makeOwedMove(match, unit),
    },
    pass('Stay where it is'),
  ]);
  forgoOwedMove(match, unit);
}

/** The nearest enemy that a unit sees on a measured table, among those that `counts`. */
export function nearestSeen(
  match: Match,
  unit: Played,
  counts: (enemy: Played) => boolean = () => true,
): Played | undefined {
  return match
    .enemiesOf(unit)
    .sort((a, b) => (measure(match, unit, a) ?? 0) - (measure(match, unit, b) ?? 0))
    .find((enemy) => sees(match, unit, enemy) && counts(enemy));
}

/** All that a gun can do on an Advance. */
export function turnOnTheSpot(match: Match, unit: Played): void {
  if (!match.measured) {
    forgetPlaceOf(match, unit);
    match.tell('moved', `${unit.name} may turn on the spot.`, { unit });
    return;
  }
  const face = (enemy: Played): void => {
    const [from, to] = [unit.bases[0], enemy.bases[0]];
    if (!from || !to) return;
    const heading = Math.round((Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI + 360) % 360;
    unit.bases = unit.bases.map((base) => ({ ...base, heading }));
    match.tell('moved', `${unit.name} turns to face ${enemy.name}.`, { unit });
  };
  offer(match, about(unit, 'move', `Which way does ${unit.name} turn?`), () => [
    ...match.enemiesOf(unit).map((target) => ({
      key: 'move',
      name: 'TURN',
      label: `Face ${target.name}`,
      target,
      value: () => face(target),
    })),
    pass('Stay as it is'),
  ]);
}

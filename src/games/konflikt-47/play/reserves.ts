import { rectangle, type Ring } from '../../../engine/board/plane';
import type { Objection } from '../../../engine/kit';
import type { TableMove } from '../../../engine/movement';
import { type Choice, edgeStrip, USUAL_TABLE } from '../../../engine/play';
import { open } from '../conventions';
import { orderedMove } from './ambush';
import { go } from './moving';
import { orderOption } from './orders';
import { shoot } from './shooting';
import type { Match, Played } from './types';
import { isGun } from './units';

export const ARRIVALS = ['FIRST_WAVE', 'RESERVE', 'LEFT', 'RIGHT'] as const;
export type Arrival = (typeof ARRIVALS)[number];

export const [RESERVES_FROM, OUTFLANKING_FROM] = [2, 3];

/** How far along a side edge an outflanking unit may come in its first turn, and how much further in each later one. */
export const [FLANK_REACH, FLANK_STEP] = [24, 12];

/** The room that a base is given, beyond its own width, where it is set down on an edge. */
const MARGIN = 0.25;

/** How a unit that is off the table comes on. A first wave that has not come in the first turn is a reserve. */
function arrivalOf(match: Match, unit: Played): Arrival {
  const arrival = unit.notes.oneOf('arrives', ARRIVALS) ?? 'RESERVE';
  return arrival === 'FIRST_WAVE' && match.turn > 1 ? 'RESERVE' : arrival;
}

interface Edge {
  readonly name: string;
  readonly words: string;
  readonly zone: Ring;
}

function edgeFor(match: Match, unit: Played, arrival: Arrival): Edge {
  const { width, height } = match.table ?? USUAL_TABLE;
  const depth = 2 * unit.radius + MARGIN;
  if (arrival !== 'LEFT' && arrival !== 'RIGHT')
    return { name: 'OWN', words: 'its own edge', zone: edgeStrip(match, unit.player, depth) };
  const isFirst = unit.player === match.players[0];
  const reach = Math.min(height, FLANK_REACH + FLANK_STEP * Math.max(0, match.turn - OUTFLANKING_FROM));
  const [left, bottom] = [(arrival === 'LEFT') === isFirst ? 0 : width - depth, isFirst ? 0 : height - reach];
  return {
    name: arrival,
    words: `its ${arrival.toLowerCase()} edge, within ${match.referee.length(reach)} of its own`,
    zone: rectangle(left, bottom, left + depth, bottom + reach),
  };
}

/** The unit is set down on the edge, and makes the rest of its move from there. */
function comeOn(match: Match, unit: Played, kind: 'ADVANCE' | 'RUN', { zone, words }: Edge): void {
  const text = match.measured ? `Set ${unit.name} down at ${words}.` : `It comes on at ${words}.`;
  if (!go(match, unit, { kind: 'DEPLOY', zone, text })) {
    match.tell('refused', `${unit.name} has no room to come on.`, { unit });
    return;
  }
  unit.notes.set('arrives', undefined);
  const less = (allowance: number): number => Math.max(0, allowance - 2 * unit.radius);
  const adjust = (move: TableMove): TableMove => ({
    ...move,
    allowance: less(move.allowance),
    or: move.or?.map((way) => ({ ...way, allowance: less(way.allowance ?? move.allowance) })),
  });
  if (kind === 'RUN' || !isGun(unit))
    orderedMove(match, unit, { kind, optional: true, ...(match.measured && { adjust }) });
  shoot(match, unit);
}

/** The orders of a unit that is off the table. One that waits is Down, with no test. */
export function reserveOptions(match: Match, unit: Played): Choice[] {
  const arrival = arrivalOf(match, unit);
  const from = { FIRST_WAVE: 1, RESERVE: RESERVES_FROM, LEFT: OUTFLANKING_FROM, RIGHT: OUTFLANKING_FROM }[arrival];
  const objections = (): Objection[] =>
    match.turn < from ? [{ code: 'TOO_SOON', message: `It can come on from turn ${from}.` }] : [];
  const edge = edgeFor(match, unit, arrival);
  const orders = (['ADVANCE', 'RUN'] as const).filter(
    (order) =>
      unit.aboard === undefined && (order === 'RUN' || !isGun(unit) || match.referee.choose(open.gunsArriving)),
  );
  const coming = orders.map((order) => {
    const command = {
      order,
      fromReserve: arrival !== 'FIRST_WAVE' || undefined,
      outflanking: edge.name !== 'OWN' || undefined,
    };
    const label = `${order === 'RUN' ? 'Run' : 'Advance'} onto the table`;
    return orderOption(match, unit, command, () => comeOn(match, unit, order, edge), { label, objections });
  });
  const mustCome = arrival === 'FIRST_WAVE' && coming.length > 0;
  const wait = (): void => {
    match.update(unit, { order: 'DOWN' });
    match.tell('waited', `${unit.name} waits off the table.`, { unit });
  };
  return [...coming, !mustCome && { key: 'order', name: 'DOWN', label: 'Wait off the table', value: wait }];
}

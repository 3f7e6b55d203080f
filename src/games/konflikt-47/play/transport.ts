import { gapTo } from '../../../engine/board/plane';
import type { Objection } from '../../../engine/kit';
import type { TableMove } from '../../../engine/movement';
import { moveOptions } from '../../../engine/movement/moves';
import {
  type Choice,
  described,
  distanceBetween,
  knownDistance,
  lift,
  type MoveOrder,
  objectionsTo,
  type Request,
  resolve,
  tellRefused,
} from '../../../engine/play';
import { BOARDING_REACH } from '../actions/transport';
import { orderedMove } from './ambush';
import { forgoOwedMove } from './moving';
import { giveOrder, orderOption } from './orders';
import { shoot } from './shooting';
import type { Match, Played, Types } from './types';
import { boarding, isGun, isVehicle } from './units';

/** The vehicles of the unit's side that are built to take its kind, wherever they are. */
export function transportsFor(match: Match, unit: Played): Played[] {
  const suits = ({ input }: Played): boolean =>
    isGun(unit) ? input.tows !== undefined : Boolean(input.transportCapacity);
  return isVehicle(unit) ? [] : match.unitsOf(unit.player).filter((other) => isVehicle(other) && suits(other));
}

function approach(unit: Played, transport: Played): MoveOrder<Types> {
  const shapes = transport.bases.map((at) => ({ outline: [at], grow: at.radius + unit.radius + BOARDING_REACH }));
  const adjust = (move: TableMove): TableMove => ({
    ...move,
    endIn: [{ name: `reach of ${transport.name}`, shapes }],
    others: (piece) => (piece.id === transport.id ? undefined : move.others?.(piece)),
  });
  // The whole unit is lifted once its first man is there.
  const staying = Math.max(0, unit.bases.length - 1);
  return { kind: 'RUN', adjust, staying, best: (place) => -gapTo({ ...place, radius: 0 }, transport.bases) };
}

function boardOption(match: Match, unit: Played, transport: Played, otherwise: () => void): Choice {
  const gaps = (): number[] => unit.bases.map((base) => Math.max(0, gapTo(base, transport.bases)));
  const furthest = (): number | undefined =>
    match.measured && !isGun(unit) ? Math.max(...gaps()) : knownDistance(match, unit, transport);
  const isBeside = (): boolean => (knownDistance(match, unit, transport) ?? Infinity) <= BOARDING_REACH;
  const request = (distance?: number): Request => {
    const { action, input } = boarding(match, unit, transport);
    return { action, input: { ...input, distance } };
  };
  const objections = (): readonly Objection[] => {
    const found = objectionsTo(match, request(furthest()));
    if (found.length > 0 || !match.measured || isBeside()) return found;
    return described(match, unit, approach(unit, transport), (movement, log) => moveOptions(movement, ['RUN'], log))
      .objections;
  };
  const command = { order: 'RUN', toTow: isGun(unit) || undefined } as const;
  const board = (): void => {
    distanceBetween(match, unit, transport);
    const refused = match.measured ? [] : objections();
    if (refused.length > 0) {
      tellRefused(match, refused, unit, transport);
      otherwise();
      return;
    }
    const distance = furthest();
    if (!giveOrder(match, unit, command)) return;
    const arrived = isBeside() || orderedMove(match, unit, approach(unit, transport));
    if (arrived && unit.onTable && transport.onTable && resolve(match, request(distance))) lift(match, unit, transport);
  };
  const [name, label] = isGun(unit) ? ['LIMBER', 'Run, and hitch to'] : ['BOARD', 'Run, and board'];
  const shown = { key: 'act', name, label: `${label} ${transport.name}`, target: transport, value: board, objections };
  return orderOption(match, unit, command, undefined, shown);
}

/** On a real table the distance is asked for once the transport is named. If it is too far, `otherwise` is done. */
export function boardOptions(match: Match, unit: Played, otherwise: () => void): Choice[] {
  const transports = transportsFor(match, unit).filter(({ onTable }) => onTable);
  return transports.map((transport) => boardOption(match, unit, transport, otherwise));
}

/** If there is no room outside, the unit is still aboard. */
function getOut(match: Match, unit: Played, from: Played, request: Request): void {
  const [owed] = resolve(match, request)?.moves ?? [];
  if (!owed?.kind) return;
  const adjust = (move: TableMove): TableMove => ({
    ...move,
    // A gun is set down clear of the hull, and the move is measured to the centre of its base.
    allowance: move.allowance + (isGun(unit) ? unit.radius : 0),
    others: (piece) => ({ ...move.others?.(piece), ...(piece.id === from.id && { passable: true }) }),
  });
  const isOut = orderedMove(match, unit, { kind: owed.kind, from, adjust });
  forgoOwedMove(match, unit);
  if (isOut) shoot(match, unit);
  else match.tell('refused', `${unit.name} has no room to get out of ${from.name}.`, { unit });
}

/** The orders on which a passenger gets out, or a gun is unhitched. */
export function leavingOptions(match: Match, unit: Played, from: Played): Choice[] {
  const request = isGun(unit)
    ? { action: 'unlimber', input: { unit, target: from } }
    : { action: 'disembark', input: { unit } };
  const option = (order: 'ADVANCE' | 'RUN', label: string): Choice =>
    orderOption(match, unit, { order }, () => getOut(match, unit, from, request), { label });
  if (isGun(unit)) return [option('RUN', 'Run, and unhitch')];
  return [option('ADVANCE', 'Advance, and get out'), option('RUN', 'Run, and get out')];
}

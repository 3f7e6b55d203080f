import { rectangle } from '../../../engine/board/plane';
import { sum } from '../../../engine/core/lists';
import type { Objection } from '../../../engine/kit';
import type { TableMove } from '../../../engine/movement';
import {
  about,
  type Choice,
  deploy,
  deployNext,
  lift,
  move,
  offer,
  pass,
  rollDice,
  standing,
  terrainOf,
  USUAL_TABLE,
} from '../../../engine/play';
import { afterItsTurn } from '../actions/upkeep';
import { ambushUnits } from '../conventions';
import { AMBUSH_FAR, AMBUSH_NEAR, FAR, NEAR } from '../movement/deployment';
import { COVER } from '../movement/sight';
import { onFoot, readUnit } from '../unit';
import { askSpeeds, judged, ruleOn } from './figures';
import { inMission } from './state';
import { go, objectionsToGoing } from './terrain';
import { mountRequest, transportsFor } from './transport';
import type { Match, Played } from './types';
import { isStrikeAircraft, parsed } from './units';

/** In a mission with reserves: the most of a force that deploys, and the turn from which the rest is rolled for. */
export const [DEPLOYED_SHARE, RESERVES_FROM] = [0.6, 3];
const CORNER_REACH = 16;

/** Only a unit that deploys at the start may use a Spearhead's extension of the zone. */
const inOwnZone = (move: TableMove): TableMove => ({ ...move, or: [] });

/** Where any unit has no points, units are counted instead. */
function overTheShare(match: Match, unit: Played): Objection[] {
  const force = match.unitsOf(unit.player);
  const worth = (some: readonly Played[]): number =>
    force.every(({ points }) => points) ? sum(some, ({ points = 0 }) => points) : some.length;
  const isIn = (other: Played): boolean =>
    standing(match, other) === unit || standing(match, other).onTable || other.notes.flag('ambush');
  if (!match.notes.flag('reserves') || worth(force.filter(isIn)) <= DEPLOYED_SHARE * worth(force) + 1e-9) return [];
  return [{ code: 'OVER_POINTS', message: `At most ${DEPLOYED_SHARE * 100}% of a force deploys.` }];
}

function place(match: Match, unit: Played): void {
  if (isStrikeAircraft(match, unit)) return;
  const inAmbush = match.unitsOf(unit.player).filter(({ notes }) => notes.flag('ambush')).length;
  const overShare = (): Objection[] => overTheShare(match, unit);
  const aboard = (transport: Played): Choice => ({
    key: 'act',
    name: 'MOUNT',
    label: `Start aboard ${transport.name}`,
    target: transport,
    value: () => lift(match, unit, transport),
    objections: () => [
      ...judged(match, mountRequest(match, unit, transport)),
      ...(transport.onTable ? overShare() : []),
    ],
  });
  offer(match, about(unit, 'deploy', `Where does ${unit.name} start?`), () => [
    { key: 'move', name: 'DEPLOY', label: 'On the table', value: () => deploy(match, unit), objections: overShare },
    ...transportsFor(match, unit)
      .filter((transport) => !isStrikeAircraft(match, transport))
      .map(aboard),
    inAmbush < match.referee.choose(ambushUnits) && {
      key: 'act',
      name: 'AMBUSH',
      label: 'In ambush',
      value: () => unit.notes.set('ambush', true),
      objections: overShare,
    },
    match.notes.flag('reserves') && pass('In reserve'),
  ]);
}

/** What follows a unit's being set down: foxholes and going to ground in a mission, and a Spearhead's move. */
function settleIn(match: Match, unit: Played): void {
  unit.notes.set('done', true);
  if (isStrikeAircraft(match, unit)) {
    lift(match, unit, 'RESERVE');
    return;
  }
  if (inMission(match)) {
    const { goneToGround } = afterItsTurn(parsed(match, unit), match.newReferee());
    match.update(unit, { goneToGround, dugIn: onFoot(unit.input) });
  }
  if (!match.referee.one('freeMove', undefined, { asUnit: parsed(match, unit).keywords })) return;
  unit.notes.set('spearhead', true);
  const limits = `It keeps ${match.referee.length(FAR)} from enemies that are not concealed, their zone and their objectives, and ${match.referee.length(NEAR)} from any enemy. Friends may then deploy within ${match.referee.length(NEAR)} of it.`;
  const order = { kind: 'SPEARHEAD', optional: true, text: match.measured ? undefined : limits } as const;
  const lead = (): void => {
    askSpeeds(match, unit);
    if (!go(match, unit, order)) return;
    const moved = readUnit({ ...unit.input, moved: true }, 'unit', match.newReferee());
    match.update(unit, { dugIn: false, goneToGround: afterItsTurn(moved, match.newReferee()).goneToGround });
  };
  offer(match, about(unit, 'spearhead', `Does ${unit.name} make its Spearhead move?`), () => [
    {
      key: 'move',
      name: 'SPEARHEAD',
      label: 'Spearhead move',
      value: lead,
      objections: () => objectionsToGoing(match, unit, order),
    },
    pass('Stay where it is'),
  ]);
}

/** One unit's deployment. It gives false once every unit has had its turn. */
export function deployOne(match: Match): boolean {
  const placed = match.units.find(({ onTable, notes }) => onTable && !notes.flag('done'));
  if (placed) settleIn(match, placed);
  return placed !== undefined || deployNext(match, (unit) => place(match, unit));
}

export function springAmbush(match: Match, unit: Played): void {
  const woods = terrainOf(match).filter(({ kind, cover }) => (cover ?? COVER[kind] ?? 'NONE') !== 'NONE');
  const inTerrain = { name: 'terrain that conceals it', shapes: woods.map(({ outline }) => ({ outline, grow: 0 })) };
  const spring = (concealed: boolean, apart: number): Choice => {
    const adjust = (move: TableMove): TableMove =>
      concealed ? { ...move, endIn: [...(move.endIn ?? []), inTerrain] } : move;
    const label = `${concealed ? 'In terrain that conceals it' : 'Anywhere in its zone'}, over ${match.referee.length(apart)} from enemies`;
    const value = (): void => {
      if (move(match, unit, { kind: 'DEPLOY', position: { ambush: true, concealed }, adjust }))
        unit.notes.set('ambush', undefined);
    };
    return { key: 'move', name: concealed ? 'CONCEALED' : 'DEPLOY', label, value };
  };
  offer(match, about(unit, 'ambush', `Does ${unit.name} spring its ambush?`), () => [
    spring(false, AMBUSH_FAR),
    (!match.measured || woods.length > 0) && spring(true, AMBUSH_NEAR),
    pass('Not yet'),
  ]);
}

export function inReserve(match: Match, player: string): Played[] {
  const waits = (unit: Played): boolean =>
    unit.where === 'RESERVE' && !unit.notes.flag('ambush') && !isStrikeAircraft(match, unit);
  return match.unitsOf(player).filter(waits);
}

/** A scattered reserve is set down on its own long edge: by one corner on a 1 or 2, by the other on a 5 or 6. */
export function arrive(match: Match, unit: Played): void {
  const [face = 3] = rollDice(match, about(unit, 'scatter', `Roll for where ${unit.name} arrives.`));
  const { width, height } = match.table ?? USUAL_TABLE;
  const [reach, depth] = [Math.min(CORNER_REACH, width), Math.min(2 * unit.radius + 1, height)];
  const [left, right] = [face > 4 ? width - reach : 0, face < 3 ? reach : width];
  const bottom = unit.player === match.players[0] ? 0 : height - depth;
  const corner = `, within ${match.referee.length(reach)} of the ${face < 3 === (unit.player === match.players[0]) ? 'left' : 'right'} corner`;
  const text = `${unit.name} arrives on its own long edge${face === 3 || face === 4 ? '' : corner}.`;
  const zone = rectangle(left, bottom, right, bottom + depth);
  if (move(match, unit, { kind: 'DEPLOY', zone, text, adjust: inOwnZone })) match.update(unit, { moved: true });
  else match.tell('refused', `${unit.name} has no room to arrive, and stays in reserve.`, { unit });
}

/** Strike aircraft that pass their roll are set down anywhere. */
export function callAircraft(match: Match, unit: Played): void {
  if (!ruleOn(match, { action: 'aircraftArrival', input: { unit } })?.measure('SUCCESS')) return;
  const order = { kind: 'TACTICAL', text: `Place ${unit.name} anywhere on the table.` } as const;
  if (move(match, unit, order)) match.update(unit, { moved: true });
}

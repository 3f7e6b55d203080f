import { gapTo } from '../../../engine/board/plane';
import { LIMITS } from '../../../engine/core/limits';
import { sum } from '../../../engine/core/lists';
import type { Objection } from '../../../engine/kit';
import {
  about,
  type Choice,
  choose,
  distanceBetween,
  knownDistance,
  lift,
  pass,
  type Request,
} from '../../../engine/play';
import type { MoveKind } from '../../../engine/rules/move-kinds';
import { canRide } from '../attack/damage/passengers';
import { askSpeeds, judged, leadingTo, ruleOn } from './figures';
import { bailOut, go, objectionsToGoing } from './terrain';
import type { Match, Played, Types } from './types';
import { isTransport, parsed } from './units';

const DASHES = ['TERRAIN_DASH', 'CROSS_COUNTRY_DASH', 'ROAD_DASH'] as const;

function escape(match: Match, unit: Played, transport: Played, teams?: number): void {
  const escaped = ruleOn(match, { action: 'escape', input: { unit, transport, teams } });
  if (escaped?.moves.length) bailOut(match, unit);
}

/** Does something that may cost a unit vehicles without an attack on it. Passengers ride evenly among them. */
export function losingVehicles<T>(match: Match, transport: Played, happen: () => T): T {
  const before = transport.input.teams;
  const result = happen();
  const lost = before - transport.input.teams;
  for (const unit of lost > 0 && transport.where === 'TABLE' ? match.passengersOf(transport) : []) {
    const teams = Math.floor((unit.input.teams * lost) / before);
    if (teams > 0) escape(match, unit, transport, teams);
  }
  return result;
}

/** Tells a transport how many of its passengers can fire the missiles that it has a mount for. */
function countMissileTeams(match: Match, transport: Played): void {
  const riders = match.passengersOf(transport);
  if (riders.length === 0 && !transport.input.missileTeamsAboard) return;
  const asWeapon = parsed(match, transport).keywords;
  const missiles = riders
    .flatMap((unit) => parsed(match, unit).weapons)
    .filter((weapon) => match.referee.peek('passengerFired', weapon, { asWeapon }).length > 0);
  const missileTeamsAboard =
    Math.min(
      LIMITS.models,
      sum(missiles, ({ count }) => count),
    ) || undefined;
  if (missileTeamsAboard !== transport.input.missileTeamsAboard) match.update(transport, { missileTeamsAboard });
}

/** Keeps `mounted` in step with where the set-up or an amendment has put a unit, and empties any wreck. */
export function settlePassengers(match: Match): void {
  for (const unit of match.units.filter(({ inGame }) => inGame)) {
    countMissileTeams(match, unit);
    const transport = match.find(unit.aboard);
    if (unit.input.mounted !== (transport !== undefined)) match.update(unit, { mounted: transport !== undefined });
    if (!transport?.destroyed) continue;
    if (transport.where === 'TABLE') escape(match, unit, transport);
    else lift(match, unit, 'RESERVE');
  }
}

/** The transports that could take the unit, wherever they are. */
export function transportsFor(match: Match, unit: Played): Played[] {
  if (!canRide(unit.input) || match.passengersOf(unit).length > 0) return [];
  return match
    .unitsOf(unit.player)
    .filter((other) => other !== unit && other.aboard === undefined && isTransport(match, other));
}

export function mountRequest(match: Match, unit: Played, transport: Played, distance?: number): Request {
  return { action: 'mount', input: { unit, transport, passengers: match.passengersOf(transport), distance } };
}

export function mountOptions(match: Match, unit: Played, otherwise: () => void): Choice[] {
  const mount = (transport: Played, furthest: number | undefined): void => {
    const distance = furthest ?? distanceBetween(match, unit, transport);
    if (ruleOn(match, mountRequest(match, unit, transport, distance))) lift(match, unit, transport);
    else otherwise();
  };
  return transportsFor(match, unit)
    .filter(({ onTable }) => onTable)
    .map((transport) => {
      const gaps = unit.bases.map((base) => Math.max(0, gapTo(base, transport.bases)));
      const furthest = match.measured ? Math.max(...gaps) : knownDistance(match, unit, transport);
      return {
        key: 'act',
        name: 'MOUNT',
        label: `Mount ${transport.name}`,
        target: transport,
        value: () => mount(transport, furthest),
        ...leadingTo(match, () => mountRequest(match, unit, transport, furthest)),
      };
    });
}

export function objectionsToDismounting(match: Match, unit: Played): readonly Objection[] {
  return judged(match, { action: 'dismount', input: { unit, transport: match.find(unit.aboard) } });
}

/** The unit gets out with a move from its vehicle. If there is no room for that, it is still aboard. */
export function dismount(match: Match, unit: Played): void {
  const from = match.find(unit.aboard);
  const out = { mounted: false, moveOwed: 'DISEMBARK' } as const;
  const kind = choose<Types, MoveKind | undefined>(match, about(unit, 'dismount', `Does ${unit.name} dismount?`), [
    ...(['DISEMBARK', ...DASHES] as const).map((name) => ({
      key: 'move',
      name,
      value: name,
      label: name === 'DISEMBARK' ? 'Dismount' : `Dismount with a ${MOVE_NAMES[name]}`,
      objections: () => objectionsToGoing(match, unit, { kind: name, from }, out),
    })),
    pass('Stay aboard'),
  ]);
  if (!kind || !from) return;
  askSpeeds(match, unit);
  const { input } = unit;
  if (!ruleOn(match, { action: 'dismount', input: { unit, transport: from } })) return;
  const dashed = kind !== 'DISEMBARK' && go(match, unit, { kind, from }) !== undefined;
  if (dashed || go(match, unit, { kind: 'DISEMBARK', from })) {
    match.notes.set('has just moved', unit.id);
    match.update(unit, { dashed, moveOwed: undefined });
    return;
  }
  match.tell('refused', `${unit.name} has no room to dismount, and stays aboard.`, { unit });
  match.replace(unit, input);
}

export const MOVE_NAMES = {
  TACTICAL: 'Tactical move',
  TERRAIN_DASH: 'Terrain Dash',
  CROSS_COUNTRY_DASH: 'Cross-country Dash',
  ROAD_DASH: 'Road Dash',
};

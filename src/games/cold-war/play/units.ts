import type { Base } from '../../../engine/movement';
import { badge, objectionsTo, reader, type UnitRules } from '../../../engine/play';
import { ColdWarUnitInput } from '../inputs/unit';
import type { Unit } from '../types';
import { hasFired, hasMoved, onFoot, readUnit, withTeams } from '../unit';
import { judged } from './figures';
import type { Match, Played, Types } from './types';

const PIECES = {
  TANK: 'VEHICLE',
  UNARMOURED_TANK: 'VEHICLE',
  INFANTRY: 'INFANTRY',
  GUN: 'GUN',
  AIRCRAFT: 'AIRCRAFT',
} as const;

export const units: UnitRules<Types> = {
  shape: ColdWarUnitInput,
  read: readUnit,
  isDestroyed: ({ teams }) => teams === 0,
  bases: ({ teams }) => teams,
  baseRadius: ({ type }) => (type === 'INFANTRY' ? 0.75 : 1),
  // Only a Spearhead's rules bear on another unit's move, and only during deployment.
  piece: ({ input, notes }) => ({ type: PIECES[input.type], rules: notes.flag('spearhead') ? input.rules : [] }),
  badges: ({ input, notes }) => [
    badge('teams', 'Teams', input.teams),
    badge('bailed-out', 'Bailed out', input.bailedOut),
    badge('pinned', 'Pinned down', input.pinned),
    badge('dug-in', 'Dug in', input.dugIn),
    badge('gone-to-ground', 'Gone to Ground', input.goneToGround),
    badge('order', 'Order', input.order),
    badge('moved', input.dashed ? 'Dashed' : 'Moved', hasMoved(input)),
    badge('fired', 'Has fired', hasFired(input)),
    badge('ranged-in', 'Ranged in', input.rangedIn),
    badge('ambush', 'In ambush', notes.flag('ambush')),
  ],
  carrying(match, transport) {
    const [unit, ...passengers] = match.passengersOf(transport);
    return unit
      ? judged(match, { action: 'mount', input: { unit: unit.with({ mounted: false }), transport, passengers } })
      : [];
  },
};

/** The unit with its keywords read and its teams told apart. */
export const parsed = reader<Types, Unit>(readUnit);

export function isTransport(match: Match, unit: Played): boolean {
  const { keywords } = parsed(match, unit);
  return !onFoot(unit.input) && match.referee.peek('capacity', undefined, { asUnit: keywords }).length > 0;
}

/** Such aircraft wait off the table, and roll to arrive each turn. */
export function isStrikeAircraft(match: Match, unit: Played): boolean {
  return (
    unit.input.type === 'AIRCRAFT' && objectionsTo(match, { action: 'aircraftArrival', input: { unit } }).length === 0
  );
}

export function destroy(match: Match, unit: Played): void {
  match.replace(unit, withTeams(parsed(match, unit), []));
}

/** The bases of the teams that can act. Those of bailed-out tanks come last. */
export function activeBases({ bases, input }: Played): readonly Base[] {
  return bases.slice(0, Math.max(0, bases.length - input.bailedOut));
}

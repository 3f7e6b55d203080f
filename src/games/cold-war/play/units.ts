import { gapBetween } from '../../../engine/board/plane';
import type { Objection } from '../../../engine/kit';
import type { Base } from '../../../engine/movement';
import { type Asked, askNumber, type Badge, choose, objectionsTo, type UnitRules } from '../../../engine/play';
import type { Referee } from '../hooks';
import { ColdWarUnitInput } from '../inputs/unit';
import type { Unit, UnitInput } from '../types';
import { hasFired, hasMoved, onFoot, readUnit, withTeams } from '../unit';
import { judged } from './figures';
import type { Choice, Match, Played, Types } from './types';

const PIECES = {
  TANK: 'VEHICLE',
  UNARMOURED_TANK: 'VEHICLE',
  INFANTRY: 'INFANTRY',
  GUN: 'GUN',
  AIRCRAFT: 'AIRCRAFT',
} as const;

function badge(key: string, label: string, state: boolean | number | string | undefined): Badge | undefined {
  if (!state) return undefined;
  return state === true ? { key, label } : { key, label, value: String(state) };
}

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

const parsedUnits = new WeakMap<UnitInput, Unit>();

/** The unit with its keywords read and its teams told apart. */
export function parsed(match: Match, { input }: Played): Unit {
  const unit = parsedUnits.get(input) ?? readUnit(input, 'unit', match.newReferee());
  parsedUnits.set(input, unit);
  return unit;
}

/** What one of the single rulings' own checks objects to. */
export function objectionsOf(match: Match, check: (referee: Referee) => unknown): readonly Objection[] {
  const referee = match.newReferee();
  check(referee);
  return referee.raised;
}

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

export function gapTo(base: Base, others: readonly Base[]): number {
  return Math.min(...others.map((other) => gapBetween(base, other)));
}

/** A question for a unit's own player. */
export function about(unit: Played, key: string, text: string): Asked {
  return { player: unit.player, unit, key, text };
}

export function askTeams(match: Match, asked: Asked, least: number, most: number): number {
  return askNumber(match, asked, { least: Math.min(least, most), most, whole: true });
}

/** Offers the choices, does the one that is taken, and gives false if the player passed or could do nothing. */
export function offer(match: Match, asked: Asked, choices: () => readonly Choice[]): boolean {
  const taken = choose(match, asked, choices);
  taken?.();
  return taken !== undefined;
}

export function tellRefused(match: Match, objections: readonly Objection[], unit: Played, target: Played): void {
  match.tell('refused', objections.map(({ message }) => message).join(' '), { unit, target });
}

import { badge, objectionsOf, reader, type UnitRules } from '../../../engine/play';
import { checkRoom } from '../actions/transport';
import { SynaptikTacticsUnitInput } from '../inputs/unit';
import type { Ability, Unit } from '../types';
import { hasActivated, permits, readUnit } from '../unit';
import type { Match, Played, Types } from './types';

/** A model with this many wounds is taken to stand on a large base, where the set-up gives no size. */
const LARGE_MODEL = 5;

export const parsed = reader<Types, Unit>(readUnit);

export const units: UnitRules<Types> = {
  shape: SynaptikTacticsUnitInput,
  read: readUnit,
  isDestroyed: ({ models }) => models === 0,
  bases: ({ models }) => models,
  baseRadius: ({ wounds }) => (wounds >= LARGE_MODEL ? 1.25 : 0.5),
  measuresFromCentres: true,
  piece: ({ input: { rules, faction } }) => ({ rules: faction === undefined ? rules : [...rules, faction] }),
  badges: ({ input, notes }) => [
    badge('models', 'Models', input.models),
    badge('wounds-taken', 'Wounds taken', input.woundsTaken),
    badge('order', 'Order', input.order),
    badge('activated', 'Activated', hasActivated(input)),
    badge('shield', 'Shield tokens', input.shieldTokens),
    badge('suppression', 'Suppression', input.suppression),
    badge('paint', 'Paint tokens', input.paintTokens),
    badge('disorder', 'Disorder', input.disorder),
    badge('emplaced', 'Emplaced', input.emplaced),
    badge('in-melee', 'In melee', notes.list('melee').length > 0),
    badge('arriving', 'Arrives this turn', notes.flag('arriving')),
  ],
  carrying(match, transport) {
    const passengers = match.passengersOf(transport).map((unit) => parsed(match, unit));
    return objectionsOf(match, (referee) => checkRoom(referee, parsed(match, transport), passengers));
  },
};

export function mayUse(match: Match, unit: Played, ability: Ability): boolean {
  return permits(match.newReferee(), parsed(match, unit), ability);
}

export function isTransport(match: Match, unit: Played): boolean {
  const read = parsed(match, unit);
  return match.referee.peek('capacity', read, { asUnit: read.keywords }).length > 0;
}

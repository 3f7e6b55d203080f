import { badge, objectionsTo, reader, type Request, type UnitRules } from '../../../engine/play';
import { Konflikt47UnitInput, type UnitType } from '../inputs/unit';
import type { Unit } from '../types';
import { readUnit } from '../unit';
import type { Match, Played, Types } from './types';

const PIECES: Readonly<Partial<Record<UnitType, 'INFANTRY' | 'GUN'>>> = { INFANTRY: 'INFANTRY', ARTILLERY: 'GUN' };

/** The unit with its keywords and weapons read. */
export const parsed = reader<Types, Unit>(readUnit);

export function isVehicle({ input }: Played): boolean {
  return PIECES[input.type] === undefined;
}

export function isGun({ input }: Played): boolean {
  return input.type === 'ARTILLERY';
}

export function isTransport(unit: Played): boolean {
  const { transportCapacity = 0, tows } = unit.input;
  return isVehicle(unit) && (transportCapacity > 0 || tows !== undefined);
}

/** The ruling that puts a unit aboard a transport, or a gun on tow. */
export function boarding(match: Match, unit: Played, transport: Played): Request {
  const passengers = match.passengersOf(transport).filter((other) => other !== unit);
  const target = transport.with({ towing: passengers.some(isGun) || undefined });
  return { action: isGun(unit) ? 'limber' : 'board', input: { unit, target, passengers } };
}

export const units: UnitRules<Types> = {
  shape: Konflikt47UnitInput,
  read: readUnit,
  isDestroyed: ({ models }) => models === 0,
  bases: ({ models }) => models,
  baseRadius: ({ type }) => (PIECES[type] ? 0.5 : type === 'WALKER' ? 1 : 1.5),
  // Rules near a unit bear on its order test, which play takes before the move.
  piece: ({ input }) => ({ type: PIECES[input.type] ?? 'VEHICLE', rules: [] }),
  badges: (unit) => {
    const { input, notes, where } = unit;
    return [
      badge('models', 'Men', !isVehicle(unit) && input.models),
      badge('pins', 'Pins', input.pins),
      badge('order', 'Order', input.order),
      badge('nco-lost', 'NCO lost', input.ncoLost),
      badge('immobilised', 'Immobilised', input.immobilised),
      badge('cannot-run', 'Cannot Run', input.cannotRun),
      badge('hidden', 'Hidden', input.hidden),
      badge('ranged-in', 'Ranged in: hits on', input.rangedIn?.needs),
      badge('towing', 'Towing', input.towing),
      badge('has-a-die', 'Acts next', notes.flag('has a die') && !input.order),
      badge('first-wave', 'First wave', where === 'RESERVE' && notes.text('arrives') === 'FIRST_WAVE'),
    ];
  },
  carrying(match, transport) {
    const fresh = { order: undefined, fired: undefined, embarked: false, cannotRun: false };
    return match.passengersOf(transport).flatMap((unit) => {
      const { action, input } = boarding(match, unit, transport);
      const target = transport.with({ order: undefined, towing: undefined });
      return objectionsTo(match, { action, input: { ...input, target, unit: unit.with(fresh) } });
    });
  },
};

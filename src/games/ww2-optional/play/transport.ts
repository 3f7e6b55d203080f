import { gapTo } from '../../../engine/board/plane';
import { sum } from '../../../engine/core/lists';
import type { Objection } from '../../../engine/kit';
import { type Choice, isWithin, knownDistance, lift, type MoveOrder, type Request } from '../../../engine/play';
import { resolve } from '../../../engine/play';
import { transports } from '../conventions';
import { speedsOf } from '../movement/speeds';
import { landingCraft } from '../rules/amphibious-warfare';
import { horseCaissons } from '../rules/cavalry';
import { ask, askSpeeds, type Figure, figureOf, known } from './figures';
import { shoreDistance } from './ground';
import { goAsOwed, goFreely } from './moving';
import type { Match, Played, Types } from './types';
import { canRide, has, isVehicle, objectionsToMoving, parsed, refuses } from './units';

const capacityOf = (vehicle: Played): Figure =>
  figureOf(
    vehicle,
    'capacity',
    { least: 0, most: 100, whole: true },
    `How many models can ${vehicle.name} carry? Give 0 if none.`,
  );

function isAfloat(match: Match, vehicle: Played): boolean {
  return vehicle.input.afloat === true || has(match, vehicle, landingCraft);
}

function outOf(from: Played): Pick<MoveOrder<Types>, 'from' | 'adjust'> {
  return {
    from,
    adjust: (move) => ({
      ...move,
      others: (piece) => (piece.id === from.id ? { passable: true } : move.others?.(piece)),
    }),
  };
}

/** A caisson moves only while its load is aboard. */
export function settleCargo(match: Match, vehicle: Played): void {
  if (has(match, vehicle, horseCaissons))
    match.update(vehicle, { cargoMounted: match.passengersOf(vehicle).length > 0 });
}

/** Gets the passengers out of every wreck. Those who find no room beside it are lost with it. */
export function emptyWrecks(match: Match): void {
  for (const wreck of match.units.filter((unit) => unit.destroyed && match.passengersOf(unit).length > 0)) {
    const fromShore = isAfloat(match, wreck) ? shoreDistance(match, wreck, true) : undefined;
    match.referee.choose(transports);
    for (const unit of match.passengersOf(wreck)) {
      if (fromShore !== undefined)
        resolve(match, { action: 'escapeSinking', input: { unit, shoreDistance: fromShore } });
      const text = `${match.measured ? unit.name : 'It'} gets out of ${wreck.name}.`;
      if (goAsOwed(match, unit, { kind: 'DISEMBARK' }, { ...outOf(wreck), text }) || unit.destroyed) continue;
      match.tell('refused', `${unit.name} has no room to get out of ${wreck.name}.`, { unit });
      match.update(unit, { models: 0, woundsLost: [] });
    }
  }
}

export function getOutOption(match: Match, unit: Played, vehicle: Played): Choice {
  const wading = (asking: boolean): Request => ({
    action: 'disembark',
    input: { unit, shoreDistance: shoreDistance(match, vehicle, asking) },
  });
  const getOut = (): void => {
    match.referee.choose(transports);
    const isOut = isAfloat(match, vehicle)
      ? resolve(match, wading(true)) && goAsOwed(match, unit, { kind: 'DISEMBARK' }, outOf(vehicle))
      : goFreely(match, unit, { kind: 'MOVE', ...outOf(vehicle) });
    if (!isOut) return;
    match.update(unit, { moved: true });
    settleCargo(match, vehicle);
  };
  return {
    key: 'move',
    name: 'DISEMBARK',
    label: `Get out of ${vehicle.name}`,
    value: getOut,
    objections: () => objectionsToMoving(match, unit),
    leadsTo: () => (isAfloat(match, vehicle) ? wading(false) : undefined),
  };
}

function objectionsToBoarding(match: Match, unit: Played, vehicle: Played, asking: boolean): readonly Objection[] {
  const { open = Infinity } = speedsOf(parsed(match, unit), match.newReferee());
  const load = sum([unit, ...match.passengersOf(vehicle)], ({ input }) => input.models);
  if (load > ((asking ? ask(match, capacityOf(vehicle)) : known(match, capacityOf(vehicle))) ?? Infinity)) {
    return [{ code: 'OVER_CAPACITY', message: `${vehicle.name} has no room for ${load} models.` }];
  }
  const furthest = Math.max(
    knownDistance(match, unit, vehicle) ?? 0,
    ...unit.bases.map((base) => gapTo(base, vehicle.bases)),
  );
  const isNear = furthest <= open && (!asking || isWithin(match, unit, vehicle, open));
  return isNear
    ? objectionsToMoving(match, unit)
    : [{ code: 'TOO_FAR', message: `${vehicle.name} is more than a move away.` }];
}

export function boardOptions(match: Match, unit: Played): Choice[] {
  const board = (vehicle: Played): void => {
    match.referee.choose(transports);
    askSpeeds(match, unit);
    if (refuses(match, objectionsToBoarding(match, unit, vehicle, true), unit, vehicle)) return;
    lift(match, unit, vehicle);
    unit.notes.set('dug in', undefined);
    match.update(unit, { moved: true });
    settleCargo(match, vehicle);
    match.tell('boarded', `${unit.name} boards ${vehicle.name}.`, { unit, target: vehicle });
  };
  const vehicles = canRide(unit) ? match.friendsOf(unit).filter(isVehicle) : [];
  return vehicles
    .filter((vehicle) => known(match, capacityOf(vehicle)) !== 0)
    .map((target) => ({
      key: 'act',
      name: 'BOARD',
      label: `Board ${target.name}`,
      target,
      value: () => board(target),
      objections: () => objectionsToBoarding(match, unit, target, false),
    }));
}

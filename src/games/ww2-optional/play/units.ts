import { squeezed } from '../../../engine/core/names';
import { type Action, holds, type Objection, type SpecialRule } from '../../../engine/kit';
import { about, askFact, badge, knownDistance, knownFact, objectionsOf } from '../../../engine/play';
import { type Option, reader, type Request, resolve, tellRefused, type UnitRules } from '../../../engine/play';
import { engineersVehicle } from '../conventions';
import type { Referee } from '../hooks';
import { Ww2OptionalUnitInput } from '../inputs/unit';
import { engineersInCombat, engineerWorks, TOOLS_WITHIN } from '../rules/engineers';
import { hiddenUnits } from '../rules/set-up';
import type { Unit, Weapon, WeaponClass } from '../types';
import { checkFree, checkUnmoved, readUnit, without } from '../unit';
import { countsAs } from '../weapons';
import type { Match, Played, Types } from './types';

const BASES = {
  INFANTRY: { type: 'INFANTRY', radius: 0.5 },
  LIGHT_SUPPORT: { type: 'INFANTRY', radius: 0.5 },
  CAVALRY: { type: 'INFANTRY', radius: 0.75 },
  HEAVY_SUPPORT: { type: 'GUN', radius: 0.75 },
  VEHICLE: { type: 'VEHICLE', radius: 1.25 },
} as const;

const HIDDEN = [hiddenUnits.name, ...hiddenUnits.aliases].map(squeezed);

export const isVehicle = ({ input }: Played): boolean => input.type === 'VEHICLE';

export const canRide = (unit: Played): boolean => !isVehicle(unit) && unit.input.type !== 'CAVALRY';

export const units: UnitRules<Types> = {
  shape: Ww2OptionalUnitInput,
  read: readUnit,
  isDestroyed: ({ models }) => models === 0,
  bases: ({ models }) => models,
  baseRadius: ({ type }) => BASES[type].radius,
  piece: ({ input }) => ({ type: BASES[input.type].type }),
  badges: ({ input, notes }) => [
    badge('models', 'Models', input.models),
    badge(
      'hidden',
      'Hidden',
      input.rules.some((rule) => HIDDEN.includes(squeezed(rule))),
    ),
    badge('moved', 'Has moved', input.moved),
    badge('fired', 'Has fired', input.shot),
    badge('spent-on', 'Spent its turn on', input.spentOn),
    badge('work', 'At work', input.work && `${input.work.job}, turn ${input.work.turnsDone}`),
    badge('disrupted', 'Ridden down', input.disruptedTurns > 0),
    badge('dug-in', 'Dug in', notes.flag('dug in')),
    badge('stuck', 'Stuck', input.stuck),
    badge('afloat', 'Afloat', input.afloat),
    badge('bridge-laid', 'Bridge laid', input.bridgeLaid),
  ],
  carrying(match, transport) {
    if (!isVehicle(transport)) return [{ code: 'NOT_A_TRANSPORT', message: 'Only a vehicle carries passengers.' }];
    const message = 'Neither vehicles nor horses are carried.';
    return match.passengersOf(transport).every(canRide) ? [] : [{ code: 'CANNOT_BE_CARRIED', message }];
  },
};

export const parsed = reader<Types, Unit>(readUnit);

export function has(match: Match, unit: Played, rule: SpecialRule): boolean {
  return holds(parsed(match, unit).keywords, rule);
}

/** A hidden unit is no target until it has been revealed. */
export function foundEnemies(match: Match, unit: Played): Played[] {
  return match.enemiesOf(unit).filter((enemy) => !has(match, enemy, hiddenUnits));
}

export function isOfClass(match: Match, weapon: Weapon, asked: WeaponClass): boolean {
  return countsAs(weapon, asked, match.newReferee());
}

export function reveal(match: Match, unit: Played, why: string): void {
  match.replace(unit, without(hiddenUnits, unit.input, match.referee));
  match.tell('revealed', `${unit.name} is no longer hidden: ${why}.`, { unit });
}

/** Why the unit has no move left to spend. */
export function objectionsToMoving(match: Match, unit: Played): readonly Objection[] {
  return objectionsOf(match, (referee) => {
    referee.turnTo('movement');
    checkFree(parsed(match, unit), ['MOVE'], 'CANNOT_MOVE', referee);
    checkUnmoved(parsed(match, unit), referee);
  });
}

/** Whether the unit passes an action's own check, which is quicker to ask than the ruling. */
export function mayTake(match: Match, unit: Played, action: Action<Unit, object, Referee>): boolean {
  return objectionsOf(match, (referee) => action.check?.(parsed(match, unit), referee, {})).length === 0;
}

/** Whether anything stands against what a unit has begun. If so, the players are told. */
export function refuses(match: Match, objections: readonly Objection[], unit: Played, target?: Played): boolean {
  if (objections.length > 0) tellRefused(match, objections, unit, target);
  return objections.length > 0;
}

/** An option that is one ruling and nothing more. */
export function actOption(
  match: Match,
  name: string,
  label: string,
  request: Request,
  target?: Played,
): Option<() => unknown> {
  return { key: 'act', name, label, target, leadsTo: () => request, value: () => resolve(match, request) };
}

/** Whether engineers have their tools. Unless it is `asking`, a real table is taken to have them near. */
export function isNearVehicle(match: Match, unit: Played, asking: boolean): boolean {
  const isEngineer = has(match, unit, engineerWorks) || has(match, unit, engineersInCombat);
  const fielded = match.units.filter((other) => other.player === unit.player && isVehicle(other));
  // An army that fields no vehicle at all has only the unit's own word for where its tools are.
  if (!isEngineer || fielded.length === 0) return unit.input.nearVehicle;
  const own = unit.notes.text('vehicle');
  const vehicles = fielded.filter(({ id, onTable }) => onTable && id === (own ?? id));
  if (match.measured || vehicles.length === 0) {
    match.referee.choose(engineersVehicle);
    return vehicles.some((vehicle) => (knownDistance(match, unit, vehicle) ?? Infinity) <= TOOLS_WITHIN);
  }
  const text = `Is ${unit.name} within ${match.referee.length(TOOLS_WITHIN)} of its own vehicle?`;
  const fact = { ...about(unit, 'tools', text), about: [unit, ...vehicles], answers: { YES: 'Yes', NO: 'No' } };
  return (asking ? askFact(match, fact) : knownFact(match, fact)) !== 'NO';
}

import { type Plan, withoutDice } from '../../../engine/kit';
import { open } from '../conventions';
import type { Referee } from '../hooks';
import type { Konflikt47LimberInput, Konflikt47UnlimberInput } from '../inputs/actions';
import type { Konflikt47UnitInput } from '../inputs/unit';
import { GunWeight } from '../inputs/weapon';
import { A_STEP } from '../movement/owed';
import { speedsOf } from '../movement/speeds';
import type { Owed, Unit } from '../types';
import { checkStanding, hasMoved, owing, readUnit, readUnits, unchanged } from '../unit';
import { cannot } from './action';
import { checkOrder, weightOf } from './orders';
import { BOARDING_REACH, checkOrderServes } from './transport';

export function checkTowsWeight({ input: { tows }, path }: Unit, gun: Unit, referee: Referee): void {
  const weight = weightOf(gun, referee);
  if (!tows) referee.warn(`${path} gives no \`tows\`, and is taken to be able to tow this gun.`);
  else if (GunWeight.values.indexOf(weight) > GunWeight.values.indexOf(tows)) {
    const message = `The gun is ${weight}, and the vehicle tows nothing above ${tows}.`;
    referee.object({ code: 'CANNOT_CARRY', message, path: `${path}.tows` });
  }
}

function checkGun(unit: Unit, onTow: boolean, referee: Referee): void {
  checkStanding(unit, referee);
  if (unit.input.type !== 'ARTILLERY') cannot('Only a gun is towed.', 'unit.type', referee);
  else if (unit.input.embarked !== onTow)
    cannot(`The gun is ${onTow ? 'not' : 'already'} on tow.`, 'unit.embarked', referee);
  else checkOrderServes(unit, ['RUN'], referee, true);
}

export function checkLimber(unit: Unit, referee: Referee): void {
  checkGun(unit, false, referee);
}

/** How far off its tow may be. A gun that its crew cannot move waits for the tow to come to it. */
export function limberingReach(gun: Unit, referee: Referee): number {
  const mobile = referee.dryRun(() => checkOrder(gun, 'RUN', 'CANNOT_MOVE', referee)).objections.length === 0;
  return BOARDING_REACH + (mobile ? speedsOf(gun, referee).run : 0);
}

export function planLimber(unit: Unit, referee: Referee, input: Konflikt47LimberInput): Plan | undefined {
  const tow = readUnit(input.target, 'target', referee);
  const passengers = readUnits(input.passengers, 'passengers', referee);
  checkStanding(tow, referee);
  if (!tow.vehicle) cannot('Only a vehicle can tow.', 'target.type', referee);
  if (tow.input.towing) cannot('The vehicle has a gun on tow already.', 'target.towing', referee);
  if (passengers.some(({ destroyed }) => !destroyed))
    cannot('A vehicle tows or carries, never both.', 'passengers', referee);
  if (!referee.legal) return undefined;
  if (hasMoved(tow) && !referee.choose(open.boarding))
    cannot('The vehicle has moved this turn.', 'target.order', referee);
  checkTowsWeight(tow, unit, referee);
  const reach = limberingReach(unit, referee);
  const message = `The gun can be hitched from ${referee.length(reach)}.`;
  if ((input.distance ?? 0) > reach) referee.object({ code: 'OUT_OF_RANGE', message, path: 'distance' });
  const units = [
    { path: 'unit', unit: { ...unit.input, order: 'RUN', embarked: true, rangedIn: undefined, hidden: undefined } },
    { path: 'target', unit: { ...tow.input, towing: true } },
    ...unchanged(passengers),
  ];
  return withoutDice('limber', { summary: 'The gun is hitched. On tow it can neither shoot nor be shot at.', units });
}

export function checkUnlimber(unit: Unit, referee: Referee): void {
  checkGun(unit, true, referee);
}

export function planUnlimber(unit: Unit, referee: Referee, { target }: Konflikt47UnlimberInput): Plan | undefined {
  const tow = target && readUnit(target, 'target', referee);
  if (!referee.legal) return undefined;
  const free: Konflikt47UnitInput = { ...unit.input, order: 'RUN', embarked: false };
  const distance = Math.max(A_STEP, limberingReach({ ...unit, input: free }, referee) - BOARDING_REACH);
  const move: Owed = {
    path: 'unit',
    kind: 'DISEMBARK',
    forced: true,
    direction: 'ANY',
    distance,
    reason: 'It is set down.',
  };
  const units = [
    { path: 'unit', unit: owing(free, move) },
    ...(tow ? [{ path: 'target', unit: { ...tow.input, towing: undefined } }] : []),
  ];
  return withoutDice('unlimber', { summary: 'The gun is unhitched, and cannot fire this turn.', moves: [move], units });
}

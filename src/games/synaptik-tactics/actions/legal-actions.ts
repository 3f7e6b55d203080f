import { type Availability, availability, availableActions } from '../../../engine/kit';
import { checkAttacker, orderOf } from '../attack/engagement';
import { checkWeapon } from '../attack/weapons';
import type { Referee } from '../hooks';
import type { SynaptikTacticsSituationInput } from '../inputs/actions';
import { Order } from '../inputs/kinds';
import type { Unit } from '../types';
import { isOnTheTable, readUnit, readUnits } from '../unit';
import { actions } from '.';
import { checkNewOrder, checkOrder } from './orders';

/** A weapon is judged for shooting, unless it is only for melee or the unit has been told to charge. */
function weaponsOf(referee: Referee, unit: Unit, hasFriend: boolean): Availability[] {
  const { order } = unit.input;
  return unit.weapons.map((weapon) =>
    availability(referee, 'WEAPON', weapon.name, () => {
      const melee = (weapon.input.usedFor ?? (order === 'CHARGE' ? 'MELEE' : 'SHOOTING')) === 'MELEE';
      checkAttacker(referee, unit, melee);
      checkOrder(referee, unit, orderOf(unit, melee));
      checkWeapon(referee, unit, weapon, { melee, order: orderOf(unit, melee), hasFriend });
      return melee ? 'In melee.' : 'Shooting.';
    }),
  );
}

export function legalActions(situation: SynaptikTacticsSituationInput, referee: Referee): Availability[] {
  const unit = readUnit(situation.unit, 'unit', referee);
  return [
    ...Order.values.map((order) => availability(referee, 'ORDER', order, () => checkNewOrder(referee, unit, order))),
    ...weaponsOf(referee, unit, readUnits(situation.nearby, 'nearby', referee).some(isOnTheTable)),
    ...availableActions(actions, unit, referee, { ...situation, candidates: situation.recipients }),
  ];
}

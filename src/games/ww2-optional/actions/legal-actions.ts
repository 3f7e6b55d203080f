import { availability, type Availability, availableActions, type ObjectionCode } from '../../../engine/kit';
import { checkChargeOut, checkShelter } from '../attack/engagement';
import { checkWeapon } from '../attack/weapons';
import type { Referee } from '../hooks';
import type { Ww2OptionalSituationInput } from '../inputs/actions';
import type { Activity } from '../types';
import { checkFree, checkUnmoved, readUnit } from '../unit';
import { countsAs } from '../weapons';
import { actions } from '.';

export function legalActions(given: Ww2OptionalSituationInput, referee: Referee): Availability[] {
  const { shelter } = given;
  const unit = readUnit(given.unit, 'unit', referee);
  checkShelter(unit, shelter, 'shelter', referee);
  const free = (code: ObjectionCode, ...activities: Activity[]): void => checkFree(unit, activities, code, referee);
  const fighting = (): void => {
    free('CANNOT_ATTACK', 'CHARGE', 'FIGHT');
    checkChargeOut(unit, shelter, 'shelter', referee);
  };
  return [
    availability(referee, 'ORDER', 'MOVE', () => {
      free('CANNOT_MOVE', 'MOVE');
      checkUnmoved(unit, referee);
    }),
    availability(referee, 'ORDER', 'SHOOTING', () => {
      free('CANNOT_ATTACK', 'SHOOT');
      if (!referee.legal) return;
      const faults = unit.weapons.map((weapon) => referee.dryRun(() => checkWeapon(unit, weapon, referee)).objections);
      if (faults.every(({ length }) => length > 0)) {
        const message = 'The unit has nothing that it may fire now.';
        referee.object({ code: 'NO_WEAPON', message, path: 'unit.weapons' });
      }
    }),
    availability(referee, 'ORDER', 'MELEE', fighting),
    availability(referee, 'ORDER', 'DIG_IN', () => free('CANNOT_ACT', 'DIG_IN')),
    ...unit.weapons.map((weapon) =>
      availability(referee, 'WEAPON', weapon.name, () => {
        if (weapon.count > 0 && countsAs(weapon, 'hand weapons', referee)) {
          fighting();
          return 'For melee only.';
        }
        free('CANNOT_ATTACK', 'SHOOT');
        const range = checkWeapon(unit, weapon, referee);
        return range === undefined ? undefined : `Reaches ${referee.length(range)}.`;
      }),
    ),
    ...availableActions(actions, unit, referee, given),
  ];
}

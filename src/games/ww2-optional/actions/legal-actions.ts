import { availability, availableActions, chooseWeapons } from '../../../engine/kit';
import type { Availability, ObjectionCode } from '../../../engine/kit';
import { checkChargeOut, checkShelter } from '../attack/engagement';
import { checkUnfired, checkWeapon, isFirearm, weaponsToHand } from '../attack/weapons';
import type { Referee } from '../hooks';
import type { Ww2OptionalSituationInput } from '../inputs/actions';
import type { Activity, Weapon } from '../types';
import { checkFree, checkUnmoved, readUnit } from '../unit';
import { countsAs } from '../weapons';
import { actions } from '.';

/** The same objections as an attack that names no weapon would meet, whatever its target. */
function checkSomeFire(weapons: readonly Weapon[], check: (weapon: Weapon) => unknown, referee: Referee): void {
  const firearms = weapons.filter((weapon) => isFirearm(weapon, referee));
  const none = { message: 'The unit has nothing that it may fire now.', path: 'unit.weapons' };
  chooseWeapons(referee, {
    weapons: firearms,
    check,
    insists: () => false,
    leftOut: () => undefined,
    none: firearms.length === 0 ? none : undefined,
  });
}

export function legalActions(given: Ww2OptionalSituationInput, referee: Referee): Availability[] {
  const { shelter } = given;
  const unit = readUnit(given.unit, 'unit', referee);
  checkShelter(unit, shelter, 'shelter', referee);
  const free = (code: ObjectionCode, ...activities: Activity[]): void => checkFree(unit, activities, code, referee);
  const weapons = weaponsToHand(unit, referee);
  const shooting = (): void => {
    checkShelter(unit, shelter, 'shelter', referee);
    free('CANNOT_ATTACK', 'SHOOT');
  };
  const firing = (weapon: Weapon): number | undefined => {
    const range = checkWeapon(unit, weapon, referee);
    checkUnfired(unit, weapon, referee);
    return range;
  };
  const fighting = (): void => {
    checkShelter(unit, shelter, 'shelter', referee);
    free('CANNOT_ATTACK', 'CHARGE', 'FIGHT');
    checkChargeOut(unit, shelter, 'shelter', referee);
  };
  return [
    availability(referee, 'ORDER', 'MOVE', () => {
      free('CANNOT_MOVE', 'MOVE');
      checkUnmoved(unit, referee);
    }),
    availability(referee, 'ORDER', 'SHOOTING', () => {
      shooting();
      if (!referee.legal) return;
      checkSomeFire(weapons, firing, referee);
    }),
    availability(referee, 'ORDER', 'MELEE', fighting),
    availability(referee, 'ORDER', 'DIG_IN', () => free('CANNOT_ACT', 'DIG_IN')),
    ...weapons.map((weapon) =>
      availability(referee, 'WEAPON', weapon.name, () => {
        if (weapon.count > 0 && countsAs(weapon, 'hand weapons', referee)) {
          fighting();
          return 'For melee only.';
        }
        shooting();
        const range = referee.legal ? firing(weapon) : undefined;
        return range === undefined ? undefined : `Reaches ${referee.length(range)}.`;
      }),
    ),
    ...availableActions(actions, unit, referee, given),
  ];
}

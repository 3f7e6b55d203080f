import { type Availability, availability } from '../../engine/kit';
import type { Action } from './actions';
import { checkShelter } from './engagement';
import { checkWeapon, isHandWeapon } from './firing';
import type { Ww2OptionalSituationInput } from './inputs/actions';
import type { Activity, Referee } from './hooks';
import { checkFree, checkUnmoved, troopOf } from './troop';

export function deedsOf(
  { unit, shelter }: Ww2OptionalSituationInput,
  actions: Readonly<Record<string, Action>>,
  referee: Referee,
): Availability[] {
  const troop = troopOf(unit, 'unit', referee);
  checkShelter(troop, shelter, 'shelter', referee);
  const free = (code: string, ...activities: Activity[]): void => checkFree(troop, activities, code, referee);
  const fighting = (): void => {
    free('CANNOT_ATTACK', 'CHARGE', 'FIGHT');
    referee.forbid(referee.ask('cannotSally', shelter), 'CANNOT_ATTACK', 'shelter');
  };
  return [
    availability(referee, 'ORDER', 'MOVE', () => {
      free('CANNOT_MOVE', 'MOVE');
      checkUnmoved(troop, referee);
    }),
    availability(referee, 'ORDER', 'SHOOTING', () => {
      free('CANNOT_ATTACK', 'SHOOT');
      if (!referee.legal) return;
      const faults = troop.arms.map((arm) => referee.dryRun(() => checkWeapon(troop, arm, referee)).objections);
      if (faults.every(({ length }) => length > 0)) {
        referee.object({
          code: 'NO_WEAPON',
          message: 'The unit has nothing that it may fire now.',
          path: 'unit.weapons',
        });
      }
    }),
    availability(referee, 'ORDER', 'MELEE', fighting),
    availability(referee, 'ORDER', 'DIG_IN', () => free('CANNOT_ACT', 'DIG_IN')),
    ...troop.arms.map((arm) =>
      availability(referee, 'WEAPON', arm.name, () => {
        if (arm.count > 0 && isHandWeapon(arm, referee)) {
          fighting();
          return 'For melee only.';
        }
        free('CANNOT_ATTACK', 'SHOOT');
        const range = checkWeapon(troop, arm, referee);
        return range === undefined ? undefined : `Reaches ${referee.length(range)}.`;
      }),
    ),
    ...Object.entries(actions).flatMap(([name, { check, reaction }]) =>
      check ? availability(referee, reaction ? 'REACTION' : 'ACTION', name, () => check(troop, referee)) : [],
    ),
  ];
}

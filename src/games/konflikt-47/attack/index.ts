import { badInput } from '../../../engine/core/refusal';
import type { Plan } from '../../../engine/kit';
import type { Referee } from '../hooks';
import type { Konflikt47AttackInput } from '../inputs/attack';
import { engage } from './engagement';
import { planMelee } from './melee';
import { planShooting } from './shooting';

export function planAttack(attack: Konflikt47AttackInput, referee: Referee): Plan | undefined {
  if (attack.kind === 'BOMBARDMENT') {
    throw badInput('kind', "Konflikt '47 has no BOMBARDMENT: give SHOOTING, which covers indirect fire, or MELEE");
  }
  return (attack.kind === 'MELEE' ? planMelee : planShooting)(engage(attack, referee), referee);
}

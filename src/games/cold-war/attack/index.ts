import type { Plan } from '../../../engine/kit';
import type { Referee } from '../hooks';
import type { ColdWarAttackInput } from '../inputs/attack';
import { planBombardment } from './bombardment';
import { engage } from './engagement';
import { withAllFigures } from './figures';
import { planMelee } from './melee';
import { planShooting } from './shooting';

const PLANNERS = { SHOOTING: planShooting, BOMBARDMENT: planBombardment, MELEE: planMelee };

export function planAttack(attack: ColdWarAttackInput, referee: Referee): Plan | undefined {
  const engagement = engage(attack, referee);
  return referee.legal ? withAllFigures(referee, () => PLANNERS[attack.kind](engagement, referee)) : undefined;
}

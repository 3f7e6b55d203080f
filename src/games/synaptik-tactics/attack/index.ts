import { badInput } from '../../../engine/core/refusal';
import type { Plan } from '../../../engine/kit';
import type { Referee } from '../hooks';
import type { SynaptikTacticsAttackInput } from '../inputs/attack';
import { engagementOf } from './engagement';
import { planMelee } from './melee';
import { planShooting } from './shooting';

export function planAttack(attack: SynaptikTacticsAttackInput, referee: Referee): Plan | undefined {
  if (attack.kind === 'BOMBARDMENT')
    throw badInput('kind', 'Synaptik Tactics has no BOMBARDMENT: give SHOOTING or MELEE');
  const engagement = engagementOf(attack, referee);
  if (!referee.legal) return undefined;
  return attack.kind === 'MELEE' ? planMelee(engagement, attack.engaged) : planShooting(engagement);
}

import { badInput } from '../../../engine/core/refusal';
import type { Plan } from '../../../engine/kit';
import type { SynaptikTacticsAttackInput } from '../inputs/attack';
import type { Referee } from '../hooks';
import { planMelee } from './melee';
import { planShooting } from './shooting';
import { sidesOf } from './sides';

export function planAttack(attack: SynaptikTacticsAttackInput, referee: Referee): Plan | undefined {
  if (attack.kind === 'BOMBARDMENT')
    throw badInput('kind', 'Synaptik Tactics has no BOMBARDMENT: give SHOOTING or MELEE');
  const sides = sidesOf(attack, referee);
  if (!referee.legal) return undefined;
  return attack.kind === 'MELEE' ? planMelee(sides, attack.engaged) : planShooting(sides);
}

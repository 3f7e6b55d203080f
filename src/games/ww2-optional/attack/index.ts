import type { Plan } from '../../../engine/kit';
import type { Referee } from '../hooks';
import type { Ww2OptionalAttackInput } from '../inputs/attack';
import type { Engagement } from '../types';
import { readUnit, readUnits } from '../unit';
import { checkShelter } from './engagement';
import { planMelee } from './melee';
import { planShooting } from './shooting';

const ONLY_FOR_SHOOTING = ['hitOn', 'coverPenalty', 'saveOn', 'modelsHit', 'aimAt', 'enemyPhase', 'freeRound'] as const;
const ONLY_FOR_MELEE = ['targetWoundOn', 'targetUsing', 'pairs'] as const;

export function readEngagement(given: Ww2OptionalAttackInput, referee: Referee): Engagement {
  return {
    ...given,
    attacker: readUnit(given.attacker, 'attacker', referee),
    target: readUnit(given.target, 'target', referee),
    passengers: readUnits(given.passengers, 'passengers', referee),
  };
}

export function planAttack(given: Ww2OptionalAttackInput, referee: Referee): Plan | undefined {
  const engagement = readEngagement(given, referee);
  const isMelee = given.kind === 'MELEE';
  for (const field of isMelee ? ONLY_FOR_SHOOTING : ONLY_FOR_MELEE) {
    if (given[field]) referee.warn(`\`${field}\` plays no part in ${isMelee ? 'a melee' : 'shooting'}.`);
  }
  checkShelter(engagement.attacker, given.attackerShelter, 'attackerShelter', referee);
  return isMelee ? planMelee(engagement, referee) : planShooting(engagement, referee);
}

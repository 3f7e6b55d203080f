import { badInput } from '../../engine/core/refusal';
import type { Konflikt47AttackInput } from './inputs/attack';
import { keywordsOf, type Surroundings } from './morale';
import type { Referee } from './hooks';
import { AURA } from './rules/support';
import { objectIfDestroyed, readUnit, readUnits, type Unit } from './units';

/** The units of an attack. */
export interface Engagement {
  readonly attack: Konflikt47AttackInput;
  readonly attacker: Unit;
  readonly target: Unit;
  readonly aroundAttacker: Surroundings;
  readonly aroundTarget: Surroundings;
  readonly nearby: readonly Unit[];
  readonly passengers: readonly Unit[];
}

type Field = keyof Konflikt47AttackInput;

const ONLY_FOR: Readonly<Record<'SHOOTING' | 'MELEE', readonly Field[]>> = {
  SHOOTING: [
    'inBuilding',
    'throughSmoke',
    'night',
    'outOfArc',
    'round',
    'indirect',
    'targetMoved',
    'reaction',
    'aircraft',
  ],
  MELEE: ['followOn', 'throughRough', 'horrorChecked'],
};

function warnOfIdleFields(attack: Konflikt47AttackInput, referee: Referee): void {
  const melee = attack.kind === 'MELEE';
  const idle = ONLY_FOR[melee ? 'SHOOTING' : 'MELEE'].filter((field) => attack[field]);
  if (melee && attack.cover !== 'NONE') idle.push('cover');
  if (!melee && attack.attackerFights !== 'HAND_TO_HAND') idle.push('attackerFights');
  if (!melee && attack.targetFights !== 'HAND_TO_HAND') idle.push('targetFights');
  if (attack.visibility !== undefined && !attack.night) referee.warn('visibility counts only when `night` is set.');
  for (const field of idle) referee.warn(`${field} changes nothing in ${melee ? 'a melee' : 'shooting'}.`);
}

/** Reads every unit, and objects to whatever bars any kind of attack. */
export function engage(attack: Konflikt47AttackInput, referee: Referee): Engagement {
  const attacker = readUnit(attack.attacker, 'attacker', referee);
  const target = readUnit(attack.target, 'target', referee);
  const nearAttacker = readUnits(attack.nearAttacker, 'nearAttacker', referee);
  const nearTarget = readUnits(attack.nearTarget, 'nearTarget', referee);
  const close = attack.kind === 'MELEE' || (attack.distance ?? Infinity) <= AURA;
  if (attack.passengers.length > 0 && !target.vehicle)
    throw badInput('passengers', 'only a vehicle carries passengers: leave them out, or give `target.type`');
  warnOfIdleFields(attack, referee);
  objectIfDestroyed(attacker, referee);
  objectIfDestroyed(target, referee);
  if (attack.attacker.embarked) {
    referee.object({ code: 'CANNOT_ATTACK', message: 'Passengers cannot attack.', path: 'attacker.embarked' });
  }
  if (attack.target.embarked) {
    referee.object({ code: 'CANNOT_TARGET', message: 'Passengers cannot be attacked.', path: 'target.embarked' });
  }
  return {
    attack,
    attacker,
    target,
    nearby: [...nearAttacker, ...nearTarget],
    passengers: readUnits(attack.passengers, 'passengers', referee),
    aroundAttacker: {
      officerBonus: attack.attackerOfficerBonus,
      nearHorror: attack.attackerNearHorror,
      friends: keywordsOf(nearAttacker),
      foes: close ? target.keywords : [],
    },
    aroundTarget: {
      officerBonus: attack.targetOfficerBonus,
      nearHorror: attack.targetNearHorror,
      friends: keywordsOf(nearTarget),
      foes: close ? attacker.keywords : [],
    },
  };
}

import type { AttackKind } from '../../../engine/inputs';
import type { Conclusion } from '../../../engine/kit';
import type { Referee } from '../hooks';
import type { ColdWarAttackInput } from '../inputs/attack';
import type { Unit } from '../types';
import { checkStanding, hasFired, readUnit, readUnits, unchanged } from '../unit';
import { checkTarget } from './visibility';

/** An attack with all its units read. */
export interface Engagement {
  readonly attack: ColdWarAttackInput;
  readonly attacker: Unit;
  readonly target: Unit;
  readonly passengers: readonly Unit[];
  readonly nearTarget: readonly Unit[];
  readonly spotter?: Unit;
  /** The units that this kind of attack leaves as they were. */
  readonly bystanders: Conclusion['units'];
}

type Field = keyof ColdWarAttackInput;

const SHOOTING: readonly Field[] = [
  'concealed',
  'throughSmokeScreen',
  'overFriends',
  'firingSmoke',
  'mistakenFor',
  'teamsFiring',
];
const BOMBARDMENT: readonly Field[] = [
  'teamsUnderTemplate',
  'rangedInOn',
  'repeat',
  'spotter',
  'attemptsUsed',
  'overTerrain',
  'nearestFriend',
];
const MELEE: readonly Field[] = [
  'counterattacking',
  'teamsInContact',
  'teamsInReach',
  'fromTerrain',
  'defendingWith',
  'nearTarget',
  'teamsDefending',
  'nearTargetInReach',
];

const UNREAD: Readonly<Record<AttackKind, readonly Field[]>> = {
  SHOOTING: [...BOMBARDMENT, ...MELEE],
  BOMBARDMENT: [...SHOOTING, ...MELEE, 'validTargets'],
  MELEE: [...SHOOTING, ...BOMBARDMENT, 'bulletproofCover', 'outOfArc', 'outOfSight', 'unseen'],
};

export function engage(attack: ColdWarAttackInput, referee: Referee): Engagement {
  const { kind } = attack;
  for (const field of UNREAD[kind]) {
    const value = attack[field];
    if (Array.isArray(value) ? value.length > 0 : value) referee.warn(`${field} changes nothing in a ${kind} attack.`);
  }
  if (kind === 'BOMBARDMENT' && attack.facing !== 'FRONT') referee.warn(`facing changes nothing in a ${kind} attack.`);
  const flagged = attack.target.type === 'AIRCRAFT' ? hasFired(attack.attacker) : attack.attacker.shot;
  if (kind !== 'MELEE' && flagged && attack.attacker.fired.length === 0)
    referee.warn('The attacker has fired this turn. Only teams that have not may fire now, which is not checked.');
  const attacker = readUnit(attack.attacker, 'attacker', referee);
  const target = readUnit(attack.target, 'target', referee);
  const nearTarget = readUnits(attack.nearTarget, 'nearTarget', referee);
  const spotter = attack.spotter && readUnit(attack.spotter, 'spotter', referee);
  const passengers = readUnits(attack.passengers, 'passengers', referee);
  const bystanders = [...(kind === 'MELEE' ? [] : nearTarget), ...(spotter ? [spotter] : [])];
  checkStanding(attacker, referee);
  checkTarget(target, referee);
  return { attack, attacker, target, passengers, nearTarget, spotter, bystanders: unchanged(bystanders) };
}

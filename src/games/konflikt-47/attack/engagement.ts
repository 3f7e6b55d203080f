import { fold } from '../../../engine/core/names';
import { badInput } from '../../../engine/core/refusal';
import type { State } from '../../../engine/dice';
import type { Conclusion } from '../../../engine/kit';
import { AURA, keywordsOf, type Surroundings } from '../actions/morale';
import { open } from '../conventions';
import type { Referee } from '../hooks';
import type { Konflikt47AttackInput } from '../inputs/attack';
import type { Konflikt47Details } from '../inputs/details';
import type { Unit } from '../types';
import { checkStanding, readUnit, readUnits, unchanged } from '../unit';
import { hasNco } from './damage/troops';
import type { Harm, Picking } from './harm';
import { weaponsCalled } from './weapons';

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

// prettier-ignore
const FOR_SHOOTING: readonly Field[] = [
  'outOfSight', 'aimAt', 'throughSmoke', 'night', 'outOfArc', 'round', 'indirect', 'targetMoved', 'reaction', 'aircraft',
];
const FOR_MELEE: readonly Field[] = ['followOn', 'throughRough', 'horrorChecked', 'attackerLoses'];

function warnOfIdleFields(attack: Konflikt47AttackInput, referee: Referee): void {
  const melee = attack.kind === 'MELEE';
  const idle = (melee ? FOR_SHOOTING : FOR_MELEE).filter((field) => attack[field]);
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
  checkStanding(attacker, referee);
  checkStanding(target, referee);
  if (attack.attacker.embarked)
    referee.object({ code: 'CANNOT_ATTACK', message: 'Passengers cannot attack.', path: 'attacker.embarked' });
  if (attack.target.embarked)
    referee.object({ code: 'CANNOT_TARGET', message: 'Passengers cannot be attacked.', path: 'target.embarked' });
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

interface Bystanders {
  readonly units: Conclusion['units'];
  readonly details: Konflikt47Details;
}

/** What an attack leaves of the units that take no part in it, and what they must do about it. */
export function bystanders(
  engagement: Pick<Engagement, 'passengers' | 'nearby'>,
  target: Harm,
  referee: Referee,
): (state: State) => Bystanders {
  const { passengers, nearby } = engagement;
  const pinned = passengers.length > 0 && referee.choose(open.passengerPins);
  return (state) => ({
    units: [
      ...unchanged(nearby),
      ...passengers.map(({ path, input, morale, unshakeable, models }) => {
        const pins = input.pins + (pinned && !unshakeable ? target.pins(state) : 0);
        return { path, unit: { ...input, pins, embarked: true, models: !unshakeable && pins >= morale ? 0 : models } };
      }),
    ],
    details: {
      routed: target.routed.of(state) === 1,
      passengersBailOut: passengers.length > 0 ? !target.alive(state) : undefined,
    },
  });
}

/** Reads the players' say in which of one unit's men fall. */
export function pickingFor(unit: Unit, attack: Konflikt47AttackInput, referee: Referee): Picking {
  const field = unit.path === 'attacker' ? 'attackerLoses' : 'targetLoses';
  const givenUp = attack[field]?.flatMap((name, index) => weaponsCalled(unit, name, `${field}.${index}`));
  const { aimAt, kind } = attack;
  if (aimAt === undefined || kind === 'MELEE' || unit.input.type !== 'INFANTRY') return { givenUp };
  if (fold(aimAt) === 'leader') return { givenUp, aimAt: hasNco(unit, referee) ? 'LEADER' : undefined };
  return { givenUp, aimAt: weaponsCalled(unit, aimAt, 'aimAt').find(({ count }) => count > 0) };
}

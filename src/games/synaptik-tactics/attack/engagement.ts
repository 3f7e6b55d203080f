import { needed } from '../../../engine/core/refusal';
import type { Gauge } from '../../../engine/dice';
import { type Measured, measures } from '../../../engine/kit';
import { checkOrder } from '../actions/orders';
import { checkRoom } from '../actions/transport';
import { fireOnCharging } from '../conventions';
import type { Referee } from '../hooks';
import type { SynaptikTacticsAttackInput } from '../inputs/attack';
import type { Order } from '../inputs/kinds';
import type { Unit } from '../types';
import { checkAlive, checkMay, ORDER_NAMES } from '../unit';
import type { Cover } from './cover';
import { anyOnTheTable, type Fighter } from './fighter';
import { Scene } from './scene';
import { type Circumstances, type UsedWeapon, weaponsUsed } from './weapons';

/** An attack that has been read and checked, ready for its dice. */
export interface Engagement {
  readonly scene: Scene;
  readonly circumstances: Circumstances;
  readonly attacker: Fighter;
  readonly target: Fighter;
  readonly nearAttacker: readonly Fighter[];
  readonly nearTarget: readonly Fighter[];
  readonly weapons: readonly UsedWeapon[];
  readonly cover: Cover;
}

export const ATTACKED = { activated: true, attacked: true } as const;

/** Raises an objection for everything that stops the unit from attacking, with any weapon. */
export function checkAttacker(referee: Referee, unit: Unit, melee: boolean): void {
  const { input, path } = unit;
  checkAlive(unit, referee);
  if (input.spent.includes('ATTACKING'))
    referee.object({ code: 'ALREADY_USED', message: 'Its attack went on loading or disgorging.', path });
  if (!melee && input.order === 'CHARGE' && !referee.choose(fireOnCharging))
    referee.object({ code: 'CANNOT_ATTACK', message: 'It cannot shoot under a Charge order.', path });
  checkMay(referee, { unit, activity: melee ? 'FIGHT' : 'SHOOT' }, 'CANNOT_ATTACK');
}

function isOpen(referee: Referee, transport: Unit): boolean {
  return referee.one('exposesPassengers', transport, { asUnit: transport.keywords }) ?? false;
}

function checkPassengers(referee: Referee, transport: Unit, aboard: readonly Fighter[], how: Circumstances): void {
  const [{ melee, order }, passengers] = [how, aboard.map(({ unit }) => unit)];
  const object = (message: string): void => referee.object({ code: 'CANNOT_ATTACK', message, path: 'passengers' });
  checkRoom(referee, transport, passengers);
  if (!isOpen(referee, transport)) object('Only the passengers of an Open Topped transport can attack.');
  else if (melee || (order !== 'STANDARD' && order !== 'FIRING_LINE'))
    object('Passengers add only ranged attacks, under a Standard or Firing Line order.');
  for (const passenger of passengers) {
    checkAttacker(referee, passenger, melee);
    if (passenger.input.suppression > 0)
      referee.warn(
        `${passenger.path}.suppression is left as it is: the attack is the transport's, and only its markers count.`,
      );
  }
}

function coverOf(referee: Referee, attack: SynaptikTacticsAttackInput, target: Unit, transport?: Unit): Cover {
  const cover = { occupied: attack.occupiedCover, intervening: attack.interveningCover, units: attack.unitCover };
  if (!transport && !target.input.embarked) {
    if (attack.transportCover) referee.warn('`transportCover` counts only for a target inside a `targetTransport`.');
    return cover;
  }
  const inside = 'the transport that the target is inside';
  const bonus = 'the bonus for Heavy Cover, which the known rules leave out';
  if (attack.kind !== 'MELEE' && isOpen(referee, needed(transport, 'targetTransport', inside)))
    return { ...cover, heavy: needed(attack.transportCover, 'transportCover', bonus) };
  const message = 'A unit inside a transport can only be shot at, and only if that is Open Topped.';
  referee.object({ code: 'CANNOT_TARGET', message, path: 'target' });
  return {};
}

function checkApproach(referee: Referee, attack: SynaptikTacticsAttackInput, attacker: Unit, order: Order): void {
  const { kind, engaged, band, distance, outOfSight, interveningCover, unitCover } = attack;
  const { input, path } = attacker;
  checkOrder(referee, attacker, order);
  if (input.attacked) referee.warn(`${path} has already attacked this turn; \`endOfTurn\` readies it for the next.`);
  if (kind !== 'MELEE') {
    if (engaged) referee.warn('`engaged` counts only in a melee: the known rules say nothing of shooting from one.');
    return;
  }
  if (engaged === undefined && order !== 'CHARGE')
    referee.warn('Only a Charge order starts a melee, so this one is taken to be going on already.');
  const message = `Only a Charge order starts a melee, not ${ORDER_NAMES[order]}.`;
  if (engaged === false && order !== 'CHARGE')
    referee.object({ code: 'CANNOT_ATTACK', message, path: `${path}.order` });
  if (band !== undefined || distance !== undefined || outOfSight || interveningCover || unitCover)
    referee.warn('Range, line of sight and whatever lies between the units play no part in a melee.');
}

export function engagementOf(attack: SynaptikTacticsAttackInput, referee: Referee): Engagement {
  const scene = new Scene(referee);
  const attacker = scene.enter(attack.attacker, 'attacker');
  const target = scene.enter(attack.target, 'target');
  const nearAttacker = scene.enterAll(attack.nearAttacker, 'nearAttacker');
  const nearTarget = scene.enterAll(attack.nearTarget, 'nearTarget');
  const passengers = scene.enterAll(attack.passengers, 'passengers');
  const transport = attack.targetTransport && scene.enter(attack.targetTransport, 'targetTransport');

  const melee = attack.kind === 'MELEE';
  const order = attack.attacker.order ?? (melee ? 'CHARGE' : 'STANDARD');
  const circumstances = { ...attack, melee, order, target: target.unit, hasFriend: anyOnTheTable(nearAttacker) };
  checkAttacker(referee, attacker.unit, melee);
  checkApproach(referee, attack, attacker.unit, order);
  checkAlive(target.unit, referee);
  if (passengers.length > 0) checkPassengers(referee, attacker.unit, passengers, circumstances);
  for (const { unit } of [attacker, target]) {
    if (unit.input.disorder > 0)
      referee.warn(`${unit.path}.disorder is not allowed for: the known rules do not say what Disorder does.`);
  }
  const weapons = weaponsUsed(referee, [attacker, ...passengers], circumstances);
  const cover = coverOf(referee, attack, target.unit, transport?.unit);
  return { scene, circumstances, attacker, target, nearAttacker, nearTarget, weapons, cover };
}

/** What an attack counts of the unit that takes its hits. */
export function victimMeasures(victim: Fighter, hits: Gauge, tokens?: Gauge, unitId?: string): Measured[] {
  const { damage, casualties, destroyed } = victim;
  return measures({ HITS: hits, DAMAGE: damage, CASUALTIES: casualties, DESTROYED: destroyed, TOKENS: tokens }, unitId);
}

export function attackerMeasures({ damage, casualties, destroyed }: Fighter): Measured[] {
  return measures({ ATTACKER_CASUALTIES: casualties, ATTACKER_DAMAGE: damage, ATTACKER_DESTROYED: destroyed });
}

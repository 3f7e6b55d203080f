import { type Need, needed } from '../../../engine/core/refusal';
import type { Gauge } from '../../../engine/dice';
import { type Measured, measures } from '../../../engine/kit';
import { checkOrder } from '../actions/orders';
import { checkAboard } from '../actions/transport';
import { fireOnCharging } from '../conventions';
import type { Referee } from '../hooks';
import type { SynaptikTacticsAttackInput } from '../inputs/attack';
import type { Order } from '../inputs/kinds';
import type { Unit } from '../types';
import { checkAlive, checkMay, hasAttacked, ORDER_NAMES } from '../unit';
import { affordable } from './costs';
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
  /** Figures that the dice will need, besides those of the weapons and the saves. */
  readonly needs: readonly Need[];
}

/** An attacker with no order is taken to have the ordinary one for its attack. */
export function orderOf({ input }: Unit, melee: boolean): Order {
  return input.order ?? (melee ? 'CHARGE' : 'STANDARD');
}

/** Weapons that held their fire may still shoot, and a unit that fired on its way in may still charge home. */
function hasAttackLeft(referee: Referee, unit: Unit, melee: boolean): boolean {
  const { fired, fought } = unit.input;
  if (fired.length === 0 || fought) return !hasAttacked(unit.input);
  return !melee || (orderOf(unit, melee) === 'CHARGE' && referee.choose(fireOnCharging));
}

/** Raises an objection for everything that stops the unit from attacking, with any weapon. */
export function checkAttacker(referee: Referee, unit: Unit, melee: boolean): void {
  const { input, path } = unit;
  checkAlive(unit, referee);
  if (input.spent.includes('ATTACKING'))
    referee.object({ code: 'ALREADY_USED', message: 'Its attack went on loading or disgorging.', path });
  if (!hasAttackLeft(referee, unit, melee))
    referee.object({ code: 'ALREADY_USED', message: 'It has attacked this turn.', path });
  if (!melee && input.order === 'CHARGE' && !referee.choose(fireOnCharging))
    referee.object({ code: 'CANNOT_ATTACK', message: 'It cannot shoot under a Charge order.', path });
  checkMay(referee, { unit, activity: melee ? 'FIGHT' : 'SHOOT' }, 'CANNOT_ATTACK');
}

export function isOpen(referee: Referee, transport: Unit): boolean {
  return referee.one('exposesPassengers', transport, { asUnit: transport.keywords }) ?? false;
}

export function checkPassengers(
  referee: Referee,
  transport: Unit,
  passengers: readonly Unit[],
  { melee, order }: Pick<Circumstances, 'melee' | 'order'>,
): void {
  const object = (message: string): void => referee.object({ code: 'CANNOT_ATTACK', message, path: 'passengers' });
  checkAboard(referee, transport, passengers);
  if (!isOpen(referee, transport)) object('Only the passengers of an Open Topped transport can attack.');
  else if (melee || (order !== 'STANDARD' && order !== 'FIRING_LINE'))
    object('Passengers add only ranged attacks, under a Standard or Firing Line order.');
  for (const passenger of passengers) checkAttacker(referee, passenger, melee);
}

function coverOf(referee: Referee, attack: SynaptikTacticsAttackInput, target: Unit, transport?: Unit): Cover {
  const cover = { occupied: attack.occupiedCover, intervening: attack.interveningCover, units: attack.unitCover };
  if (!transport && !target.input.embarked) {
    if (attack.transportCover) referee.warn('`transportCover` counts only for a target inside a `targetTransport`.');
    return cover;
  }
  const inside = 'the transport that the target is inside';

  if (attack.kind !== 'MELEE' && isOpen(referee, needed(transport, 'targetTransport', inside)))
    return { ...cover, heavy: attack.transportCover };
  const message = 'A unit inside a transport can only be shot at, and only if that is Open Topped.';
  referee.object({ code: 'CANNOT_TARGET', message, path: 'target' });
  return {};
}

function checkApproach(referee: Referee, attack: SynaptikTacticsAttackInput, attacker: Unit, order: Order): void {
  const { kind, engaged, band, distance, outOfSight, interveningCover, unitCover } = attack;
  const { path } = attacker;
  checkOrder(referee, attacker, order);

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
  const order = orderOf(attacker.unit, melee);
  const circumstances = { ...attack, melee, order, target: target.unit, hasFriend: anyOnTheTable(nearAttacker) };
  checkAttacker(referee, attacker.unit, melee);
  checkApproach(referee, attack, attacker.unit, order);
  checkAlive(target.unit, referee);
  if (passengers.length > 0)
    checkPassengers(
      referee,
      attacker.unit,
      passengers.map(({ unit }) => unit),
      circumstances,
    );
  for (const { unit } of [attacker, target]) {
    if (unit.input.disorder > 0)
      referee.warn(`${unit.path}.disorder is not allowed for: the known rules do not say what Disorder does.`);
  }
  const weapons = affordable(referee, weaponsUsed(referee, [attacker, ...passengers], circumstances), nearAttacker);
  const cover = coverOf(referee, attack, target.unit, transport?.unit);
  const bonus = 'the bonus for Heavy Cover, which the known rules leave out';
  const needs: Need[] = 'heavy' in cover ? [[cover.heavy, 'transportCover', bonus]] : [];
  return { scene, circumstances, attacker, target, nearAttacker, nearTarget, weapons, cover, needs };
}

/** What an attack counts of the unit that takes its hits. */
export function victimMeasures(victim: Fighter, hits: Gauge, tokens?: Gauge, unitId?: string): Measured[] {
  const { damage, casualties, destroyed } = victim;
  return measures({ HITS: hits, DAMAGE: damage, CASUALTIES: casualties, DESTROYED: destroyed, TOKENS: tokens }, unitId);
}

export function attackerMeasures({ damage, casualties, destroyed }: Fighter): Measured[] {
  return measures({ ATTACKER_CASUALTIES: casualties, ATTACKER_DAMAGE: damage, ATTACKER_DESTROYED: destroyed });
}

import { needed } from '../../../engine/core/refusal';
import { measures, type Measured } from '../../../engine/kit';
import type { Gauge } from '../../../engine/dice';
import { checkOrder } from '../actions/orders';
import { checkRoom } from '../actions/room';
import { fireOnCharging } from '../conventions';
import type { SynaptikTacticsAttackInput } from '../inputs/attack';
import type { Order } from '../inputs/kinds';
import type { Referee } from '../hooks';
import { isOnTheTable, mustBeAlive, ORDER_NAMES, type Unit } from '../units';
import type { Cover } from './cover';
import type { Fighter } from './fighter';
import { Scene } from './scene';
import { type Arm, armsOf, type Manner } from './weapons';

/** An attack that has been read and checked, ready for its dice. */
export interface Sides {
  readonly scene: Scene;
  readonly manner: Manner;
  readonly attacker: Fighter;
  readonly target: Fighter;
  readonly nearAttacker: readonly Fighter[];
  readonly nearTarget: readonly Fighter[];
  readonly arms: readonly Arm[];
  readonly cover: Cover;
}

export const ATTACKED = { activated: true, attacked: true } as const;

/** Raises an objection for everything that stops the unit from attacking, with any weapon. */
export function checkAttacker(referee: Referee, unit: Unit, melee: boolean): void {
  const { card, path, keywords } = unit;
  mustBeAlive(unit, referee);
  if (card.spent.includes('ATTACKING'))
    referee.object({ code: 'ALREADY_USED', message: 'Its attack went on loading or disgorging.', path });
  if (!melee && card.order === 'CHARGE' && !referee.choose(fireOnCharging))
    referee.object({ code: 'CANNOT_ATTACK', message: 'It cannot shoot under a Charge order.', path });
  referee.forbid(referee.ask('cannotAttack', { unit, melee }, { asAttacker: keywords }), 'CANNOT_ATTACK', path);
}

function isOpen(referee: Referee, transport: Unit): boolean {
  return referee.one('exposesPassengers', transport, { asUnit: transport.keywords }) ?? false;
}

function checkPassengers(
  referee: Referee,
  transport: Unit,
  passengers: readonly Unit[],
  { melee, order }: Manner,
): void {
  const object = (message: string): void => referee.object({ code: 'CANNOT_ATTACK', message, path: 'passengers' });
  checkRoom(referee, transport, passengers);
  if (!isOpen(referee, transport)) object('Only the passengers of an Open Topped transport can attack.');
  else if (melee || (order !== 'STANDARD' && order !== 'FIRING_LINE'))
    object('Passengers add only ranged attacks, under a Standard or Firing Line order.');
  for (const passenger of passengers) {
    checkAttacker(referee, passenger, melee);
    if (passenger.card.suppression > 0)
      referee.warn(
        `${passenger.path}.suppression is left as it is: the attack is the transport's, and only its markers count.`,
      );
  }
}

function coverOf(
  referee: Referee,
  attack: SynaptikTacticsAttackInput,
  target: Unit,
  melee: boolean,
  transport?: Unit,
): Cover {
  const cover = { occupied: attack.occupiedCover, intervening: attack.interveningCover, units: attack.unitCover };
  if (!transport && !target.card.embarked) {
    if (attack.transportCover) referee.warn('`transportCover` counts only for a target inside a `targetTransport`.');
    return cover;
  }
  if (!melee && isOpen(referee, needed(transport, 'targetTransport', 'the transport that the target is inside')))
    return {
      ...cover,
      heavy: needed(
        attack.transportCover,
        'transportCover',
        'the bonus for Heavy Cover, which the known rules leave out',
      ),
    };
  const message = 'A unit inside a transport can only be shot at, and only if that is Open Topped.';
  referee.object({ code: 'CANNOT_TARGET', message, path: 'target' });
  return {};
}

function checkApproach(referee: Referee, attack: SynaptikTacticsAttackInput, attacker: Unit, order: Order): void {
  const { kind, engaged, band, distance, outOfSight, interveningCover, unitCover } = attack;
  const { card, path } = attacker;
  checkOrder(referee, attacker, order);
  if (card.attacked) referee.warn(`${path} has already attacked this turn; \`endOfTurn\` readies it for the next.`);
  if (kind !== 'MELEE') {
    if (engaged) referee.warn('`engaged` counts only in a melee: the known rules say nothing of shooting from one.');
    return;
  }
  if (engaged === undefined && order !== 'CHARGE')
    referee.warn('Only a Charge order starts a melee, so this one is taken to be going on already.');
  if (engaged === false && order !== 'CHARGE')
    referee.object({
      code: 'CANNOT_ATTACK',
      message: `Only a Charge order starts a melee, not ${ORDER_NAMES[order]}.`,
      path: `${path}.order`,
    });
  if (band !== undefined || distance !== undefined || outOfSight || interveningCover || unitCover)
    referee.warn('Range, line of sight and whatever lies between the units play no part in a melee.');
}

export function sidesOf(attack: SynaptikTacticsAttackInput, referee: Referee): Sides {
  const scene = new Scene(referee);
  const attacker = scene.enter(attack.attacker, 'attacker');
  const target = scene.enter(attack.target, 'target');
  const nearAttacker = scene.enterAll(attack.nearAttacker, 'nearAttacker');
  const nearTarget = scene.enterAll(attack.nearTarget, 'nearTarget');
  const passengers = scene.enterAll(attack.passengers, 'passengers');
  const transport = attack.targetTransport && scene.enter(attack.targetTransport, 'targetTransport');

  const melee = attack.kind === 'MELEE';
  const order = attack.attacker.order ?? (melee ? 'CHARGE' : 'STANDARD');
  const manner = { ...attack, melee, order, hasFriend: nearAttacker.some(({ unit }) => isOnTheTable(unit)) };
  checkAttacker(referee, attacker.unit, melee);
  checkApproach(referee, attack, attacker.unit, order);
  mustBeAlive(target.unit, referee);
  if (passengers.length > 0)
    checkPassengers(
      referee,
      attacker.unit,
      passengers.map(({ unit }) => unit),
      manner,
    );
  for (const { unit } of [attacker, target]) {
    if (unit.card.disorder > 0)
      referee.warn(`${unit.path}.disorder is not allowed for: the known rules do not say what Disorder does.`);
  }
  const arms = armsOf(referee, [attacker, ...passengers], manner);
  const cover = coverOf(referee, attack, target.unit, melee, transport?.unit);
  return { scene, manner, attacker, target, nearAttacker, nearTarget, arms, cover };
}

/** What an attack counts of the unit that takes its hits. */
export function tollOf(victim: Fighter, hits: Gauge, tokens?: Gauge, unitId?: string): Measured[] {
  const { damage, casualties, destroyed } = victim;
  return measures({ HITS: hits, DAMAGE: damage, CASUALTIES: casualties, DESTROYED: destroyed, TOKENS: tokens }, unitId);
}

export function attackersTollOf({ damage, casualties, destroyed }: Fighter): Measured[] {
  return measures({ ATTACKER_CASUALTIES: casualties, ATTACKER_DAMAGE: damage, ATTACKER_DESTROYED: destroyed });
}

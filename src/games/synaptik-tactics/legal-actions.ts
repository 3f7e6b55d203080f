import { counted } from '../../engine/core/lists';
import { type Availability, availability } from '../../engine/kit';
import { activationsOf, checkRecipient, type Means, readRecipients, type Recipient } from './actions/command';
import { checkNewOrder, checkOrder } from './actions/orders';
import { checkDisgorging, checkLoading } from './actions/transport';
import { checkAttacker } from './attack/sides';
import { checkWeapon } from './attack/weapons';
import type { SynaptikTacticsSituationInput } from './inputs/actions';
import { Order } from './inputs/kinds';
import type { Referee } from './hooks';
import { isOnTheTable, readUnit, readUnits, type Unit } from './units';

function whomItActivates(
  referee: Referee,
  unit: Unit,
  means: Means,
  recipients: readonly Recipient[],
): string | undefined {
  const activations = activationsOf(referee, unit, means);
  if (!activations) return undefined;
  const { count, range } = activations;
  const reach = `Activates up to ${counted(count, 'unit')} ${range === Infinity ? 'at any distance' : `within ${referee.length(range)}`}.`;
  const able = recipients.filter(
    (each) => referee.dryRun(() => checkRecipient(referee, unit, means, activations, each)).objections.length === 0,
  );
  const names = able.map(({ unit: { card }, path }) => card.id ?? path).join(', ') || 'none';
  return recipients.length > 0 ? `${reach} It may choose from: ${names}.` : reach;
}

/** A weapon is weighed for shooting, unless it is only for melee or the unit has been told to charge. */
function weaponsOf(referee: Referee, unit: Unit, hasFriend: boolean): Availability[] {
  const { order, attacked } = unit.card;
  return unit.weapons.map((weapon) =>
    availability(referee, 'WEAPON', weapon.name, () => {
      const melee = (weapon.card.usedFor ?? (order === 'CHARGE' ? 'MELEE' : 'SHOOTING')) === 'MELEE';
      checkAttacker(referee, unit, melee);
      checkOrder(referee, unit, order ?? (melee ? 'CHARGE' : 'FIRING_LINE'));
      if (attacked) referee.object({ code: 'ALREADY_USED', message: 'It has attacked this turn.', path: unit.path });
      checkWeapon(referee, unit, weapon, { melee, order, hasFriend });
      return melee ? 'In melee.' : 'Shooting.';
    }),
  );
}

export function legalActions(situation: SynaptikTacticsSituationInput, referee: Referee): Availability[] {
  const unit = readUnit(situation.unit, 'unit', referee);
  const nearby = readUnits(situation.nearby, 'nearby', referee);
  const passengers = readUnits(situation.passengers, 'passengers', referee);
  const transport = situation.transport && readUnit(situation.transport, 'transport', referee);
  const recipients = readRecipients(situation.recipients, referee);
  const lacking = (message: string, path: string): void => referee.object({ code: 'CANNOT_ACT', message, path });
  return [
    ...Order.values.map((order) => availability(referee, 'ORDER', order, () => checkNewOrder(referee, unit, order))),
    ...weaponsOf(referee, unit, nearby.some(isOnTheTable)),
    availability(referee, 'ACTION', 'emplace', () => checkNewOrder(referee, unit, 'EMPLACE')),
    availability(referee, 'ACTION', 'command', () => whomItActivates(referee, unit, 'command', recipients)),
    availability(referee, 'ACTION', 'tactical', () => whomItActivates(referee, unit, 'tactical', recipients)),
    availability(referee, 'ACTION', 'load', () => {
      if (transport) checkLoading(referee, unit, transport, passengers);
      else lacking('There is no transport to get into.', 'transport');
      return 'Costs its attack.';
    }),
    availability(referee, 'ACTION', 'disgorge', () => {
      const aboard = transport ? [] : passengers;
      if (aboard.length === 0) lacking('Nobody is inside it.', 'passengers');
      return checkDisgorging(referee, unit, aboard) ? 'Costs its attack.' : 'Costs nothing.';
    }),
  ];
}

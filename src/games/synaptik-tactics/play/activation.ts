import { about, type Choice, objectionsTo, offer, pass, type Request, resolve } from '../../../engine/play';
import { moveThenAttack } from '../conventions';
import { Order } from '../inputs/kinds';
import { ORDER_NAMES } from '../unit';
import { settle } from './aftermath';
import { commandChoices } from './command';
import { arrive } from './deployment';
import { askMove } from './figures';
import { bringFlagsHome, flagChoices } from './flags';
import { meleeChoices } from './melee';
import { moveChoices } from './moving';
import { downloadChoices } from './scenarios';
import { shootingChoices } from './shooting';
import { transportChoices } from './transport';
import type { Activation, Match, Played } from './types';
import { mayUse } from './units';

function orderRequest(unit: Played, order: Order): Request {
  return order === 'EMPLACE' ? { action: 'emplace', input: { unit } } : { action: 'activate', input: { unit, order } };
}

function takeOrder(match: Match, unit: Played): void {
  const { order: given } = unit.input;
  if (given) {
    // It got its order as it was disgorged, and may still have markers to shake off.
    const request = orderRequest(unit, given);
    if (mayUse(match, unit, 'SHAKE_OFF') && objectionsTo(match, request).length === 0) resolve(match, request);
    return;
  }
  offer(match, about(unit, 'order', `What is the order for ${unit.name}?`), () => [
    ...Order.values
      .filter((order) => order !== 'EMPLACE' || mayUse(match, unit, 'EMPLACE'))
      .map((order) => ({
        ...{ key: 'order', name: order, label: ORDER_NAMES[order] },
        value: () => resolve(match, orderRequest(unit, order)),
        leadsTo: () => orderRequest(unit, order),
      })),
    ...downloadChoices(match, unit),
  ]);
}

/** Offers all that the unit may still do, until its player passes. An ability is offered once, whatever came of it. */
function carryOutOrder(match: Match, unit: Played): void {
  const activation: Activation = { unit, tried: { shoot: new Set(), charge: new Set() } };
  const used = new Set<string | undefined>();
  const once = (choice: Choice): Choice =>
    choice && !used.has(choice.name) && { ...choice, value: () => (used.add(choice.name), choice.value?.()) };
  const choices = (): Choice[] =>
    unit.onTable
      ? [
          ...moveChoices(match, activation),
          ...shootingChoices(match, activation),
          ...meleeChoices(match, activation),
          ...[...commandChoices(match, unit), ...transportChoices(match, activation), ...flagChoices(match, unit)].map(
            once,
          ),
          pass('End its activation'),
        ]
      : [];
  match.referee.choose(moveThenAttack);
  askMove(match, unit);
  while (offer(match, about(unit, 'action', `What does ${unit.name} do?`), choices)) settle(match);
}

export function activate(match: Match, unit: Played): void {
  match.tell('activated', `${unit.name} activates.`, { unit });
  arrive(match, unit);
  if (!unit.onTable) return;
  takeOrder(match, unit);
  if (unit.input.order) carryOutOrder(match, unit);
  match.update(unit, { activated: true });
  bringFlagsHome(match, unit);
}

import { about, type Choice, objectionsTo, offer, pass, type Request, resolve } from '../../../engine/play';
import { moveThenAttack } from '../conventions';
import { Order } from '../inputs/kinds';
import { hasActivated, ORDER_NAMES } from '../unit';
import { commandChoices } from './command';
import { forgetDeeds, hasDone, noteDone } from './deeds';
import { arrive } from './deployment';
import { askMove } from './figures';
import { bringFlagsHome, flagChoices } from './flags';
import { meleeChoices } from './melee';
import { moveChoices } from './moving';
import { downloadChoices } from './scenarios';
import { shootingChoices } from './shooting';
import { transportChoices } from './transport';
import type { Match, Played } from './types';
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

/** Offers all that the unit may still do, and gives false if it passes. An ability is offered once, whatever came of it. */
function takeAction(match: Match, unit: Played): boolean {
  const once = (choice: Choice): Choice => {
    if (!choice || hasDone(unit, `tried ${choice.name}`)) return undefined;
    return { ...choice, value: () => (noteDone(unit, `tried ${choice.name}`), choice.value?.()) };
  };
  const choices = (): Choice[] => [
    ...[moveChoices, shootingChoices, meleeChoices].flatMap((choicesOf) => choicesOf(match, unit)),
    ...[commandChoices, transportChoices, flagChoices].flatMap((choicesOf) => choicesOf(match, unit)).map(once),
    pass('End its activation'),
  ];
  match.referee.choose(moveThenAttack);
  askMove(match, unit);
  return offer(match, about(unit, 'action', `What does ${unit.name} do?`), () => (unit.onTable ? choices() : []));
}

export function activate(match: Match, unit: Played): void {
  match.tell('activated', `${unit.name} activates.`, { unit });
  match.notes.set('active', unit.id);
  arrive(match, unit);
  if (unit.onTable) takeOrder(match, unit);
}

/** One more action of the active unit, or else the end of its activation. */
export function goOn(match: Match, unit: Played): void {
  if (unit.onTable && unit.input.order && takeAction(match, unit)) return;
  match.notes.set('active', undefined);
  forgetDeeds(unit);
  if (!hasActivated(unit.input)) match.update(unit, { activated: true });
  bringFlagsHome(match, unit);
}

// Orders outside the plain draw: those that an officer hands out, and a unit's second.
import { counted } from '../../../engine/core/lists';
import { about, knownDistance, offer, pass, pickUnits, type Request, resolve, standing } from '../../../engine/play';
import type { Konflikt47Details } from '../inputs/details';
import { withAuras } from './auras';

import type { Match, Played } from './types';
import { parsed } from './units';

function withoutOrder(match: Match, player: string): Played[] {
  return match.unitsOf(player).filter(({ input }) => input.order === undefined);
}

/** A unit that has won a second order waits for it until a friend has had one. */
export function mayBeOrdered(match: Match, player: string): Played[] {
  return withoutOrder(match, player).filter(({ notes }) => !notes.flag('waits'));
}

export function diceInBag(match: Match, player: string): number {
  return mayBeOrdered(match, player).length > 0 ? withoutOrder(match, player).length : 0;
}

/** The units that have been handed a die, and act before the next is drawn. */
export function holdingDice(match: Match): Played[] {
  return match.players.flatMap((player) => mayBeOrdered(match, player)).filter(({ notes }) => notes.flag('has a die'));
}

/** Notes an order that has been obeyed, and hands out any dice that it lets its player take from the bag. */
export function afterObeying(
  match: Match,
  unit: Played,
  { extraOrders, extraOrdersWithin = 0 }: Konflikt47Details,
): void {
  if (match.referee.peek('secondOrder', undefined, { asUnit: parsed(match, unit).keywords }).length > 0)
    match.notes.set('obeyed', unit.id);
  if (!extraOrders) return;
  const isNear = (friend: Played): boolean =>
    standing(match, friend).onTable && (knownDistance(match, unit, friend) ?? 0) <= extraOrdersWithin;
  const near = mayBeOrdered(match, unit.player).filter((friend) => !friend.notes.flag('has a die') && isNear(friend));
  const text = `${unit.name} may take ${counted(extraOrders, 'more die', 'more dice')} from the bag. Which friends within ${match.referee.length(extraOrdersWithin)} get one?`;
  for (const friend of pickUnits(match, about(unit, 'extra-orders', text), near, 'No more', undefined, extraOrders)) {
    friend.notes.set('has a die', true);
    match.tell('drawn', `${unit.name} takes a die from the bag for ${friend.name}.`, { unit, target: friend });
  }
}

/** Once its order has been carried out to the end, a unit that may have a second is offered the test for it. */
export function offerSecondOrder(match: Match): void {
  const unit = match.find(match.notes.text('obeyed'));
  match.notes.set('obeyed', undefined);
  if (!unit?.inGame || mayBeOrdered(match, unit.player).length === 0) return;
  const test = (): void => {
    if (resolve(match, withAuras(match, unit, 'secondOrder', {}))?.measure('SUCCESS')) unit.notes.set('waits', true);
  };
  const leadsTo = (): Request => withAuras(match, unit, 'secondOrder', {}, false);
  offer(match, about(unit, 'second-order', `Does ${unit.name} test for a second order?`), () => [
    { key: 'act', name: 'SECOND_ORDER', label: 'Test, to put its die back in the bag', value: test, leadsTo },
    pass('No'),
  ]);
}

import { about, type Choice, choose, drawFromBag, objectionsTo, offer, resolve, standing } from '../../../engine/play';
import { loadRound, orderedMove } from './ambush';
import { diceInBag, holdingDice, mayBeOrdered } from './extra-orders';
import { assaultOption, headlongOption } from './melee';
import { turnOnTheSpot } from './moving';
import { orderOption } from './orders';
import { reserveOptions } from './reserves';
import { shoot } from './shooting';
import { boardOptions, leavingOptions } from './transport';
import type { Match, Played } from './types';
import { isGun, parsed } from './units';

/** Riders may get down before the move of an Advance, or after it. */
function advanceOptions(match: Match, unit: Played): Choice[] {
  const request = { action: 'dismount', input: { unit } };
  const isMounted = (): boolean =>
    match.referee.peek('mounted', undefined, { asUnit: parsed(match, unit).keywords }).length > 0;
  const dismounting = { key: 'act', name: 'DISMOUNT', objections: () => objectionsTo(match, request) };
  const advance = (): void => {
    if (isGun(unit)) turnOnTheSpot(match, unit);
    else orderedMove(match, unit, { kind: 'ADVANCE', optional: true });
    const value = (): unknown => resolve(match, request) && shoot(match, unit);
    shoot(match, unit, [], [isMounted() && { ...dismounting, label: 'Dismount here', value }]);
  };
  const onFoot = (): unknown => resolve(match, request) && advance();
  return [
    orderOption(match, unit, { order: 'ADVANCE' }, advance),
    isMounted() &&
      orderOption(match, unit, { order: 'ADVANCE' }, onFoot, {
        ...dismounting,
        label: 'Dismount, and Advance on foot',
      }),
  ];
}

function orderOptions(match: Match, unit: Played): Choice[] {
  if (!unit.inGame) return [];
  const place = standing(match, unit);
  if (!place.onTable) return reserveOptions(match, unit);
  const again = (): void => askOrder(match, unit);
  const still = [orderOption(match, unit, { order: 'RALLY' }), orderOption(match, unit, { order: 'DOWN' })];
  if (place !== unit) return [...leavingOptions(match, unit, place), ...still];
  return [
    orderOption(match, unit, { order: 'FIRE' }, () => shoot(match, unit)),
    ...advanceOptions(match, unit),
    orderOption(match, unit, { order: 'RUN' }, () => orderedMove(match, unit, { kind: 'RUN', optional: true })),
    headlongOption(match, unit),
    assaultOption(match, unit, again),
    orderOption(match, unit, { order: 'AMBUSH' }, () => loadRound(match, unit)),
    ...still,
    ...boardOptions(match, unit, again),
  ];
}

/** A unit that can be given no order at all is Down, so that its die leaves the bag. */
function askOrder(match: Match, unit: Played): void {
  const isGiven = offer(match, about(unit, 'order', `What is the order for ${unit.name}?`), () =>
    orderOptions(match, unit),
  );
  if (!isGiven && unit.inGame && !unit.input.order) match.update(unit, { order: 'DOWN' });
}

/** Plays the next activation, drawing a die for it unless some have been handed out. It gives false once there is none. */
export function activateNext(match: Match): boolean {
  const [holder] = holdingDice(match);
  const player = holder?.player ?? drawFromBag(match, (each) => diceInBag(match, each));
  if (player === undefined) return false;
  if (!holder) match.tell('drawn', `The die is drawn for ${player}.`, { player });
  const text = holder ? 'Which of the units that hold a die acts next?' : 'Which unit gets the order die?';
  const unit = choose(match, { player, key: 'activate', text }, () =>
    (holder ? holdingDice(match) : mayBeOrdered(match, player)).map((each) => ({
      key: 'activate',
      label: each.name,
      unit: each,
      value: each,
    })),
  );
  if (!unit) return true;
  match.tell('activated', `${unit.name} gets the order die.`, { unit });
  unit.notes.forget((key) => key === 'round' || key === 'has a die');
  for (const friend of match.unitsOf(player)) friend.notes.set('waits', undefined);
  askOrder(match, unit);
  return true;
}

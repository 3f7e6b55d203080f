// An order's test, and all that follows a failure.
import { about, type Choice, choose, measure, type Option, pass, resolve, sight, yesOrNo } from '../../../engine/play';
import { FRIENDLY_FIRE } from '../actions/order-dice';
import type { Konflikt47OrderTestInput } from '../inputs/actions';
import type { Order } from '../inputs/unit';
import { withAuras } from './auras';
import { confirm, objectionsToAim, objectionsToFire } from './fire';
import { forgoOwedMove, makeOwedMove, nearestOf } from './moving';
import { fireNow } from './shooting';
import type { Match, Played, Types } from './types';
import { sees } from './view';
import { volleysAt } from './volleys';

/** An order, with any other fields of its test. */
export type Command = Partial<Omit<Konflikt47OrderTestInput, 'unit' | 'target' | 'nearby'>> & {
  readonly order: Order;
  readonly target?: Played;
};

function fireOnFriend(match: Match, unit: Played): boolean {
  const isNearEnemy = (friend: Played): boolean =>
    match.enemiesOf(friend).some((enemy) => (measure(match, friend, enemy) ?? 0) <= FRIENDLY_FIRE);
  const text = `FUBAR: pick a friend of ${unit.name} for it to fire on. It must have one of your units within ${match.referee.length(FRIENDLY_FIRE)}.`;
  const asked = { player: match.opponentOf(unit.player), unit, key: 'friendly-fire', text };
  const option = (target: Played): Option<Played> => ({
    key: 'shoot',
    label: target.name,
    target,
    value: target,
    objections: () => objectionsToAim(match, { unit, target }),
  });
  const target = choose<Types, Played | undefined>(match, asked, () => [
    ...match.friendsOf(unit).filter(isNearEnemy).map(option),
    !match.measured && pass('There is none'),
  ]);
  if (!target) return false;
  const fires = volleysAt(match, unit, target).map((volley) => ({ unit, target, volley }));
  const fire = fires.find((each) => objectionsToFire(match, each).length === 0 && confirm(match, each));
  if (fire) fireNow(match, fire);
  return fire !== undefined || fireOnFriend(match, unit);
}

/** The flight of a unit that panics, or the reversing of a vehicle that fails. It takes an enemy in sight. */
function recoil(match: Match, unit: Played): boolean {
  const reverses = unit.input.owedMove === 'REVERSE';
  if (!match.measured) {
    const asked = reverses
      ? about(unit, 'enemy-ahead', `Does ${unit.name} see an enemy in its front arc?`)
      : about(unit, 'enemy-in-sight', `Does ${unit.name} see an enemy?`);
    return yesOrNo(match, asked) && makeOwedMove(match, unit);
  }
  const isThreat = (enemy: Played): boolean =>
    sees(match, unit, enemy) && !(reverses && sight(match, unit, enemy)?.inArc === false);
  const foe = nearestOf(match, unit, match.enemiesOf(unit).filter(isThreat));
  return foe !== undefined && makeOwedMove(match, unit, foe);
}

/**
 * Gives an order, and says whether it is obeyed. What the unit sees matters only once it has failed, so the test is told
 * that it may see any enemy, and the table is looked at afterwards.
 */
export function giveOrder(match: Match, unit: Played, command: Command): boolean {
  const { hidden, rangedIn } = unit.input;
  const enemyInSight = match.enemiesOf(unit).length > 0;
  const friendNearEnemy = enemyInSight && match.friendsOf(unit).length > 0;
  const result = resolve(match, withAuras(match, unit, 'orderTest', { ...command, enemyInSight, friendNearEnemy }));
  if (!result || result.measure('SUCCESS') > 0) return result !== undefined;
  const { fubar } = result.details;
  const acted = fubar === 'FRIENDLY_FIRE' ? fireOnFriend(match, unit) : unit.input.owedMove && recoil(match, unit);
  if (acted === false) {
    forgoOwedMove(match, unit);
    match.update(unit, { order: 'DOWN', hidden, rangedIn });
    if (fubar) match.tell('down', `${unit.name} cannot do so, and goes Down.`, { unit });
  }
  return false;
}

const LABELS: Readonly<Record<Order, string>> = {
  FIRE: 'Fire',
  ADVANCE: 'Advance',
  RUN: 'Run',
  ASSAULT: 'Assault',
  AMBUSH: 'Ambush',
  RALLY: 'Rally',
  DOWN: 'Down',
};

/** The option of giving an order, with the odds of its test. `then` is what the unit does if it obeys. */
export function orderOption(
  match: Match,
  unit: Played,
  command: Command,
  then?: () => unknown,
  shown: Partial<Option<() => unknown>> = {},
): Choice {
  return {
    key: 'order',
    name: command.order,
    label: LABELS[command.order],
    value: () => giveOrder(match, unit, command) && then?.(),
    leadsTo: () => withAuras(match, unit, 'orderTest', command, false),
    ...shown,
  };
}

// An order's test, and all that follows a failure.
import {
  about,
  type Choice,
  choose,
  knownDistance,
  matters,
  measure,
  objectionsOf,
  type Option,
  pass,
  type Request,
  resolve,
  sight,
  standing,
  yesOrNo,
} from '../../../engine/play';
import { FRIENDLY_FIRE } from '../actions/order-dice';
import { checkMayBeOrdered } from '../actions/orders';
import type { Konflikt47OrderTestInput } from '../inputs/actions';
import type { Order } from '../inputs/unit';
import { withAuras } from './auras';
import { afterObeying } from './extra-orders';
import { confirm, objectionsToAim, objectionsToFire } from './fire';
import { forgoOwedMove, makeOwedMove, nearestSeen } from './moving';
import { fireNow } from './shooting';
import type { Match, Played, Types } from './types';
import { parsed } from './units';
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
  const foe = nearestSeen(match, unit, (enemy) => !reverses || sight(match, unit, enemy)?.inArc !== false);
  return foe !== undefined && makeOwedMove(match, unit, foe);
}

/** How near an enemy must be for an order test's `enemyNear`. */
const NEAR = 12;

/** Whether a rule of the unit's might make something of what an order test can be told. */
export function heeds(match: Match, unit: Played, order: Order, told: 'enemyNear' | 'towardsEnemy'): boolean {
  const [own, referee] = [parsed(match, unit), match.newReferee()];
  const isHeard = (is: boolean): boolean =>
    (['shedsPinOn', 'passesTest'] as const).some(
      (point) => referee.peek(point, { unit: own, order, [told]: is }, { asUnit: own.keywords }).length > 0,
    );
  const request = (is: boolean): Request => ({ action: 'orderTest', input: { unit, order, [told]: is } });
  return isHeard(true) && !isHeard(false) && matters(match, request(false), request(true));
}

/** The command, with whatever about the enemy would change its test. A real table is asked only if `asks`. */
function informed(match: Match, unit: Played, command: Command, asks: boolean): Command {
  const { order, target } = command;
  const isSo = (measured: () => boolean, key: string, text: () => string): true | undefined =>
    (match.measured ? measured() : asks && yesOrNo(match, about(unit, key, text()))) || undefined;
  const enemies = standing(match, unit).onTable ? match.enemiesOf(unit) : [];
  const isNear = (enemy: Played): boolean => (knownDistance(match, unit, enemy) ?? Infinity) <= NEAR;
  const enemyNear =
    enemies.length > 0 && heeds(match, unit, order, 'enemyNear')
      ? enemies.some(isNear) ||
        isSo(
          () => false,
          'enemy-near',
          () => `Is an enemy within ${match.referee.length(NEAR)} of ${unit.name}?`,
        )
      : undefined;
  const towardsEnemy =
    target && heeds(match, unit, order, 'towardsEnemy')
      ? isSo(
          () => nearestSeen(match, unit) === target,
          'nearest-enemy',
          () => `Is ${target.name} the nearest enemy that ${unit.name} sees?`,
        )
      : command.towardsEnemy;
  return { ...command, enemyNear, towardsEnemy };
}

/**
 * Gives an order, and says whether it is obeyed. What the unit sees matters only once it has failed, so the test is told
 * that it may see any enemy, and the table is looked at afterwards.
 */
export function giveOrder(match: Match, unit: Played, command: Command): boolean {
  const { hidden, rangedIn } = unit.input;
  const enemyInSight = unit.onTable && match.enemiesOf(unit).length > 0;
  const friendNearEnemy = enemyInSight && match.friendsOf(unit).length > 0;
  const test = { ...informed(match, unit, command, true), enemyInSight, friendNearEnemy };
  const result = resolve(match, withAuras(match, unit, 'orderTest', test));
  if (!result) return false;
  if (result.measure('SUCCESS') > 0) {
    afterObeying(match, unit, result.details);
    return true;
  }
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
    oddsFrom: () => withAuras(match, unit, 'orderTest', informed(match, unit, command, false), false),
    ...shown,
    objections: () => {
      const barred = objectionsOf(match, (referee) => {
        referee.turnTo('orderTest');
        checkMayBeOrdered(parsed(match, unit), command.order, referee, command.toTow);
      });
      return barred.length > 0 ? barred : (shown.objections?.() ?? []);
    },
  };
}

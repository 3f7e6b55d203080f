import { change, choice, Counters, note } from '../../../engine/dice';
import { measures, type ObjectionCode, type Plan } from '../../../engine/kit';
import type { Referee } from '../hooks';
import { SynaptikTacticsActivateInput, SynaptikTacticsUnitActionInput } from '../inputs/actions';
import { NO_DETAILS } from '../inputs/details';
import type { Order, Spent } from '../inputs/kinds';
import type { Unit } from '../types';
import { checkAlive, checkMay, hasAttacked, ORDER_NAMES, permits, withSpent } from '../unit';
import { action, after, instantPlan } from './action';

const PRICES: Readonly<Record<string, { readonly spent: Spent; readonly words: string }>> = {
  'give-up-moving': { spent: 'MOVING', words: 'cannot move' },
  'give-up-shooting': { spent: 'SHOOTING', words: 'cannot make ranged attacks' },
};

const SHAKING_OFF = {
  key: 'shake-off',
  question: 'Does the unit shed all its Suppression and Disorder, and if so what does it give up?',
  chooser: 'unit',
  byDefault: 'keep-markers',
};

/** Raises an objection if the unit cannot have this order. */
export function checkOrder(referee: Referee, unit: Unit, order: Order, code: ObjectionCode = 'CANNOT_ACT'): void {
  const { path } = unit;
  checkMay(referee, { unit, activity: 'ORDER', order }, code);
  if (order === 'EMPLACE' && !permits(referee, unit, 'EMPLACE'))
    referee.object({ code, message: 'Only a unit with Emplacement takes the Emplace order.', path });
}

/** As `checkOrder`, for an order that is yet to be given. */
export function checkNewOrder(referee: Referee, unit: Unit, order: Order): void {
  const { input, path } = unit;
  const used = (message: string): void => referee.object({ code: 'ALREADY_USED', message, path });
  checkAlive(unit, referee);
  // A passenger that fired from inside is still owed an order when it gets out.
  const isOwed = input.disgorged && input.order === undefined;
  if ((input.order ?? order) !== order || (hasAttacked(input) && !isOwed)) used('It has had its order this turn.');
  if (order === 'EMPLACE' && input.emplaced) used('It is emplaced already.');
  checkOrder(referee, unit, order);
}

function giveOrder(referee: Referee, unit: Unit, order: Order): Plan | undefined {
  const { input } = unit;
  checkNewOrder(referee, unit, order);
  if (!referee.legal) return undefined;
  const emplacing = order === 'EMPLACE';
  const ordered = { order, activated: true, emplaced: input.emplaced || emplacing };
  const summary = `The unit takes the ${ORDER_NAMES[order]} order.${emplacing ? ' From now on it can shoot, and has a Move of 0.' : ''}`;
  if (!permits(referee, unit, 'SHAKE_OFF')) return instantPlan('order', { summary, units: [after(unit, ordered)] });

  const counters = new Counters();
  const shed = counters.add(input.suppression + input.disorder);
  const shedding = [change((state) => shed.set(state, shed.ceiling))];
  const answers = Object.fromEntries(Object.keys(PRICES).map((answer) => [answer, shedding]));
  return {
    counters,
    steps: [note('order', summary), choice(SHAKING_OFF, { [SHAKING_OFF.byDefault]: [], ...answers })],
    measures: measures({ SUCCESS: () => 1, RECOVERED: shed.of }),
    conclude: (outcome) => {
      const price = PRICES[outcome.answers.get(SHAKING_OFF.key) ?? ''];
      const cleared = price && { suppression: 0, disorder: 0, ...withSpent(input, price.spent) };
      return {
        summary: price ? `${summary} It sheds its Suppression and Disorder, and ${price.words} this turn.` : summary,
        units: [after(unit, { ...ordered, ...cleared })],
        details: NO_DETAILS,
      };
    },
  };
}

export const activate = action({
  input: SynaptikTacticsActivateInput,
  plan: (unit, referee, { order }) => giveOrder(referee, unit, order),
});

export const emplace = action({
  input: SynaptikTacticsUnitActionInput,
  description: 'Activates a unit with the Emplace order.',
  kind: 'ACTION',
  check: (unit, referee) => checkNewOrder(referee, unit, 'EMPLACE'),
  plan: (unit, referee) => giveOrder(referee, unit, 'EMPLACE'),
});

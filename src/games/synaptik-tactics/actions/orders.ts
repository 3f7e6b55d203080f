import { change, choice, Counters, note } from '../../../engine/dice';
import { measures, type Plan } from '../../../engine/kit';
import { NO_DETAILS } from '../inputs/details';
import type { Order, Spent } from '../inputs/kinds';
import type { Referee } from '../hooks';
import { type Card, mustBeAlive, ORDER_NAMES, readUnit, type Unit, withSpent } from '../units';
import { after, outright } from './outright';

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
export function checkOrder(referee: Referee, unit: Unit, order: Order): void {
  const { keywords, path } = unit;
  referee.forbid(referee.ask('refusesOrder', { unit, order }, { asUnit: keywords }), 'CANNOT_ACT', path);
  if (order === 'EMPLACE' && !referee.one('emplaces', unit, { asUnit: keywords }))
    referee.object({ code: 'CANNOT_ACT', message: 'Only a unit with Emplacement takes the Emplace order.', path });
}

/** As `checkOrder`, for an order that is yet to be given. */
export function checkNewOrder(referee: Referee, unit: Unit, order: Order): void {
  const { card, path } = unit;
  const used = (message: string): void => referee.object({ code: 'ALREADY_USED', message, path });
  mustBeAlive(unit, referee);
  if ((card.order ?? order) !== order || card.attacked) used('It has had its order this turn.');
  if (order === 'EMPLACE' && card.emplaced) used('It is emplaced already.');
  checkOrder(referee, unit, order);
}

export function activate(card: Card, order: Order, referee: Referee): Plan | undefined {
  const unit = readUnit(card, 'unit', referee);
  checkNewOrder(referee, unit, order);
  if (!referee.legal) return undefined;
  const emplacing = order === 'EMPLACE';
  const ordered = { order, activated: true, emplaced: card.emplaced || emplacing };
  const summary = `The unit takes the ${ORDER_NAMES[order]} order.${emplacing ? ' From now on it can shoot, and has a Move of 0.' : ''}`;
  if (!referee.one('shakesOff', unit, { asUnit: unit.keywords }))
    return outright('order', { summary, units: [after(unit, ordered)] });

  const counters = new Counters();
  const shed = counters.add(card.suppression + card.disorder);
  const shedding = [change((state) => shed.set(state, shed.ceiling))];
  const answers = Object.fromEntries(Object.keys(PRICES).map((answer) => [answer, shedding]));
  return {
    counters,
    steps: [note('order', summary), choice(SHAKING_OFF, { [SHAKING_OFF.byDefault]: [], ...answers })],
    measures: measures({ SUCCESS: () => 1, RECOVERED: shed.of }),
    conclude: (outcome) => {
      const price = PRICES[outcome.answers.get(SHAKING_OFF.key) ?? ''];
      const cleared = price && { suppression: 0, disorder: 0, ...withSpent(card, price.spent) };
      return {
        summary: price ? `${summary} It sheds its Suppression and Disorder, and ${price.words} this turn.` : summary,
        units: [after(unit, { ...ordered, ...cleared })],
        details: NO_DETAILS,
      };
    },
  };
}

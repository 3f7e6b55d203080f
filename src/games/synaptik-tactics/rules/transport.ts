import { takes } from '../../../engine/kit';
import { action, carrier, squad } from '../examples';
import { rule } from '../hooks';
import { isAllOut } from '../unit';

export const transport = rule({
  name: 'Transport',
  value: takes.whole(1, 99),
  searchTerms: ['embark', 'disembark', 'get in', 'get out', 'disgorge', 'load', 'passengers', 'capacity', 'APC'],
  text: 'Each model of the unit has room for X models, but never for another Transport. Passengers take no orders and have no token in the bag; they may begin the game aboard, deploying as the transport does. Getting in costs the passengers their attack, and disgorging costs the transport its own. Disgorged units are set down wholly within 6" and act at once, under a Charge or Firing Line order. When a loaded transport is destroyed, the opponent rolls one Hot range attack for each model inside; the survivors are disgorged with a Disorder token.',
  explains: {
    topics: ['load', 'disgorge', 'transportDestroyed', 'DISEMBARK'],
    steps: ['load', 'disgorge', 'passengers'],
    objections: ['NOT_A_TRANSPORT', 'OVER_CAPACITY'],
  },
  belongsOn: ['UNIT'],
  related: ['Bulky', 'Open Topped', 'Safe and Sound', 'Crashers'],
  example: action({ transportDestroyed: { unit: carrier(), target: squad() } }),
  effects: [{ hook: 'capacity', role: 'unit', value: 'X' }],
  always: {
    cannotAct: ({ unit: { input }, activity, order }) => {
      if (activity === 'ACTIVATE_OTHERS' && input.embarked) return 'A unit inside a transport does not activate.';
      if (activity !== 'ORDER') return undefined;
      if (input.embarked) return 'A unit inside a transport takes no orders.';
      return input.disgorged && !isAllOut(order) ? 'A disgorged unit takes a Charge or Firing Line order.' : undefined;
    },
  },
});

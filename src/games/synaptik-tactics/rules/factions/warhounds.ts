import { action, armed } from '../../examples';
import { rule } from '../../hooks';

export const warhounds = rule({
  name: 'Warhounds',
  searchTerms: ['faction', 'shake off', 'recover'],
  text: 'As it activates, a unit of this faction may shed every Suppression and Disorder token. In return it gives up, as its player prefers, either its movement or its ranged attacks for the turn.',
  explains: { steps: ['shake-off'] },
  belongsOn: ['FACTION', 'UNIT'],
  example: {
    query: 'resolveAction',
    arguments: {
      ...action({ activate: { unit: { ...armed(), faction: 'Warhounds', suppression: 3 }, order: 'STANDARD' } })
        .arguments,
      choices: [{ key: 'shake-off', answer: 'give-up-moving' }],
    },
  },
  asUnit: {
    permits: ({ unit: { input }, activity }) =>
      (activity === 'SHAKE_OFF' && input.suppression + input.disorder > 0) || undefined,
  },
  always: {
    speeds: ({ input }) => (input.spent.includes('MOVING') ? 0 : undefined),
    cannotAct: ({ unit, activity }) =>
      activity === 'SHOOT' && unit.input.spent.includes('SHOOTING')
        ? 'It gave up its ranged attacks this turn.'
        : undefined,
  },
});

import { takes } from '../../../engine/kit';
import { action, squad } from '../examples';
import { rule } from '../hooks';

export const tactical = rule({
  name: 'Tactical',
  value: takes.whole(1, 99),
  searchTerms: ['sergeant', 'chain activation'],
  text: 'When this unit activates, it can pick up to X friends no more than 6" away: their tokens come out of the bag and they activate at once. A unit activated like this cannot go on to use Tactical or Command itself.',
  belongsOn: ['UNIT'],
  example: action({ tactical: { unit: squad('Tactical (1)'), recipients: [{ unit: squad(), distance: 5 }] } }),
  asUnit: {
    activations: (means, { keyword }) => (means === 'tactical' ? { count: keyword.amount, range: 6 } : undefined),
  },
  always: {
    cannotAct: ({ unit, activity }) =>
      activity === 'ACTIVATE_OTHERS' && unit.input.activatedByTactical
        ? 'A unit that Tactical activated cannot activate others.'
        : undefined,
  },
});

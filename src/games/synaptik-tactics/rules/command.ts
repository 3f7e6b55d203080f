import { takes } from '../../../engine/kit';
import { action, squad } from '../examples';
import { rule } from '../hooks';

export const command = rule({
  name: 'Command',
  value: takes.whole(1, 99),
  searchTerms: ['leader', 'HQ', 'army slots', 'chain activation'],
  text: 'The army may include X more units that are neither Troops nor Commanders. When this unit activates, it can pick friends no more than 9" away, as many as half of X rounded up: their tokens come out of the bag and they activate at once.',
  belongsOn: ['UNIT'],
  related: ['Tactical', 'Rally', 'Encourage', 'Swarm'],
  example: action({ command: { unit: squad('Command (3)'), recipients: [{ unit: squad(), distance: 8 }] } }),
  asUnit: {
    activations: (means, { keyword }) =>
      means === 'command' ? { count: Math.ceil(keyword.amount / 2), range: 9 } : undefined,
    armyPlaces: (_, { keyword }) => keyword.amount,
  },
});

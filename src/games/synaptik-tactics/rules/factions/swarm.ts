import { action, squad } from '../../examples';
import { rule } from '../../hooks';
import { command } from '../command';

export const swarm = rule({
  name: 'Swarm',
  searchTerms: ['faction', 'hive mind'],
  text: 'In this faction, Command (X) activates up to X friends and not half as many, however far away they are.',
  belongsOn: ['FACTION', 'UNIT'],
  example: action({
    command: {
      unit: { ...squad('Command (2)'), faction: 'Swarm' },
      recipients: [{ unit: squad(), distance: 30 }, { unit: squad() }],
    },
  }),
  asUnit: { activations: (_, { retune }) => retune(command, (__, { amount }) => ({ count: amount, range: Infinity })) },
});

import { fireOnEmplacing } from '../conventions';
import { armed, shooting } from '../examples';
import { rule } from '../hooks';

export const emplacement = rule({
  name: 'Emplacement',
  searchTerms: ['emplaced', 'set up', 'turret', 'gun team', 'immobile'],
  text: 'The unit fights only in melee until it takes the Emplace order. From then on it can shoot, and its Move is 0.',
  explains: { topics: ['emplace', 'EMPLACE'] },
  belongsOn: ['UNIT'],
  example: shooting({ attacker: armed('Emplacement') }),
  effects: [{ hook: 'permits', role: 'unit', when: [{ fact: 'activity', is: 'EMPLACE' }] }],
  asUnit: {
    cannotAct: ({ unit: { input }, activity }, { choose }) =>
      activity !== 'SHOOT' || input.emplaced || (input.order === 'EMPLACE' && choose(fireOnEmplacing))
        ? undefined
        : 'It cannot shoot until it is emplaced.',
    speeds: ({ input }) => (input.emplaced || input.order === 'EMPLACE' ? 0 : undefined),
  },
});

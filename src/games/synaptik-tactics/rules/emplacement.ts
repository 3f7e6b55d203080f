import { fireOnEmplacing } from '../conventions';
import { armed, shooting } from '../examples';
import { rule } from '../hooks';

export const emplacement = rule({
  name: 'Emplacement',
  searchTerms: ['emplaced', 'set up', 'turret', 'gun team', 'immobile'],
  text: 'The unit fights only in melee until it takes the Emplace order. From then on it can shoot, and its Move is 0.',
  belongsOn: ['UNIT'],
  example: shooting({ attacker: armed('Emplacement') }),
  asAttacker: {
    cannotAttack: ({ unit: { card }, melee }, { choose }) =>
      melee || card.emplaced || (card.order === 'EMPLACE' && choose(fireOnEmplacing))
        ? undefined
        : 'It cannot shoot until it is emplaced.',
  },
  asUnit: { emplaces: () => true, cannotMove: ({ card }) => card.emplaced || card.order === 'EMPLACE' || undefined },
});

import { cardAmount } from '../card-values';
import { attackExample, riflemen, squadOf } from '../examples';
import { rule } from '../hooks';

export const braceForImpact = rule({
  name: 'Brace for Impact',
  searchTerms: ['explosive', 'blast protection', 'grenadier'],
  text: 'This unit always has Damage Reduction against explosive attacks, and spends nothing for it. An attack is explosive if it has an area of effect and is not Flame. The manual does not give the amount: write it with the keyword, as in Brace for Impact (0.5).',
  belongsOn: ['UNIT', 'EFFECT'],
  value: cardAmount,
  example: attackExample({
    attacker: riflemen({}, ['Area of Effect']),
    target: squadOf(2, 1, { rules: ['Brace for Impact (0.5)'] }),
  }),
  asTarget: { reduction: ({ aim }, { keyword }) => (aim?.weapon.area ? keyword.amount : undefined) },
});

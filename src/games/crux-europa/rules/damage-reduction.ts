import { cardAmount } from '../card-values';
import { attackExample, squadOf } from '../examples';
import { rule } from '../hooks';

export const damageReduction = rule({
  name: 'Damage Reduction',
  aliases: ['DR'],
  searchTerms: ['soak', 'body armor', 'resistance'],
  text: 'Each hit on this unit deals that much less damage, down to none. Reduction from different sources adds up. Write the amount with the keyword, as in Damage Reduction (0.5).',
  belongsOn: ['UNIT', 'EFFECT'],
  value: cardAmount,
  related: ['Block', 'Brace for Impact', 'Iron Will!', 'Stand Firm!', 'Armor Piercing'],
  example: attackExample({ target: squadOf(3, 2, { rules: ['Damage Reduction (0.5)'] }) }),
  asTarget: { reduction: (_, { keyword }) => keyword.amount },
});

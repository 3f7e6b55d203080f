import { takes } from '../../../engine/kit';
import { gunner, shooting } from '../examples';
import { rule } from '../hooks';

export const costly = rule({
  name: 'Costly',
  value: takes.whole(1, 99),
  searchTerms: ['overheat', 'hazardous', 'self damage', 'gets hot'],
  text: 'Each use of the weapon deals X wounds to its own unit, with no save.',
  belongsOn: ['WEAPON'],
  related: ['Mortal'],
  example: shooting({ attacker: gunner('Costly (1)') }),
  effects: [{ hook: 'woundsToUser', role: 'weapon', value: 'X' }],
});

import { takes } from '../../../engine/kit';
import { gunner, shooting } from '../examples';
import { rule } from '../hooks';

export const costly = rule({
  name: 'Costly',
  value: takes.whole(1, 99),
  searchTerms: ['overheat', 'hazardous', 'self damage', 'gets hot'],
  text: 'Using the weapon deals X wounds to its own unit. The convention own-wounds says how they are counted.',
  belongsOn: ['WEAPON'],
  related: ['Mortal'],
  example: shooting({ attacker: gunner('Costly (1)') }),
  effects: [{ hook: 'woundsToUser', role: 'weapon', value: 'X' }],
});

import { shooting, squad } from '../examples';
import { rule } from '../hooks';

export const stealth = rule({
  name: 'Stealth',
  searchTerms: ['camouflage', 'double cover', 'hidden'],
  text: 'Cover from terrain is worth double to the unit. The convention stealth-with-deployable-cover says whether Deployable Cover counts as terrain.',
  belongsOn: ['UNIT'],
  example: shooting({ target: squad('Stealth'), occupiedCover: 1 }),
  effects: [{ hook: 'coverMultiplier', role: 'target', value: 2 }],
});

import { takes } from '../../../engine/kit';
import { shooting, squad } from '../examples';
import { rule } from '../hooks';

export const deployableCover = rule({
  name: 'Deployable Cover',
  value: takes.whole(1, 99),
  searchTerms: ['barricade', 'portable cover'],
  text: 'Wherever it stands, the unit has a cover bonus of X. It is treated as cover that the unit occupies, so Blast takes it away.',
  belongsOn: ['UNIT'],
  example: shooting({ target: squad('Deployable Cover (2)') }),
  effects: [{ hook: 'cover', role: 'target', value: 'X' }],
});

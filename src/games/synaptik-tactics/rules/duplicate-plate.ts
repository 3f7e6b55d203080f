import { takes } from '../../../engine/kit';
import { shooting, squad } from '../examples';
import { rule } from '../hooks';

export const duplicatePlate = rule({
  name: 'Duplicate Plate',
  value: takes.whole(1, 99),
  searchTerms: ['reroll armour', 'reroll defence'],
  text: 'Each time it is attacked, the unit may reroll up to X failed saves. The second result stands.',
  explains: { steps: ['reroll-save'] },
  belongsOn: ['UNIT'],
  related: ['High Calibre'],
  example: shooting({ target: squad('Duplicate Plate (2)') }),
  effects: [{ hook: 'rerollSaves', role: 'target', value: 'X' }],
});

import { takes } from '../../../engine/kit';
import { gunner, shooting, squad } from '../examples';
import { rule } from '../hooks';

export const impact = rule({
  name: 'Impact',
  value: takes.whole(1, 99),
  searchTerms: ['multiple wounds', 'damage'],
  text: 'Each unsaved hit deals X wounds in place of one. All of them fall on a single model, and any that it does not take to kill it are lost.',
  belongsOn: ['WEAPON'],
  related: ['Cleave'],
  example: shooting({ attacker: gunner('Impact (2)'), target: { ...squad(), wounds: 2 } }),
  effects: [{ hook: 'woundsPerHit', role: 'weapon', value: 'X' }],
});

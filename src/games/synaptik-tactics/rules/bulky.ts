import { takes } from '../../../engine/kit';
import { action, carrier, squad } from '../examples';
import { rule } from '../hooks';

export const bulky = rule({
  name: 'Bulky',
  value: takes.whole(1, 99),
  searchTerms: ['large', 'transport space'],
  text: "Each of the unit's models takes up X places in a Transport.",
  belongsOn: ['UNIT'],
  example: action({ load: { unit: squad('Bulky (3)'), target: carrier() } }),
  effects: [{ hook: 'bulk', role: 'unit', value: 'X' }],
});

import { gunner, shooting, squad } from '../examples';
import { rule } from '../hooks';

export const disruptor = rule({
  name: 'Disruptor',
  aliases: ['Disrupter'],
  searchTerms: ['EMP', 'ion', 'strip shields'],
  text: 'Before saves are rolled, the weapon takes as many Shield tokens from the target as its Impact value: one, if it has no Impact.',
  belongsOn: ['WEAPON'],
  related: ['Impact'],
  example: shooting({ attacker: gunner('Disruptor', 'Impact (2)'), target: squad('Shield (3)') }),
  effects: [{ hook: 'stripsShields', role: 'weapon' }],
});

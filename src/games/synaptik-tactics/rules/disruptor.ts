import { gunner, shooting, squad } from '../examples';
import { rule } from '../hooks';

export const disruptor = rule({
  name: 'Disruptor',
  aliases: ['Disrupter'],
  searchTerms: ['EMP', 'ion', 'strip shields'],
  text: 'The weapon takes as many Shield tokens from the target as its Impact value. The conventions disruptor-trigger and disruptor-without-impact say when, and what it takes with no Impact.',
  belongsOn: ['WEAPON'],
  related: ['Impact'],
  example: shooting({ attacker: gunner('Disruptor', 'Impact (2)'), target: squad('Shield (3)') }),
  effects: [{ hook: 'stripsShields', role: 'weapon' }],
});

import { gunner, shooting } from '../examples';
import { rule } from '../hooks';

export const volley = rule({
  name: 'Volley',
  searchTerms: ['indirect fire', 'artillery', 'mortar', 'out of sight'],
  text: 'The weapon can fire at a target that its user cannot see, and terrain between the two gives no cover against it.',
  belongsOn: ['WEAPON'],
  example: shooting({ attacker: gunner('Volley'), outOfSight: true, interveningCover: 2 }),
  effects: [
    { hook: 'needsNoSight', role: 'weapon' },
    { hook: 'ignoresCover', role: 'weapon', when: [{ fact: 'cover', is: 'intervening' }] },
  ],
});

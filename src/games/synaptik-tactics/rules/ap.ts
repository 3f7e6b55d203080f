import { gunner, shooting } from '../examples';
import { rule } from '../hooks';

export const ap = rule({
  name: 'AP',
  aliases: ['Armor Piercing'],
  searchTerms: ['critical', 'exploding', 'double hits'],
  text: 'An attack die that shows 8 or more scores two hits. A D6 can never do so.',
  belongsOn: ['WEAPON'],
  related: ['Heavy Armor'],
  example: shooting({ attacker: gunner('AP'), band: 'HOT' }),
  effects: [{ hook: 'doubleHitOn', role: 'weapon', value: 8, when: [{ fact: 'sides', above: 7 }] }],
});

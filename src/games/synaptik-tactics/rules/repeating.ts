import { gunner, shooting } from '../examples';
import { rule } from '../hooks';

export const repeating = rule({
  name: 'Repeating',
  searchTerms: ['reroll misses', 'reroll hits', 'twin-linked'],
  text: "Each of the weapon's attack dice that misses is rerolled. No die is rerolled twice, so the second result stands.",
  belongsOn: ['WEAPON'],
  related: ['Khalifate', 'Paint the Target'],
  example: shooting({ attacker: gunner('Repeating') }),
  effects: [{ hook: 'rerollMisses', role: 'weapon' }],
});

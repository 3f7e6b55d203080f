import { attackExample, squadOf } from '../examples';
import { rule } from '../hooks';

export const sniperRifle = rule({
  name: 'Sniper Rifle',
  aliases: ['S. Rifle'],
  searchTerms: ['critical hit', 'marksman', 'chausseur'],
  text: 'Roll one D10. On 7 or under it deals 1 damage; on 3 or under it is a critical hit, and deals 2 instead.',
  belongsOn: ['WEAPON', 'UNIT'],
  profile: { rating: 7, damage: 1 },
  example: attackExample({
    attacker: squadOf(1, 1.5, { weapons: [{ count: 1, range: 10, rules: ['Sniper Rifle'] }] }),
  }),
  asWeapon: { throws: ({ plain }) => [{ ...plain, critical: { rating: 3, damage: Math.max(2, plain.damage) } }] },
});

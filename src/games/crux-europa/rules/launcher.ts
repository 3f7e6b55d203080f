import { attackExample, squadOf } from '../examples';
import { rule } from '../hooks';
import { indirect } from './weapon-properties';

export const launcher = rule({
  name: 'Launcher',
  aliases: ['Grenade Launcher'],
  searchTerms: ['grenadier', 'splash', 'blast'],
  text: 'Aim at a hex. Roll at rating 7 against a unit in it, and then at rating 6 against each unit within 1 hex, that one included. Each hit deals 1 damage, so the unit in the middle can take 2. It is Indirect, and holds one round: reload it after each shot.',
  belongsOn: ['WEAPON', 'UNIT'],
  related: ['Smoke Grenade', 'Flare Grenade', 'Area of Effect'],
  grants: [indirect],
  profile: { rating: 7, damage: 1, area: true, radius: 1, magazine: 1, breech: 'launcher' },
  example: attackExample({
    attacker: squadOf(2, 1, { weapons: [{ count: 1, range: 6, rules: ['Launcher'] }] }),
    others: [{ unit: squadOf(2, 1.5), fromImpact: 1 }],
  }),
  asWeapon: {
    throws: ({ plain, fromImpact }) => [
      ...(fromImpact === 0 ? [{ ...plain, part: 'each direct shot' }] : []),
      { ...plain, rating: 6, part: 'each blast' },
    ],
  },
});

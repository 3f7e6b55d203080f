import { attackExample, vehicleOf } from '../examples';
import { rule } from '../hooks';
import { ballistic, overwatchBonus } from './weapon-properties';

export const flakTurret = rule({
  name: 'Flak Turret',
  aliases: ['Flak'],
  searchTerms: ['anti-air', 'AA', 'aircraft', 'char b1'],
  text: 'An anti-air weapon, which may fire at ground targets at -1. It has Overwatch Bonus, with which the manual gives it 4 x 3, so Umpire takes it to be 2 x 3 otherwise. It is not Ballistic, and cannot fire past its range.',
  belongsOn: ['WEAPON', 'UNIT'],
  related: ['Overwatch Bonus', 'Ballistic', 'Quad Autocannons'],
  grants: [overwatchBonus],
  profile: { attacks: 2, rating: 3 },
  example: attackExample({
    attacker: vehicleOf(4.5, { weapons: [{ count: 1, damage: 1, range: 8, rules: ['Flak Turret'] }] }),
  }),
  asWeapon: {
    hitsAircraft: () => true,
    toHit: ({ squad }) => (squad.unit.type === 'AIRCRAFT' ? undefined : -1),
    pastRange: (_, { cancel }) => cancel(ballistic),
  },
});

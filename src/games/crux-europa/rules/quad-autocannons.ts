import { attackExample, gunWith, vehicleOf } from '../examples';
import { rule } from '../hooks';

export const quadAutocannons = rule({
  name: 'Quad Autocannons',
  searchTerms: ['anti-air', 'AA', 'aircraft', 'split fire'],
  text: 'They fire at aircraft or at ground targets with no penalty. One action may divide its shots between targets, but not between air and ground. They hold 2 rounds, with 2 reloads.',
  belongsOn: ['WEAPON', 'UNIT'],
  profile: { magazine: 2, reloads: 2 },
  example: attackExample({
    attacker: vehicleOf(2.5, { weapons: [gunWith(['Quad Autocannons'])] }),
    target: vehicleOf(2, { type: 'AIRCRAFT' }),
  }),
  asWeapon: {
    hitsAircraft: () => true,
    mayTarget: ({ squad, attack }) =>
      (squad.unit.type === 'AIRCRAFT') === (attack.target.type === 'AIRCRAFT')
        ? undefined
        : 'One action may not fire at both air and ground targets.',
  },
});

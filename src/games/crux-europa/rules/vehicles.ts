import { attackExample, gunWith, vehicleOf } from '../examples';
import { rule } from '../hooks';
import { ballistic, overwatchBonus } from './weapon-properties';

export const heavyArmor = rule({
  name: 'Heavy Armor',
  searchTerms: ['armor slots', 'char b1', 'heavy tank', 'force selection'],
  text: 'This vehicle takes 2 Armor slots, where others take 1. Once it has been lost it cannot be taken in later missions.',
  belongsOn: ['UNIT'],
  example: {
    query: 'validateArmy',
    arguments: {
      army: {
        cruxEuropa: {
          armorSlots: 2,
          entries: [{ unit: vehicleOf(4.5, { rules: ['Heavy Armor'] }) }, { unit: vehicleOf(3) }],
        },
      },
    },
  },
  effects: [
    { hook: 'armorSlots', role: 'unit', value: 2 },
    { hook: 'irreplaceable', role: 'unit', reason: 'Heavy Armor that has been lost cannot be taken again.' },
  ],
});

export const arcing = rule({
  name: 'Arcing',
  aliases: ['Howitzer'],
  searchTerms: ['plunging fire', 'ignores cover', 'hull down', 'char b1'],
  text: "Whatever the shell, the target's cover is 1 weaker: normal cover is lost, and a fortification or building gives only -1. That goes for vehicles too. A target in the open is no easier to hit. The howitzer is not Ballistic, so it cannot fire past its range, and it loads as a Main Gun does.",
  belongsOn: ['WEAPON', 'UNIT'],
  related: ['Main Gun', 'Ballistic'],
  example: attackExample({ attacker: vehicleOf(4.5, { weapons: [gunWith(['Arcing'])] }), cover: 'FORTIFICATION' }),
  asWeapon: { toHit: ({ cover }) => (cover < 0 ? 1 : undefined), pastRange: (_, { cancel }) => cancel(ballistic) },
});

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
    toHit: ({ target }) => (target.input.type === 'AIRCRAFT' ? undefined : -1),
    pastRange: (_, { cancel }) => cancel(ballistic),
  },
});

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
    cannotTarget: ({ target, targets }) =>
      (target.input.type === 'AIRCRAFT') === (targets[0]?.target.input.type === 'AIRCRAFT')
        ? undefined
        : 'One action may not fire at both air and ground targets.',
  },
});

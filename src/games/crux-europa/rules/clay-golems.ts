import { attackExample, gunWith, squadOf } from '../examples';
import { rule } from '../hooks';
import { leaderOnly } from './mob';

export const clayGolems = rule({
  name: 'Clay Golems',
  aliases: ['Golems'],
  searchTerms: ['Untermenschen', 'constructs', 'mindless'],
  text: 'Golems have no ordinary melee or pistol attack. They can only Mob, at once or from Overwatch. They cannot work machines or make careful observations, though they can do simple labour such as clearing a road.',
  belongsOn: ['UNIT'],
  related: ['Mob', 'Geistfuhrer', 'Command Gem'],
  example: attackExample({
    attacker: squadOf(6, 1, { rules: ['Clay Golems'], weapons: [gunWith([], { name: 'Pistol', count: 6 })] }),
  }),
  asAttacker: {
    wielders: leaderOnly,
    mayFire: (wielding) =>
      leaderOnly(wielding)?.length === 0
        ? `Clay Golems may only Mob, and cannot use ${wielding.weapon.name}.`
        : undefined,
  },
});

import { melee } from '../examples';
import { rule } from '../hooks';
import { engineerWorks } from './engineer-works';

export const engineersInCombat = rule({
  name: 'Engineers in Combat',
  searchTerms: ['hth', 'hand to hand', 'melee', 'shovels', 'pioneer tools', 'strength'],
  text: 'Engineers and pioneers add 1 to every combat roll in a melee. While their vehicle is within 6 inches, their strength is 1 higher too.',
  belongsOn: ['UNIT'],
  related: ['Shock Troops'],
  example: melee({ models: 5, rules: ['Engineers in Combat'] }),
  asUnit: { combatBonus: () => 1, strength: ({ unit }) => (unit.nearVehicle ? 1 : undefined) },
});

export const engineers = rule({
  name: 'Engineers',
  aliases: ['Pioneers'],
  searchTerms: ['sappers'],
  text: 'A unit of engineers or pioneers. It has both Engineer Works and Engineers in Combat.',
  belongsOn: ['UNIT'],
  related: ['Engineer Works', 'Engineers in Combat', 'Engineer Vehicles'],
  example: melee({ models: 5, rules: ['Engineers'] }),
  grants: [engineerWorks, engineersInCombat],
});

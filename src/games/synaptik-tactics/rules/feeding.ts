import { holds } from '../../../engine/kit';
import { gunner, melee } from '../examples';
import { rule } from '../hooks';
import { vehicle } from './vehicle';

export const feeding = rule({
  name: 'Feeding',
  searchTerms: ['lifesteal', 'vampire', 'regenerate', 'heal'],
  text: 'After a melee the unit heals one wound for each that it dealt, never passing its full number. Wounds dealt to a Vehicle heal nothing.',
  belongsOn: ['UNIT'],
  related: ['Vehicle'],
  example: melee({ attacker: { ...gunner(), wounds: 6, woundsTaken: 2, rules: ['Feeding'] } }),
  asUnit: { heal: (foe) => (holds(foe.keywords, vehicle) ? undefined : true) },
});

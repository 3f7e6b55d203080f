import { attackExample, gunWith, squadOf } from '../examples';
import { rule } from '../hooks';

export const teamActions = rule({
  name: 'Team Actions',
  searchTerms: ['machine gun crew', 'fire twice', 'MG team'],
  text: 'Each of the two gunners has 1 action, and either may spend his on the gun: to set it up, fire it or reload it. So one can set up and the other fire, or a loaded gun can fire twice in a turn.',
  belongsOn: ['UNIT', 'WEAPON'],
  example: attackExample({ attacker: squadOf(2, 1.5, { rules: ['Team Actions'], weapons: [gunWith([])] }) }),
  asUnit: { actions: () => 1 },
});

import { gunner, shooting } from '../examples';
import { rule } from '../hooks';

export const cleave = rule({
  name: 'Cleave',
  searchTerms: ['spill over', 'overkill', 'excess damage'],
  text: "When the weapon's Impact is more than it takes to kill a model, the wounds left over pass to another model of that unit.",
  belongsOn: ['WEAPON'],
  example: shooting({ attacker: gunner('Impact (2)', 'Cleave') }),
  effects: [{ hook: 'carriesWoundsOn', role: 'weapon' }],
});

import { takes } from '../../../engine/kit';
import { gunner, shooting, squad } from '../examples';
import { rule } from '../hooks';

export const variable = rule({
  name: 'Variable',
  value: takes.text('a damage type, as the cards name it'),
  searchTerms: ['damage type', 'ammunition', 'weakness'],
  text: 'The weapon may deal damage of type X in place of its own, where that gives the target a smaller save die.',
  belongsOn: ['WEAPON'],
  example: shooting({
    attacker: gunner('Variable (Heat)'),
    target: { ...squad(), saveDie: 10, saves: [{ damageType: 'Heat', die: 6 }] },
  }),
  asWeapon: {
    saveDie: ({ usual, against }, { keyword: { value } }) => (against(value) < usual ? against(value) : undefined),
  },
});

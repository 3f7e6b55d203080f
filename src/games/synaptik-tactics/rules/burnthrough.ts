import { gunner, shooting, squad } from '../examples';
import { rule } from '../hooks';
import { heavyArmor } from './heavy-armor';

export const burnthrough = rule({
  name: 'Burnthrough',
  aliases: ['Burnthru'],
  searchTerms: ['melta', 'anti-armour', 'extra attacks'],
  text: "The better the target's save, the more attacks the weapon gains: 3 against a D6, 4 against a D8, 5 against a D10. Heavy Armor does not work against it.",
  belongsOn: ['WEAPON'],
  related: ['Heavy Armor'],
  example: shooting({ attacker: gunner('Burnthrough'), target: { ...squad('Heavy Armor'), saveDie: 10 } }),
  asWeapon: { extraAttacks: ({ saveDie }) => saveDie() / 2, doubleSaveOn: (_, { cancel }) => cancel(heavyArmor) },
});

import { riflemen, shooting } from '../examples';
import { onPage, rule } from '../hooks';

const sees = { seesClearly: (): true => true };

export const irVision = rule({
  name: 'IR Vision',
  aliases: ['Infrared (IR) Vision', 'Infrared Vision', 'IR'],
  searchTerms: ['see through smoke', 'night vision', 'night fighting', 'see in the dark', 'thermal'],
  text: 'Smoke does not hinder the unit, and it fights at night as it does by day.',
  belongsOn: ['UNIT', 'WEAPON'],
  source: onPage(84),
  example: shooting(riflemen(5, 'IR Vision'), { models: 10 }, 10, { throughSmoke: true }),
  asAttacker: sees,
  asWeapon: sees,
});

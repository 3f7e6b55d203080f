import { resilientPointBlank } from '../conventions';
import { riflemen, shooting } from '../examples';
import { onPage, rule } from '../hooks';

export const resilient = rule({
  name: 'Resilient',
  searchTerms: ['heavy armour', 'power armour', 'hard to kill', 'damage value 6'],
  text: 'Shots at these troops are rolled against damage value 6+. Hand-to-hand blows are rolled against the usual value for their quality.',
  belongsOn: ['UNIT'],
  source: onPage(84),
  example: shooting(riflemen(10), { models: 5, quality: 'VETERAN', rules: ['Resilient'] }, 10),
  asTarget: {
    damageValue: ({ shot }, { choose }) => (shot && (!shot.pointBlank || choose(resilientPointBlank)) ? 6 : undefined),
  },
});

import { toughThreshold } from '../conventions';
import { attack, riflemen } from '../examples';
import { rule } from '../points';

export const tough = rule({
  name: 'Tough',
  searchTerms: ['feel no pain', 'save'],
  text: 'Roll a D6 for each hit that damages this unit: on a 5 or 6 it does nothing. No roll is made against Pen +2 or more.',
  belongsOn: ['UNIT'],
  example: attack({ attacker: riflemen(10), target: { models: 5, rules: ['Tough'] }, distance: 10 }),
  asTarget: {
    shrugOff: (hit, { lean }) => lean(toughThreshold, (penOf) => (penOf(hit) < 2 ? 5 : undefined)),
  },
});

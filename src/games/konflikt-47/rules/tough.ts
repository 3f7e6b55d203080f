import { toughThreshold } from '../conventions';
import { riflemen, shooting } from '../examples';
import { onPage, rule } from '../hooks';

export const tough = rule({
  name: 'Tough',
  searchTerms: ['feel no pain', 'ignore damage', 'ignore wounds', 'saving throw', 'regeneration'],
  text: 'Roll a D6 for each hit that damages this unit: on a 5 or 6 it does nothing. No roll is made against Pen +2 or more.',
  belongsOn: ['UNIT'],
  related: ['Resilient', 'Tough (Vehicle)'],
  source: onPage(82),
  example: shooting(riflemen(10), { models: 5, rules: ['Tough'] }, 10),
  asTarget: {
    shrugOff(hit, { chooseIfItMatters, warn }) {
      const { vehicle, path } = hit.target;
      if (vehicle)
        warn(`${path} has the infantry's Tough, which Pen +2 cancels. A vehicle's own is "Tough (Vehicle)".`);
      return chooseIfItMatters(toughThreshold, (penOf) => (penOf(hit) < 2 ? 5 : undefined));
    },
  },
});

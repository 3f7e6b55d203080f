import { action, tank } from '../examples';
import { onPage, rule } from '../hooks';

export const largeInfantry = rule({
  name: 'Large Infantry',
  aliases: ['Large'],
  searchTerms: ['transport capacity', 'bulky', 'counts double', 'two seats'],
  text: 'Each model fills two places in a transport, so five of them need room for ten.',
  belongsOn: ['UNIT'],
  source: onPage(82),
  example: action({
    board: {
      unit: { models: 5, rules: ['Large Infantry'] },
      target: tank(7, { type: 'HALF_TRACK', transportCapacity: 8 }),
    },
  }),
  asUnit: { places: () => 2 },
});

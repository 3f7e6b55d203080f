import { shirkersPins } from '../conventions';
import { action } from '../examples';
import { onPage, rule } from '../hooks';

export const shirkers = rule({
  name: 'Shirkers',
  searchTerms: ['conscripts', 'militia', 'penal', 'cowards', 'double pins', 'always test'],
  text: 'The unit tests for every order, pinned or not, Down included. Each of its pins takes 2 from its morale and not 1.',
  belongsOn: ['UNIT'],
  source: onPage(81),
  example: action({ orderTest: { unit: { models: 10, pins: 2, rules: ['Shirkers'] }, order: 'FIRE' } }),
  asUnit: {
    alwaysTests: () => true,
    pinPenalty: (on, { choose }) => (on === 'TEST' || choose(shirkersPins) ? -2 : undefined),
  },
});

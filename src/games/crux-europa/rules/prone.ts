import { movesExample, squadOf } from '../examples';
import { rule } from '../hooks';
import { sturmgrenadierRun } from './sturmgrenadier-run';

export const prone = rule({
  name: 'Prone',
  searchTerms: ['lying down', 'go to ground', 'crawl'],
  text: 'A Prone unit does not get the extra hex of Sturmgrenadier Run. Whatever else lying down does is not in the manual, so Umpire applies nothing more: add a modifier of your own if your table does.',
  belongsOn: ['UNIT', 'EFFECT'],
  example: movesExample(squadOf(3, 2, { move: 2, rules: ['Sturmgrenadier Run'], effects: ['Prone'] })),
  asUnit: { allowance: (_, { cancel }) => cancel(sturmgrenadierRun) },
  asTarget: {
    toHit(_, { warn }) {
      warn('The manual gives no modifier for attacking a Prone unit, and none was applied.');
      return undefined;
    },
  },
});

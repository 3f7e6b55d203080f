import { movesExample, squadOf } from '../examples';
import { rule } from '../hooks';

export const sturmgrenadierRun = rule({
  name: 'Sturmgrenadier Run',
  aliases: ['Run Speed'],
  searchTerms: ['sprint', 'pneumatic harness'],
  text: 'This unit runs 1 hex further than double its Move: 5 hexes rather than 4. It loses the extra hex while it is Prone.',
  belongsOn: ['UNIT'],
  related: ['Prone'],
  example: movesExample(squadOf(3, 2, { move: 2, rules: ['Sturmgrenadier Run'] })),
  asUnit: { allowance: ({ running }) => (running ? 1 : undefined) },
});

import { movesExample, riflemen } from '../examples';
import { rule } from '../hooks';

export const buildingMovement = rule({
  name: 'Building Movement',
  searchTerms: ['leave a house', 'movement penalty', 'stairs'],
  text: 'Under Urban Combat, infantry that start the turn in a building move 1 hex less, taken off after everything else: Move 3 runs 5. Going into a building costs nothing extra, and floors are not tracked.',
  belongsOn: ['SITUATION'],
  example: movesExample(riflemen({ move: 3 }), 6),
  asNearby: { allowance: ({ squad, inBuilding }) => (inBuilding && squad.unit.type === 'INFANTRY' ? -1 : undefined) },
});

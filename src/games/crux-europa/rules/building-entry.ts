import { movesExample, vehicleOf } from '../examples';
import { rule } from '../hooks';

export const buildingEntry = rule({
  name: 'Building Entry',
  searchTerms: ['enter a house', 'doors', 'garrison', 'tank in a building'],
  text: 'Under Urban Combat, infantry can get into a building from any side at street level, door or no door. A vehicle cannot, until the building has collapsed or a way has been forced through it.',
  belongsOn: ['SITUATION'],
  example: movesExample(vehicleOf(3, { move: 1 }), 7),
  asNearby: {
    barredFromBuildings: ({ unit }) =>
      unit.type === 'ARMOR' ? 'A vehicle may not enter an intact building.' : undefined,
  },
});

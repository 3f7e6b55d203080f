import { attackExample } from '../examples';
import { rule } from '../hooks';
import { underBuildingCover } from './cover';

export const buildingCover = rule({
  name: 'Building Cover',
  searchTerms: ['house', 'hard cover', 'garrison'],
  text: 'Under Urban Combat, ranged attacks from outside on infantry in an intact building are at -2. Flame ignores this. Once the building has collapsed it is normal cover, at -1.',
  belongsOn: ['SITUATION'],
  related: ['Flame', 'Close Quarters Combat'],
  example: attackExample({ urban: true, cover: 'BUILDING' }),
  asNearby: { cover: (aim) => (underBuildingCover(aim) ? -2 : undefined) },
});

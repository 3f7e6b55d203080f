import { attackExample } from '../examples';
import { rule } from '../hooks';
import { inSameBuilding } from './close-quarters-combat';
import { underBuildingCover } from './cover';

export const firingLanes = rule({
  name: 'Firing Lanes',
  searchTerms: ['upper floor', 'high ground', 'elevation', 'height advantage'],
  text: 'Under Urban Combat, infantry in an intact building are taken to be on its top floor. If it has two storeys or more, they shoot at +1 at a unit at street level within 5 hexes. Rubble gives no such bonus.',
  belongsOn: ['SITUATION'],
  example: attackExample({ urban: true, elevated: true }),
  asNearby: {
    toHit(aim) {
      const { attack, attacker, squad, shot, distance } = aim;
      const above = shot && attack.elevated && attacker.unit.type === 'INFANTRY';
      const below = squad.unit.type !== 'AIRCRAFT' && !underBuildingCover(aim) && !inSameBuilding(aim);
      return above && below && distance <= 5 ? 1 : undefined;
    },
  },
});

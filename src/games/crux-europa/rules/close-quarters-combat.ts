import { attackExample } from '../examples';
import { type Aim, rule } from '../hooks';
import { buildingCover } from './building-cover';
import { normalCover } from './cover';
import { fortifications } from './fortifications';

/** To share a unit's hex in a building, or to come to blows with it there, an attacker must be inside too. */
export function inSameBuilding({ attack, exposure, melee, shot, fromImpact }: Aim): boolean {
  const sameHex = shot && attack.distance === 0 && fromImpact === 0;
  return exposure.sameBuilding || (exposure.cover === 'BUILDING' && (melee || sameHex));
}

export const closeQuartersCombat = rule({
  name: 'Close Quarters Combat',
  aliases: ['CQC', 'Close Quarters'],
  searchTerms: ['same building', 'room to room'],
  text: 'Under Urban Combat, enemies in the same building get no cover from one another, in shooting or in melee. That goes for a vehicle that has got inside as well. A unit in Stealth there may still go unnoticed, if the referee says so.',
  belongsOn: ['SITUATION'],
  example: attackExample({ urban: true, cover: 'BUILDING', sameBuilding: true, distance: 1 }),
  asNearby: {
    cover: (aim, { cancel }) => (inSameBuilding(aim) ? cancel(normalCover, buildingCover, fortifications) : undefined),
  },
});

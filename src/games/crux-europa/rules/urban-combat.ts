import type { Keywords } from '../../../engine/kit';
import { RuleInstance } from '../../../engine/rules/keywords';
import { attackExample, movesExample, riflemen, vehicleOf } from '../examples';
import { rule } from '../hooks';
import type { Shot } from '../types';
import { normalCover, underBuildingCover } from './cover';
import { fortifications } from './fortifications';

export const buildingEntry = rule({
  name: 'Building Entry',
  searchTerms: ['enter a house', 'doors', 'garrison', 'tank in a building'],
  text: 'Under Urban Combat, infantry can get into a building from any side at street level, door or no door. A vehicle cannot, until the building has collapsed or a way has been forced through it.',
  belongsOn: ['SITUATION'],
  example: movesExample(vehicleOf(3, { move: 1 }), 7),
  effects: [
    {
      hook: 'cannotEnterBuildings',
      role: 'nearby',
      reason: 'A vehicle may not enter an intact building.',
      when: [{ fact: 'type', is: 'ARMOR' }],
    },
  ],
});

const INFANTRY = { fact: 'type', is: 'INFANTRY' };

export const buildingMovement = rule({
  name: 'Building Movement',
  searchTerms: ['leave a house', 'movement penalty', 'stairs'],
  text: 'Under Urban Combat, infantry that start the turn in a building move 1 hex less, taken off after everything else: Move 3 runs 5. Going into a building costs nothing extra, and floors are not tracked.',
  belongsOn: ['SITUATION'],
  example: movesExample(riflemen({ move: 3 }), 6),
  effects: [{ hook: 'move', role: 'nearby', value: -1, when: [{ fact: 'in-building', is: true }, INFANTRY] }],
});

export const buildingCover = rule({
  name: 'Building Cover',
  searchTerms: ['house', 'hard cover', 'garrison'],
  text: 'Under Urban Combat, ranged attacks from outside on infantry in an intact building are at -2. Flame ignores this. Once the building has collapsed it is normal cover, at -1.',
  belongsOn: ['SITUATION'],
  related: ['Flame', 'Close Quarters Combat'],
  example: attackExample({ urban: true, cover: 'BUILDING' }),
  asNearby: { cover: (shot) => (underBuildingCover(shot) ? -2 : undefined) },
});

/** To share a unit's hex in a building, or to come to blows with it there, an attacker must be inside too. */
function inSameBuilding({ exposure, melee, ranged, distance, fromImpact }: Shot): boolean {
  const sameHex = ranged && distance === 0 && fromImpact === 0;
  return exposure.sameBuilding || (exposure.cover === 'BUILDING' && (melee || sameHex));
}

export const closeQuartersCombat = rule({
  name: 'Close Quarters Combat',
  explains: { prompts: ['same-building'] },
  aliases: ['CQC', 'Close Quarters'],
  searchTerms: ['same building', 'room to room'],
  text: 'Under Urban Combat, enemies in the same building get no cover from one another, in shooting or in melee. That goes for a vehicle that has got inside as well. A unit in Stealth there may still go unnoticed, if the referee says so.',
  belongsOn: ['SITUATION'],
  example: attackExample({ urban: true, cover: 'BUILDING', sameBuilding: true, distance: 1 }),
  asNearby: {
    cover: (shot, { cancel }) =>
      inSameBuilding(shot) ? cancel(normalCover, buildingCover, fortifications) : undefined,
  },
});

export const firingLanes = rule({
  name: 'Firing Lanes',
  explains: { prompts: ['elevated'] },
  searchTerms: ['upper floor', 'high ground', 'elevation', 'height advantage'],
  text: 'Under Urban Combat, infantry in an intact building are taken to be on its top floor. If it has two storeys or more, they shoot at +1 at a unit at street level within 5 hexes. Rubble gives no such bonus.',
  belongsOn: ['SITUATION'],
  example: attackExample({ urban: true, elevated: true }),
  asNearby: {
    toHit(shot) {
      const { attack, attacker, target, ranged, distance } = shot;
      const above = ranged && attack.elevated && attacker.input.type === 'INFANTRY';
      const below = target.input.type !== 'AIRCRAFT' && !underBuildingCover(shot) && !inSameBuilding(shot);
      return above && below && distance <= 5 ? 1 : undefined;
    },
  },
});

export const urbanCombat = rule({
  name: 'Urban Combat',
  aliases: ['Urban Rules'],
  searchTerms: ['city fight', 'streets', 'optional module'],
  text: 'An optional module for maps that are about three quarters streets and tall, solid buildings. It brings in Building Entry, Building Movement, Building Cover, Close Quarters Combat, Firing Lanes and Building Collapse. Without it a building is ordinary cover. Set `urban` to use it.',
  belongsOn: ['SITUATION'],
  related: [
    'Building Entry',
    'Building Movement',
    'Building Cover',
    'Close Quarters Combat',
    'Firing Lanes',
    'Building Collapse',
  ],
  example: attackExample({ urban: true, cover: 'BUILDING' }),
});

const IN_PLAY = [buildingEntry, buildingMovement, buildingCover, closeQuartersCombat, firingLanes].map(
  (part) => new RuleInstance(part, undefined, '', 'urban', new RuleInstance(urbanCombat)),
);

/** The rules that the module brings. Whichever has a say credits the module too. */
export function urbanRules(urban: boolean): Keywords {
  return urban ? IN_PLAY : [];
}

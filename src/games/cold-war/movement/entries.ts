import { vehiclesInBuildings } from '../conventions';
import { coreRule } from '../hooks';
import { AMBUSH_FAR, AMBUSH_NEAR } from './deployment';
import { commandDistance } from './speeds';
import { APPROACH_LIMIT } from './terrain';

/** The core rules of the table, as players look them up. */
export const movementEntries = [
  coreRule({
    name: 'Tactical Move',
    aliases: ['Tactical Speed', 'Movement Step', 'Movement'],
    searchTerms: ['move', 'how far', 'speed', 'move through friends', 'move near the enemy'],
    text: `A team may move up to its Tactical speed over any passable ground, and still shoot at Moving ROF. Tanks and guns stay ${APPROACH_LIMIT}" from enemies on the ground, and cannot pass through one another. Aircraft go anywhere.`,
    certainty: 'BORROWED',
    explains: { topics: ['movement', 'TACTICAL'], prompts: ['move', 'distance-moved'] },
  }),
  coreRule({
    name: 'Difficult Terrain',
    aliases: ['Terrain'],
    searchTerms: ['woods', 'hedges', 'walls', 'bogged down', 'trench', 'rough ground'],
    text: `Rough ground, obstacles, trenches and buildings call for a Cross check, one for each piece, and are closed to a Cross-country Dash. A road through them is open ground.`,
    certainty: 'BORROWED',
  }),
  coreRule({
    name: 'Impassable Terrain',
    searchTerms: ['river', 'water', 'bridge', 'cliff'],
    text: `No team enters impassable ground, or water except by a bridge. Tank-proof obstacles stop all but infantry.`,
    certainty: 'ASSUMED',
    explains: { objections: ['BLOCKED_BY_TERRAIN'] },
  }),
  coreRule({
    name: 'Buildings',
    searchTerms: ['house', 'ruins', 'enter a building'],
    text: `A building blocks sight, and a team in it is concealed and in bulletproof cover. Infantry may enter. By default tanks and guns may not.`,
    certainty: 'ASSUMED',
    conventions: [vehiclesInBuildings],
  }),
  coreRule({
    name: 'Line of Sight',
    searchTerms: ['can I see', 'visible', 'blocked', 'out of sight'],
    text: `A team shoots only at what it can see. Buildings block sight. A target that is half hidden, or in or behind rough ground or an obstacle, is concealed. Friends in the line of fire stop a shot, unless it is Overhead Fire or at aircraft.`,
    certainty: 'ASSUMED',
    explains: { topics: ['sight'], prompts: ['cover', 'arc'], objections: ['NO_LINE_OF_SIGHT'] },
  }),
  coreRule({
    name: 'Deployment',
    aliases: ['Deployment Area'],
    searchTerms: ['set up', 'deployment zone', 'place units'],
    text: `A unit is set down wholly inside its deployment area, or in the extension that a Spearhead gives it. Teams within ${commandDistance({ teams: 1 })}" of their leader start In Command.`,
    certainty: 'BORROWED',
    explains: { topics: ['DEPLOY'], prompts: ['deploy', 'ambush'] },
  }),
  coreRule({
    name: 'Ambush',
    searchTerms: ['hidden unit', 'spring an ambush', 'pop out'],
    text: `A unit in ambush is placed in its player's Starting Step, inside its own deployment area and over ${AMBUSH_NEAR}" from enemies. It must be over ${AMBUSH_FAR}" from those that see it, unless terrain conceals it.`,
    certainty: 'BORROWED',
  }),
];

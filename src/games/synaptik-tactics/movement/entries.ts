import { chargeDistance, difficultGround, fireOnCharging, flyingOverImpassable, oneInchGaps } from '../conventions';
import { passingFriends, terrainKinds, wideBases } from '../conventions';
import { coreRule } from '../hooks';
import { INCH, WIDEST_UNIT } from './spacing';
import { INCHES_PER_INCH_OF_HEIGHT } from './terrain';

/** The core rules of the table, as players look them up. */
export const movementEntries = [
  coreRule({
    name: 'Movement',
    aliases: ['Move', 'Measuring'],
    searchTerms: ['how far', 'speed', 'move through friends', 'move near the enemy'],
    text: `A unit moves as far as its Movement value, by any path, measured from the centre of each base. Only a charge comes within ${INCH}" of an enemy. By default a base cannot pass through those of other units.`,
    certainty: 'ASSUMED',
    conventions: [passingFriends, oneInchGaps],
    explains: { topics: ['movement', 'MOVE'], prompts: ['move'] },
  }),
  coreRule({
    name: 'Charge Order',
    aliases: ['Charging', 'Charge Move'],
    searchTerms: ['charge distance', 'assault', 'start a melee', 'shoot and charge'],
    text: `Under a Charge order a unit may move to within ${INCH}" of an enemy, which starts a melee. It goes as far as its card says, or else its Move, and by default may shoot first.`,
    certainty: 'ASSUMED',
    conventions: [chargeDistance, fireOnCharging],
    explains: { topics: ['CHARGE'], objections: ['NO_ENEMY_IN_REACH'], prompts: ['charge-reach'] },
  }),
  coreRule({
    name: 'Cohesion',
    aliases: ['Unit Coherency'],
    searchTerms: ['spacing', 'how far apart', 'formation', 'spread out'],
    text: `After a move each model must be within ${INCH}" of two others of its unit, and none may be more than ${WIDEST_UNIT}" from another. Bases of 25 mm or more are measured from their edges for this.`,
    certainty: 'ASSUMED',
    conventions: [oneInchGaps, wideBases],
    explains: { objections: ['OUT_OF_COHESION'] },
  }),
  coreRule({
    name: 'Terrain Height',
    aliases: ['Crossing Terrain'],
    searchTerms: ['walls', 'obstacles', 'going over', 'vertical'],
    text: `Crossing a piece of terrain costs ${INCHES_PER_INCH_OF_HEIGHT}" of the move for each inch of its height. Umpire charges it once, on entering the piece.`,
    certainty: 'STATED',
  }),
  coreRule({
    name: 'Difficult Terrain',
    searchTerms: ['rough ground', 'slowed', 'rubble', 'half move'],
    text: 'Rough ground is Difficult, and for a Vehicle so is any cover. The known rules do not give the cost: by default a move that touches it is halved.',
    certainty: 'ASSUMED',
    conventions: [difficultGround],
  }),
  coreRule({
    name: 'Impassable Terrain',
    searchTerms: ['impassible', 'cliff', 'blocked'],
    text: 'No unit enters Impassable Terrain but a Titan, which takes the piece off the table by doing so. By default even a Flying unit goes round it.',
    certainty: 'ASSUMED',
    conventions: [flyingOverImpassable],
    explains: { objections: ['BLOCKED_BY_TERRAIN'] },
  }),
  coreRule({
    name: 'Line of Sight',
    searchTerms: ['can I see', 'visible', 'hidden', 'smoke', 'out of sight'],
    text: 'A weapon needs a line of sight to its target, unless it has Volley. Buildings, impassable pieces and smoke block it, except for a unit that stands in them. Units block nothing, but give cover.',
    certainty: 'ASSUMED',
    conventions: [terrainKinds],
    explains: { topics: ['sight'], objections: ['NO_LINE_OF_SIGHT'], prompts: ['line-of-fire'] },
  }),
  coreRule({
    name: 'Deployment',
    aliases: ['Deployment Zone'],
    searchTerms: ['set up', 'deploy', 'starting positions'],
    text: 'The players set their units down turn about, with the centre of each base in their zone, or start them inside a transport. The known rules give no zones: unless the table has its own, each is a strip along a long edge.',
    certainty: 'ASSUMED',
    explains: { topics: ['DEPLOY'], prompts: ['deploy'] },
  }),
];

import { open } from '../conventions';
import { BOLT_ACTION, coreRule } from '../hooks';
import { SPEEDS } from './speeds';
import { APART } from './terrain';

const rates = (type: keyof typeof SPEEDS): string => `${SPEEDS[type].advance}" and ${SPEEDS[type].run}"`;

/** The core rules of movement and sight, as players look them up. */
export const movementEntries = [
  coreRule({
    name: 'Movement',
    aliases: ['Move Rates'],
    searchTerms: ['speed', 'how far can I move', 'move distance'],
    text: `Infantry advance ${SPEEDS.INFANTRY.advance}" and run ${SPEEDS.INFANTRY.run}". Tracks and half-tracks make ${rates('TRACKED')}, wheels ${rates('WHEELED')}, and walkers ${rates('WALKER')}. A light or medium gun with two crew is pushed ${SPEEDS.ARTILLERY.run}" on a Run. Infantry may pass through friendly troops, and nothing passes through a vehicle.`,
    certainty: 'STATED',
    explains: { topics: ['movement'], prompts: ['move'] },
  }),
  coreRule({
    name: 'Unit Coherency',
    aliases: ['Formation', 'Cohesion'],
    searchTerms: ['one inch rule', 'spacing'],
    text: `Each model keeps within ${APART}" of another of its unit. Units end more than ${APART}" apart, unless one is assaulting the other.`,
    certainty: 'STATED',
    explains: { objections: ['OUT_OF_COHESION', 'TOO_CLOSE'] },
  }),
  coreRule({
    name: 'Terrain',
    aliases: ['Rough Ground', 'Obstacles', 'Roads'],
    searchTerms: ['difficult ground', 'woods', 'walls', 'impassable', 'river'],
    text: 'Troops cross rough ground and obstacles only at an Advance, and enter a building only at a Run. Wheels and guns cross none of these. Tracks cross obstacles, and rough ground at an Advance; only a heavy tank enters a building. A vehicle that keeps to a road goes twice as far. By default a walker runs through rough ground and gains nothing from roads.',
    ...BOLT_ACTION,
    conventions: [open.walkerTerrain, open.throughBuildings],
    explains: { objections: ['BLOCKED_BY_TERRAIN', 'OFF_ITS_GROUND'] },
  }),
  coreRule({
    name: 'Pivots',
    aliases: ['Vehicle Movement', 'Reversing'],
    searchTerms: ['turn a tank', 'back up'],
    text: 'A vehicle goes where it faces, and turns up to 90 degrees at a time. Tracks have one pivot at an Advance and none at a Run; wheels and half-tracks have two and one, as by default do walkers. A vehicle may instead reverse in a straight line, at half its Advance.',
    ...BOLT_ACTION,
    conventions: [open.walkerPivots],
    explains: { objections: ['TOO_MANY_PIVOTS'] },
  }),
  coreRule({
    name: 'Line of Sight',
    aliases: ['Sight'],
    searchTerms: ['LOS', 'can I see', 'spotter', 'blocked view', 'arc of fire'],
    text: 'A unit shoots directly only at what it can see. Buildings, impassable ground and vehicles block sight, and by default so does smoke. Ranges are measured between the nearest bases. Indirect fire needs only a friend who can see the target.',
    ...BOLT_ACTION,
    conventions: [open.smoke, open.spotters],
    explains: {
      topics: ['sight'],
      objections: ['NO_LINE_OF_SIGHT'],
      prompts: ['distance', 'within', 'in-arc', 'spotted'],
    },
  }),
  coreRule({
    name: 'Deployment',
    searchTerms: ['set-up zone', 'place units'],
    text: 'Units are set up wholly inside their own zone, in turn. The scenario gives the zones, and says which units start off the table.',
    certainty: 'ASSUMED',
    explains: { topics: ['DEPLOY'], prompts: ['deploy'] },
  }),
];

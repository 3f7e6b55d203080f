import { hexCost, sightBlockers } from '../conventions';
import { coreRule } from '../hooks';
import { RUN_FACTOR } from './';

/** The core rules of the board, as players look them up. */
export const movementEntries = [
  coreRule({
    name: 'Movement',
    aliases: ['Move'],
    searchTerms: ['speed', 'how far', 'stacking', 'pass through', 'same hex'],
    text: 'A unit moves up to its Move in hexes, each next to the one before. By default every hex that it may enter costs 1. It passes through friends but not enemies, and shares a hex only in a building.',
    certainty: 'ASSUMED',
    conventions: [hexCost],
    explains: { topics: ['movement', 'ORDER'], prompts: ['move'] },
  }),
  coreRule({
    name: 'Run',
    searchTerms: ['double move', 'dash', 'hurry'],
    text: `A unit that runs goes up to ${RUN_FACTOR} times its Move. Hexes that a rule adds or takes away, as Flank! and Building Movement do, are counted after that.`,
    certainty: 'STATED',
  }),
  coreRule({
    name: 'Terrain',
    aliases: ['Impassable Terrain'],
    searchTerms: ['difficult ground', 'forest', 'obstacle', 'blocked hex'],
    text: 'A hex is open ground, cover, a building, rubble or impassable, and may hold smoke, a fortification or a mine besides. Nothing enters an impassable hex. The manual gives no costs for terrain, so by default cover, buildings and rubble cost no more to enter than open ground.',
    certainty: 'ASSUMED',
    conventions: [hexCost],
    explains: { objections: ['BLOCKED_BY_TERRAIN'], prompts: ['terrain'] },
  }),
  coreRule({
    name: 'Line of Sight',
    aliases: ['Sight'],
    searchTerms: ['see', 'visible', 'blocked view', 'shoot through'],
    text: 'The manual asks for a line of sight, and does not say how it is drawn. Umpire draws it from the middle of one hex to the middle of the other, and by default only buildings between them block it. A line along the edge of two hexes is blocked only if both block. Units never do.',
    certainty: 'ASSUMED',
    conventions: [sightBlockers],
    explains: { topics: ['sight'], prompts: ['sight'] },
  }),
  coreRule({
    name: 'Deployment',
    searchTerms: ['starting hex', 'place units', 'zone'],
    text: "Where the forces start is for the mission to say. A unit is set down in any hex of its side's zone where it could end a move.",
    certainty: 'ASSUMED',
    explains: { topics: ['DEPLOY'], prompts: ['deploy', 'reserve'] },
  }),
];

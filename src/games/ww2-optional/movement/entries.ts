import { buildings, forcedMoves, mixedGround, obstacles, sightBlockers, water } from '../conventions';
import { coreRule } from '../hooks';

/** What Umpire takes the lost core game's table to be, as players look it up. */
export const movementEntries = [
  coreRule({
    name: 'Movement',
    aliases: ['Move'],
    searchTerms: ['speed', 'how far', 'pass through'],
    text: "A unit moves once a turn, in any direction. The optional rules give the speeds of cavalry and shock troops, and the players give all others. A base may pass through its own unit's bases, and no others.",
    certainty: 'ASSUMED',
    explains: { topics: ['movement'] },
  }),
  coreRule({
    name: 'Charge',
    searchTerms: ['charge range', 'into contact'],
    text: 'A charge ends in contact with an enemy, and a melee follows. The players give its range, except for cavalry. Difficult ground limits it as it does any move. In a whole game it takes the place of the move, unless the units touch already.',
    certainty: 'ASSUMED',
  }),
  coreRule({
    name: 'Difficult Ground',
    aliases: ['Rough Ground', 'Difficult Terrain'],
    searchTerms: ['forest', 'swamp', 'rubble', 'slow'],
    text: "A move that touches difficult ground is made wholly at the unit's rate for it, which the players give for all but cavalry. A road or bridge across it is open ground.",
    certainty: 'ASSUMED',
    conventions: [mixedGround],
  }),
  coreRule({
    name: 'Roads',
    searchTerms: ['road move', 'track'],
    text: "A move that keeps to a road from start to end is made at the unit's road rate, which the players give for all but cavalry.",
    certainty: 'ASSUMED',
    conventions: [mixedGround],
  }),
  coreRule({
    name: 'Obstacles',
    searchTerms: ['wall', 'hedge', 'barbed wire', 'tank trap'],
    text: 'By default walls, hedges and wire are difficult ground. No vehicle crosses one that is tank-proof, except by a bridge.',
    certainty: 'ASSUMED',
    conventions: [obstacles],
  }),
  coreRule({
    name: 'Buildings',
    searchTerms: ['house', 'ruin', 'enter'],
    text: 'By default infantry and light support squads enter a building as difficult ground, and nothing else enters one. It blocks the sight of those who are not in it.',
    certainty: 'ASSUMED',
    conventions: [buildings, sightBlockers],
  }),
  coreRule({
    name: 'Impassable Ground',
    aliases: ['Water'],
    searchTerms: ['river', 'cliff', 'ford', 'lake'],
    text: 'Nothing enters impassable ground, except by a bridge. By default water is impassable to all but amphibious vehicles and landing craft, though men who have left one may wade out.',
    certainty: 'ASSUMED',
    conventions: [water],
    explains: { objections: ['BLOCKED_BY_TERRAIN'] },
  }),
  coreRule({
    name: 'Line of Sight',
    aliases: ['Sight'],
    searchTerms: ['see', 'visible', 'smoke', 'shoot through'],
    text: 'One base sees another if any line between them is clear. By default buildings, impassable ground and smoke block a line, unless one of the two stands in that piece. Other models never do.',
    certainty: 'ASSUMED',
    conventions: [sightBlockers],
    explains: { topics: ['sight'], prompts: ['sight'], objections: ['NO_LINE_OF_SIGHT'] },
  }),
  coreRule({
    name: 'Forced Moves',
    searchTerms: ['retreat', 'fall back', 'run away'],
    text: 'A unit that must retreat or fall back goes the whole distance if it can, whatever else it has done and however difficult the ground. It comes no nearer to the nearest enemy.',
    certainty: 'ASSUMED',
    conventions: [forcedMoves],
    explains: { topics: ['PANIC', 'BREAK_OFF'] },
  }),
  coreRule({
    name: 'Deployment',
    searchTerms: ['set up', 'place units', 'zone'],
    text: 'The scenario sets the zones, and a unit is set down wholly inside its own. In a whole game the players take turns to place a unit. Paratroopers land after that, then the defenders fire at them, and last come the free moves.',
    certainty: 'ASSUMED',
    explains: { topics: ['DEPLOY', 'FREE_MOVE'], prompts: ['deploy', 'free-move'] },
  }),
];

import { open } from '../conventions';
import { BOLT_ACTION, coreRule } from '../hooks';
import { FORWARD_GAP } from './deployment';
import { FROM_THE_EDGE, FROM_THE_MIDDLE, HOLDING_RANGE, OBJECTIVE_SPACING } from './objectives';
import { FLANK_REACH, FLANK_STEP, OUTFLANKING_FROM, RESERVES_FROM } from './reserves';
import { EXTRA_TURN_ON, NO_MANS_LAND, TURNS, WINNING_LEAD } from './scenarios';

/** The core rules that only a whole game follows, as players look them up. */
export const playEntries = [
  coreRule({
    name: 'Order Dice',
    aliases: ['Dice Bag', 'Turn Sequence'],
    searchTerms: ['draw a die', 'who goes next', 'initiative'],
    text: 'Each unit puts one die in the bag, whether it is on the table or not. The dice are drawn blind, one at a time, and each lets its owner order a unit that has none. A unit that reacts or is destroyed before it has acted takes a die out of the bag. The turn ends when the bag is empty.',
    certainty: 'STATED',
    conventions: [open.reactionOrder],
    explains: { topics: ['play'], prompts: ['draw', 'activate'] },
  }),
  coreRule({
    name: 'Reserves',
    aliases: ['First Wave', 'Outflanking'],
    searchTerms: ['reinforcements', 'come on the table', 'flank march'],
    text: `From turn ${RESERVES_FROM} a unit in reserve may come on from its own edge with an Advance or a Run, if it passes an order test at -1. It cannot assault as it does. An outflanking unit comes from turn ${OUTFLANKING_FROM}, on a side edge and within ${FLANK_REACH}" of its own, or ${FLANK_STEP}" further for each later turn. A first wave comes on in the first turn with no test. A unit that never arrives counts as destroyed.`,
    ...BOLT_ACTION,
    conventions: [open.gunsArriving],
    explains: { modifiers: ['From reserve'], prompts: ['set-up'] },
  }),
  coreRule({
    name: 'Scenarios',
    aliases: ['Missions', 'Game Length', 'Victory'],
    searchTerms: ['how to win', 'who wins', 'seventh turn', 'how many turns', 'maximum attrition'],
    text: `A mission lasts ${TURNS} turns, and one more on a ${EXTRA_TURN_ON}+. A side's zone is its own half, less the ${NO_MANS_LAND}" next to the middle line. By default snipers and observers may set up anywhere in that half, over ${FORWARD_GAP}" from enemies who have done so. Maximum Attrition is won by destroying ${WINNING_LEAD} units more than the enemy does; Point Defence and Demolition are fought over objectives.`,
    ...BOLT_ACTION,
    conventions: [open.forwardDeployment, open.timeOfDay],
    explains: { prompts: ['roles', 'extra-turn'] },
  }),
  coreRule({
    name: 'Objectives',
    aliases: ['Holding Objectives', 'Point Defence', 'Demolition'],
    searchTerms: ['capture', 'contest', 'take an objective', 'destroy a base'],
    text: `In Point Defence the objectives stand ${FROM_THE_EDGE}" or more from the defender's edge and ${OBJECTIVE_SPACING}" apart. One changes hands when a turn ends with only the other side's infantry or guns within ${HOLDING_RANGE}" of it, and then stays taken. In Demolition a base stands within ${FROM_THE_MIDDLE}" of the middle line, and falls to any enemy but an empty transport that touches it as a turn ends. Medics count for neither.`,
    ...BOLT_ACTION,
    explains: { prompts: ['objective', 'holding'] },
  }),
];

import { objectiveHolders } from '../conventions';
import { coreRule } from '../hooks';
import { DEPLOYED_SHARE, RESERVES_FROM } from './deployment';
import { HOLDING_RANGE, OBJECTIVE_DEPTH } from './scenarios';

/** The core rules that only a whole game follows, as players look them up. */
export const playEntries = [
  coreRule({
    name: 'Objectives',
    aliases: ['Holding Objectives'],
    searchTerms: ['capture', 'contest', 'take an objective', 'how to win'],
    text: `A player takes an objective by starting a turn with a team within ${HOLDING_RANGE}" of it, and ending that turn with no enemy team as near. Aircraft, Independent teams and bailed-out tanks count for neither side, nor by default do transports or teams that dashed. Objectives stand within ${OBJECTIVE_DEPTH}" of the enemy's edge.`,
    certainty: 'ASSUMED',
    conventions: [objectiveHolders],
    explains: { prompts: ['objective', 'holding'] },
  }),
  coreRule({
    name: 'Victory Points',
    aliases: ['Victory'],
    searchTerms: ['score', 'scoring', 'who wins', 'missions', 'game length'],
    text: 'A mission is won by taking an objective, or by leaving the enemy no formation. The winner scores 8 to 1 after losing at most one unit, 7 to 2 after losing two, and 6 to 3 after losing more. With no winner, each scores as a loser would. A skirmish gives a point for each unit destroyed.',
    certainty: 'BORROWED',
  }),
  coreRule({
    name: 'Meeting Engagement',
    searchTerms: ['first turn', 'who goes first', 'scattered reserves', 'delayed reserves'],
    text: `In Annihilation, Free-for-All and Encounter the players roll for the first turn. In it the winner shoots as if moving, and has no aircraft or bombardments. Encounter deploys at most ${DEPLOYED_SHARE * 100}% of each force, and rolls for the rest from turn ${RESERVES_FROM}.`,
    certainty: 'BORROWED',
  }),
];

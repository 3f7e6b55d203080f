import { counted } from '../../../engine/core/lists';
import { actionsPerTurn, firstTurn, runCost } from '../conventions';
import { coreRule } from '../hooks';
import { USUAL_TURNS } from './turn';

/** The core rules that only a whole game follows, as players look them up. */
export const playEntries = [
  coreRule({
    name: 'Turn Sequence',
    aliases: ['Round', 'Activation'],
    searchTerms: ['who goes first', 'turn order', 'phase', 'move and shoot', 'shoot after running'],
    text: `The sides take turns, and one turn each makes a round. In its turn a side's units act one after another. Each may move once, before, between or after its actions. By default a plain move is free, and a run takes ${counted(runCost.choices['an-action-each'] ?? 0, 'action')} from every standing member. An ability that costs no action may be used once a turn. Going on Overwatch or vanishing ends a unit's turn.`,
    certainty: 'ASSUMED',
    conventions: [firstTurn, runCost, actionsPerTurn],
    explains: { topics: ['play'], prompts: ['activate', 'first-turn'] },
  }),
  coreRule({
    name: 'Victory',
    searchTerms: ['score', 'who wins', 'how to win', 'game length', 'mission'],
    text: `The manual leaves victory to each mission. A skirmish lasts ${USUAL_TURNS} rounds, or until a side has nobody standing. Each enemy unit with nobody standing is a point, which is lost again if the unit is healed or repaired.`,
    certainty: 'ASSUMED',
  }),
  coreRule({
    name: 'Card Figures',
    searchTerms: ['missing stats', 'profile', 'lost cards', 'weapon stats'],
    text: "Most ranges, ratings, amounts and costs were printed only on the unit cards, which are lost. A whole game asks for one when a ruling first needs it, and keeps it for all that player's units of the same name. Costs, reaches and the ordinary melee attack are kept for both sides.",
    certainty: 'ASSUMED',
    explains: { prompts: ['card-figure'] },
  }),
];

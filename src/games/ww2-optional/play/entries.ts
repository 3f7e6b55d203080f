import { activation, alikeUnits, turnSequence } from '../conventions';
import { coreRule } from '../hooks';
import { USUAL_TURNS } from './turn';

/** The core rules that only a whole game follows, as players look them up. */
export const playEntries = [
  coreRule({
    name: 'Turn Sequence',
    aliases: ['Action Phase'],
    searchTerms: ['turn order', 'phase', 'activate'],
    text: "A turn is a roll for priority and then each player's action phase. By default the player with priority activates all his units, one at a time, before the other activates any. A sniper who has yet to fire may do so after any enemy activation.",
    certainty: 'ASSUMED',
    conventions: [turnSequence, activation],
    explains: { topics: ['play'], prompts: ['activate'] },
  }),
  coreRule({
    name: 'Victory',
    searchTerms: ['score', 'who wins', 'how to win', 'game length', 'mission'],
    text: `The core game's scenarios are lost. A skirmish lasts ${USUAL_TURNS} turns, or until a side has nothing left. Each enemy unit destroyed is a point, and most points wins.`,
    certainty: 'ASSUMED',
  }),
  coreRule({
    name: 'Core Figures',
    searchTerms: ['missing stats', 'profile', 'weapon stats', 'lost rules'],
    text: "Ranges, speeds and the rolls to hit and wound were in the core game, which is lost. A whole game asks for one that a unit does not carry when it first matters, and keeps it. One army's weapons of one name share theirs, and by default so do its soldiers of one type. Each vehicle has its own.",
    certainty: 'ASSUMED',
    conventions: [alikeUnits],
    explains: { prompts: ['figure'] },
  }),
];

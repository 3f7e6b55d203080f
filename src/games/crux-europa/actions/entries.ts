import { counted } from '../../../engine/core/lists';
import { actionsPerTurn, essenceCap, overwatchLimit } from '../conventions';
import { coreRule } from '../hooks';
import { RELOAD_COST } from './reload';

/** The core rules of actions and supplies, as players look them up. */
export const actionEntries = [
  coreRule({
    name: 'Actions',
    aliases: ['Half Action', 'Free Action'],
    searchTerms: ['action points', 'ability', 'shoot twice', 'what can a unit do'],
    text: "Each member spends his own actions, whole or in halves, to attack, reload or use an ability. The manual gives each machine gunner 1 a turn, and by default so has everyone whose card is not given. Using a weapon takes a whole action unless its card says otherwise. Spent actions come back when the side's turn ends.",
    certainty: 'ASSUMED',
    conventions: [actionsPerTurn],
    explains: {
      topics: ['action'],
      prompts: ['action', 'members', 'ability', 'ability-target'],
      objections: ['CANNOT_ACT', 'ALREADY_USED'],
    },
  }),
  coreRule({
    name: 'Reload',
    aliases: ['Ammunition', 'Limited Reload'],
    searchTerms: ['ammo', 'magazine', 'rounds', 'empty', 'out of bullets'],
    text: `Each use of a weapon spends one of the rounds on its card. A member fills his weapon again for ${counted(RELOAD_COST, 'action')}. Most weapons can be reloaded without end, some only as often as the card says, and a supply such as grenades not at all. An ammo cache or a Resupply Kit gives back what was spent.`,
    certainty: 'ASSUMED',
    explains: { objections: ['OUT_OF_AMMUNITION'] },
  }),
  coreRule({
    name: 'Essence',
    searchTerms: ['spell cost', 'magic points', 'geomancy'],
    text: `A Geomancer pays for spells with Essence, and starts with ${essenceCap.choices.five ?? 0}. He cannot cast a spell that costs more than he has. Draining sigils gives it back, by default to no more than he started with.`,
    certainty: 'ASSUMED',
    conventions: [essenceCap],
    explains: { objections: ['OUT_OF_ESSENCE'] },
  }),
  coreRule({
    name: 'Effects',
    aliases: ['Upkeep'],
    searchTerms: ['expire', 'how long does it last', 'buff', 'status', 'start of turn', 'end of turn'],
    text: "Some abilities and attacks leave an effect on a unit. Block, Iron Will!, Stand Firm!, Redline!, Overwatch and Vanish! end as that unit's next turn begins. Flank! and Fear! end with its turn, and Spotter with the turn in which it was used. Attacking ends Stealth.",
    certainty: 'ASSUMED',
    conventions: [overwatchLimit],
    explains: { topics: ['startOfTurn', 'endOfTurn'] },
  }),
];

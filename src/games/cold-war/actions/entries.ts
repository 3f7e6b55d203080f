import { followMeRating, lastStandRating, orderTiming } from '../conventions';
import { coreRule } from '../hooks';
import { ORDER_MOVE } from '../unit';

/** The core rules of tests, orders and the turn, as players look them up. */
export const actionEntries = [
  coreRule({
    name: 'Turn Sequence',
    aliases: ['Turn'],
    searchTerms: ['phases', 'order of play', 'whose turn', 'end of turn', 'sequence of play'],
    text: `The players take whole turns in turn, each with a Starting, a Movement, a Shooting and an Assault Step. What a unit did is forgotten when its turn ends, which is also when it goes to ground.`,
    certainty: 'BORROWED',
    explains: { steps: ['end-of-turn'], prompts: ['activate', 'first-turn'], topics: ['endOfTurn'] },
  }),
  coreRule({
    name: 'Starting Step',
    searchTerms: ['start of turn', 'upkeep', 'beginning of the turn'],
    text: `In order: bailed-out tanks remount, pinned units rally, units and then formations take their Last Stands, and victory is checked. Then ambushes are placed, reserves and aircraft are rolled for, and the player's own smoke is removed.`,
    certainty: 'BORROWED',
  }),
  coreRule({
    name: 'Skill and Motivation',
    aliases: ['Skill', 'Courage', 'Morale', 'Motivation'],
    searchTerms: ['ratings', 'tests', 'card'],
    text: `A test is one die, passed on the rating or more. Skill is for movement orders and ranging in. Remount, Rally and Counterattack have ratings of their own. By default Follow Me tests Courage, and a Last Stand tests Morale.`,
    certainty: 'ASSUMED',
    conventions: [followMeRating, lastStandRating],
    explains: { topics: ['action'], prompts: ['figure'] },
  }),
  coreRule({
    name: 'Movement Orders',
    aliases: ['Orders'],
    searchTerms: ['two orders', 'one order a turn'],
    text: `A unit may be given one order a turn, and only its teams that are In Command obey. They are Blitz, Shoot and Scoot, Follow Me, Cross Here and Dig In. The first three give a move of ${ORDER_MOVE}".`,
    certainty: 'BORROWED',
    conventions: [orderTiming],
    explains: { topics: ['ORDER'] },
  }),
];

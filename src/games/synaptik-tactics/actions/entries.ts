import { firingLineChoice, firingLineFire, firingLineMove, moveThenAttack, shieldCarryOver } from '../conventions';
import { coreRule } from '../hooks';

/** The core rules of orders and of a unit's state, as players look them up. */
export const actionEntries = [
  coreRule({
    name: 'Orders',
    aliases: ['Order'],
    searchTerms: ['what can a unit do', 'attack twice', 'already attacked', 'move after shooting', 'actions'],
    text: 'A unit takes one order each time it activates: Standard, Firing Line, Charge or, with Emplacement, Emplace. It has one attack a turn, which it may instead spend on loading or disgorging. It moves before it attacks.',
    certainty: 'ASSUMED',
    conventions: [moveThenAttack],
    explains: {
      topics: ['action', 'activate', 'ORDER'],
      steps: ['order'],
      objections: ['ALREADY_USED'],
      prompts: ['action'],
    },
  }),
  coreRule({
    name: 'Standard Order',
    searchTerms: ['move and shoot', 'normal order'],
    text: 'The unit may move and then shoot, or fight a melee that it is already in. It cannot start one. A unit that has just been disgorged or made a Deep Deploy may not take this order.',
    certainty: 'ASSUMED',
    explains: { topics: ['STANDARD'] },
  }),
  coreRule({
    name: 'Firing Line',
    aliases: ['Firing Line Order'],
    searchTerms: ['extra shots', 'stand and shoot', 'chosen weapons'],
    text: 'An order for shooting, which adds chosen weapons to the pool more than once and sets off Dual Strike. The known rules say neither how often, nor whether the unit may move. By default each weapon is added once, and it may.',
    certainty: 'ASSUMED',
    conventions: [firingLineFire, firingLineMove, firingLineChoice],
    explains: { prompts: ['extra-fire'] },
  }),
  coreRule({
    name: 'Disorder',
    aliases: ['Disorder Tokens', 'Disordered'],
    searchTerms: ['morale', 'shaken', 'panic'],
    text: 'Passengers gain a Disorder token when their transport is destroyed. Encourage removes the tokens, and Warhounds may shed them. A disordered unit drops a flag. Whatever else Disorder does is not known, so Umpire only warns of it.',
    certainty: 'STATED',
  }),
  coreRule({
    name: 'Turn Sequence',
    aliases: ['Start of Turn', 'End of Turn'],
    searchTerms: ['upkeep', 'phases', 'round', 'new turn'],
    text: 'As a turn starts, Shield tokens are gained and every unit on the table puts its token in the bag. Units activate until the bag is empty, and objectives are then scored. Orders and Paint last for the turn. Suppression, Disorder and, by default, Shield tokens stay.',
    certainty: 'ASSUMED',
    conventions: [shieldCarryOver],
    explains: { topics: ['play', 'startOfTurn', 'endOfTurn'], steps: ['start-of-turn', 'end-of-turn'] },
  }),
];

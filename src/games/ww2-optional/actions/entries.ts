import { courageRoll, diggingIn, priorityDie, transports } from '../conventions';
import { coreRule } from '../hooks';

/** The lost core game's tests and actions, as players look them up. */
export const actionEntries = [
  coreRule({
    name: 'Actions',
    searchTerms: ['what can a unit do', 'move and shoot', 'orders', 'activation'],
    text: 'In a turn a unit may move once and fire its weapons, in either order, or end by charging in place of its move. Engineering work, laying a bridge, crossing a trench and dismounting each take the place of both moving and shooting.',
    certainty: 'ASSUMED',
    explains: { topics: ['action', 'ORDER'], prompts: ['act'] },
  }),
  coreRule({
    name: 'Priority Roll',
    searchTerms: ['initiative', 'who goes first', 'roll off'],
    text: 'Each turn begins with a roll for priority, which cavalry can improve. The die is not recorded: Umpire has each player roll a D6, and the higher acts first. By default a tie is rolled again. Where ties stand, a whole game leaves priority with whoever had it, and in the first turn with the second player.',
    certainty: 'ASSUMED',
    conventions: [priorityDie],
  }),
  coreRule({
    name: 'Courage Test',
    searchTerms: ['morale', 'leadership', 'panic'],
    text: `The core game's test is lost. By default a unit rolls ${courageRoll.choices['two-dice-at-most']?.dice ?? 0}D6, and passes on its courage or less. The only test that the optional rules call for is that of cavalry under high explosive.`,
    certainty: 'ASSUMED',
    conventions: [courageRoll],
  }),
  coreRule({
    name: 'Pinning and Suppression',
    searchTerms: ['pinned', 'suppressed'],
    text: 'The core game could pin or suppress a unit, but what caused either, and what it did, is lost. Umpire applies neither. Cavalry under high explosive test their courage instead, and independent soldiers are never pinned.',
    certainty: 'ASSUMED',
  }),
  coreRule({
    name: 'Dig In',
    aliases: ['Dug In'],
    searchTerms: ['go to ground', 'take cover'],
    text: "Troops on foot may dig in, and cavalry may not. What it gave is lost. In a whole game it takes the unit's turn, and the unit is then in cover until it moves.",
    certainty: 'ASSUMED',
    conventions: [diggingIn],
  }),
  coreRule({
    name: 'Transports',
    aliases: ['Passengers'],
    searchTerms: ['embark', 'board', 'get out', 'mount up', 'truck', 'capacity'],
    text: 'A vehicle carries as many models on foot as the players say. A unit spends its move to board one that all its models could reach, or to get out and move from the hull. Passengers neither shoot nor are shot at. They climb unharmed out of a wreck on land, unless there is no room to stand.',
    certainty: 'ASSUMED',
    conventions: [transports],
    explains: { topics: ['DISEMBARK'], prompts: ['within'], objections: ['NOT_A_TRANSPORT', 'CANNOT_BE_CARRIED'] },
  }),
  coreRule({
    name: 'Firing at Fieldworks',
    searchTerms: ['destroy a pillbox', 'shell a bunker', 'shoot mines'],
    text: 'A pillbox, bunker or minefield is hit as a target in the open would be. The players give the roll on which a hit damages a pillbox or bunker. In a whole game a damaged one is an ordinary building from then on.',
    certainty: 'ASSUMED',
    explains: { topics: ['fireAtFieldwork'] },
  }),
  coreRule({
    name: 'End of Turn',
    searchTerms: ['upkeep', 'reset', 'stand up'],
    text: 'When a turn ends every unit may move and fire again, and infantry who were ridden down are a turn nearer to fighting. Work in hand, a laid bridge and a stuck vehicle stay as they are.',
    certainty: 'ASSUMED',
  }),
];

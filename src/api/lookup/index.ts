import { gameOf, games } from '../../games';
import { args, list, nested, required, text } from '../../engine/inputs';
import { query } from '../query';
import { readKeywords } from './keywords';
import { tables } from './rulebook';
import { searchRules } from './search';
import { described, Game, GameArgs, specialRule } from './types';

@args()
class KeywordArgs extends GameArgs {
  @required(text(), "The rule's id, name or alias, with or without a value.")
  readonly keyword!: string;
}

export const lookups = [
  query({
    name: 'games',
    description: 'The games that Umpire rules on.',
    returns: list(nested(() => Game)),
    lookup: true,
    answer: (): Game[] => games.map(described),
  }),
  query({
    name: 'specialRules',
    description: "All of a game's named rules.",
    args: GameArgs,
    returns: list(specialRule),
    lookup: true,
    answer: ({ game }) => gameOf(game).rulebook.rules,
  }),
  query({
    name: 'specialRule',
    description:
      'One rule by id, name or alias, in any case, spacing, punctuation, singular or plural, British or American: `blast(3)`. A typo is never guessed.',
    args: KeywordArgs,
    returns: specialRule,
    nullable: true,
    lookup: true,
    answer: ({ game, keyword }) => gameOf(game).rulebook.read(keyword)?.rule,
  }),
  searchRules,
  readKeywords,
  ...tables,
];

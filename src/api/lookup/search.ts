import { games } from '../../games';
import {
  anyNumber,
  anyText,
  anyWhole,
  args,
  computed,
  defaulted,
  enumeration,
  list,
  nested,
  optional,
  output,
  required,
  text,
  whole,
} from '../../engine/inputs';
import type { GameId } from '../../engine/rules/game-id';
import type { SpecialRule } from '../../engine/rules/special-rule';
import { type Found, type Highlight, HIGHLIGHTED, RuleSearch } from '../../engine/rules/search';
import { MATCH_REASONS, type MatchReason } from '../../engine/rules/search/match';
import { query } from '../query';
import { gameId, specialRule } from './types';

@output('A stretch of text that a search matched.', { name: 'Highlight' })
class HighlightType implements Highlight {
  @required(enumeration('HighlightField', 'A text that a search looks in.', HIGHLIGHTED), 'The text that it is in.')
  readonly field!: Highlight['field'];

  @required(anyWhole, 'Where it starts, in UTF-16 code units from 0.')
  readonly start!: number;

  @required(anyWhole, 'Just past where it ends.')
  readonly end!: number;
}

@output('A rule that a search found.')
class RuleMatch implements Found {
  @required(specialRule, 'The rule.')
  readonly rule!: SpecialRule;

  @required(anyNumber, 'Higher is better. Only the order has a meaning.')
  readonly score!: number;

  @required(enumeration('MatchReason', 'Why a rule was found, best first.', MATCH_REASONS), 'Why it was found.')
  readonly reason!: MatchReason;

  @optional(anyText, 'The alias that matched, where it was not the name.')
  readonly alias?: string;

  @required(anyText, "The rule's text, here too since REST shortens `rule`.")
  readonly text!: string;

  @computed(list(nested(() => HighlightType)), "What to light up, in order. A match on players' words may have none.")
  readonly highlights!: () => Highlight[];
}

@args()
class SearchArgs {
  @required(text(), 'A name, the start of one, or what the rule does. Nothing is found for empty text.')
  readonly text!: string;

  @optional(gameId, 'Left out, every game is searched.')
  readonly game?: GameId;

  @defaulted(whole(0, 500), 10, 'The most matches to give.')
  readonly first!: number;
}

let search: RuleSearch | undefined;

export const searchRules = query({
  name: 'searchRules',
  description: "Best first: names, then near misses, then the players' own words, then mentions in a rule's text.",
  args: SearchArgs,
  returns: list(nested(() => RuleMatch)),
  lookup: true,
  answer({ text: typed, game, first }, { work }): RuleMatch[] {
    search ??= new RuleSearch(games.map(({ rulebook }) => rulebook));
    return search
      .find(typed, game, work)
      .slice(0, first)
      .map((found) => ({ ...found, text: found.rule.text }));
  },
});

import { groupBy } from '../../core/lists';
import type { Work } from '../../core/work';
import type { GameId } from '../game-id';
import type { SpecialRule } from '../special-rule';
import type { Book } from '../book';
import { exactMatch, namesOf, nearMatches, type RuleName } from './by-name';
import { WordIndex } from './by-words';
import { type Match, type MatchReason, scoreOf } from './match';
import { tellingWords, wordsIn } from './words';

export const HIGHLIGHTED = {
  NAME: "The rule's name.",
  ALIAS: "The match's `alias`.",
  TEXT: "The rule's text.",
} as const;

export interface Highlight {
  readonly field: keyof typeof HIGHLIGHTED;
  readonly start: number;
  readonly end: number;
}

export interface Found {
  readonly rule: SpecialRule;
  readonly score: number;
  readonly reason: MatchReason;
  readonly alias?: string;
  highlights(): Highlight[];
}

const MOST_WORDS = 12;
const WORK_A_WORD = 60_000;

function highlightsOf({ rule, alias, stems, letters }: Match, textStems?: ReadonlySet<string>): Highlight[] {
  const lit = (field: Highlight['field'], text: string, wanted?: ReadonlySet<string>): Highlight[] =>
    wanted ? wordsIn(text).flatMap(({ stem, start, end }) => (wanted.has(stem) ? [{ field, start, end }] : [])) : [];
  const [field, name] = alias === undefined ? (['NAME', rule.name] as const) : (['ALIAS', alias] as const);
  const last = [...name.matchAll(/[\p{L}\p{N}]/gu)][(letters ?? 0) - 1];
  const inName = letters ? [{ field, start: 0, end: last ? last.index + 1 : name.length }] : lit(field, name, stems);
  return [...inName, ...lit('TEXT', rule.text, textStems)];
}

/** Search over several games' rules. A rule's `searchTerms` help to find it, and are in no answer. */
export class RuleSearch {
  private readonly names: readonly RuleName[];
  private readonly words: WordIndex;

  constructor(private readonly books: readonly Book[]) {
    const rules = books.flatMap((book) => book.rules);
    this.names = rules.flatMap(namesOf);
    this.words = new WordIndex(rules);
  }

  /** Best first. */
  find(typed: string, game: GameId | undefined, work: Work): Found[] {
    const text = typed.trim();
    const words = tellingWords(text).slice(0, MOST_WORDS);
    work.spend(WORK_A_WORD * (1 + words.length), 'searching the rules');
    const wanted = (of: { readonly game: GameId }): boolean => of.game === (game ?? of.game);
    const byWords = this.words.matches(words, wanted);
    const names = this.names.filter(({ rule }) => wanted(rule));
    // A word that players use is no slip: `heal` asks for a medic, not for HEAT.
    const isMeant = byWords.some(({ reason, wordForWord }) => reason === 'PLAYERS_WORDS' && wordForWord);
    const books = this.books.filter(wanted);
    const exact = books.flatMap((book) => exactMatch(book, text));
    // `what does Tough do` asks for a name too.
    const subject = text.slice(words[0]?.start, words.at(-1)?.end);
    const isQuestion = /^(what|how|when|who|does|is)\b/i.test(text);
    const matches = [
      ...(exact.length > 0 || !isQuestion ? exact : books.flatMap((book) => exactMatch(book, subject))),
      ...nearMatches(names, text).filter(({ reason }) => reason !== 'TYPO' || !isMeant),
      ...byWords,
    ].sort((a, b) => scoreOf(b) - scoreOf(a));
    return [...groupBy(matches, ({ rule }) => rule)].map(([rule, [best]]) => ({
      rule,
      score: scoreOf(best),
      reason: best.reason,
      alias: best.alias,
      highlights: () => highlightsOf(best, byWords.find((match) => match.rule === rule)?.stems),
    }));
  }
}

import type { Work } from '../../core/work';
import type { Book } from '../book';
import { type Entry, ENTRY_KINDS } from '../entry';
import type { GameId } from '../game-id';
import { nameIn } from '../keywords';
import { NameIndex, type Spelling, spellingOf } from './by-name';
import { WordIndex, type WordMatch } from './by-words';
import { type Highlight, highlightsOf } from './highlights';
import { type FoundReason, type Match, MATCH_REASONS, type MatchReason } from './match';
import { namedGame } from './named-game';
import { isTelling } from './words';

export interface Hit<E extends Entry, Reason extends FoundReason> {
  readonly entry: E;
  readonly score: number;
  readonly reason: Reason;
  readonly alias?: string;
  readonly highlights: () => Highlight[];
}

export interface Sought {
  readonly text: string;
  readonly game?: GameId;
  readonly first: number;
}

const MOST_WORDS = 12;
/** A search of more words than this is no name, and is looked for word by word alone. */
const LONGEST_NAME = 7;
const WORK = { search: 60_000, word: 30_000, hit: 3000 };

const RULE_RANKS: readonly string[] = Object.keys(MATCH_REASONS).reverse();
/** Matches by words share the lowest rank, so that an entry which is mentioned can pass one that only has the words. */
const RANKS: Readonly<Partial<Record<FoundReason, number>>> = {
  NAME: 6,
  ALIAS: 5,
  WORD_FORM: 4,
  PREFIX: 3,
  INITIALS: 2,
  TYPO: 1,
};
/** Letters typed in capitals are more likely initials than the start of a word. */
const RANKS_OF_CAPITALS: typeof RANKS = { ...RANKS, INITIALS: 3, PREFIX: 2 };
/** An open question comes after the rule that it is about, even where the two share a name. */
const CONVENTIONS_SHARE = 0.55;
const KINDS: readonly string[] = Object.keys(ENTRY_KINDS);

/** What one search has found, before it is ranked. */
interface Candidates<E extends Entry> {
  /** The search without the filler round it, which is what a question asks about. */
  readonly subject?: Spelling;
  readonly byName: readonly Match<E>[];
  readonly byWords: readonly WordMatch<E>[];
}

/** Whether enough of a search was found for the entry to be an answer to it, rather than the least bad there is. */
function isAnswer({ covered, said, isCalled, isMentioned, reason }: WordMatch<Entry>): boolean {
  return reason !== 'SOME_WORDS' || said >= 0.22 || covered >= (isMentioned ? 0.3 : isCalled ? 0.45 : 0.65);
}

/** Search over the entries of several games. */
export class Search<E extends Entry> {
  private readonly names: NameIndex<E>;
  private readonly words: WordIndex<E>;
  private readonly byId: ReadonlyMap<string, E>;
  private readonly places: ReadonlyMap<E, number>;

  /** Special rules are also found as their `books` read them: by id, and with a value. */
  constructor(
    entries: readonly E[],
    private readonly books: readonly Book[],
  ) {
    this.names = new NameIndex(entries);
    this.words = new WordIndex(entries);
    this.byId = new Map(entries.map((entry) => [entry.id, entry]));
    const byKind = entries.toSorted((a, b) => KINDS.indexOf(a.kind) - KINDS.indexOf(b.kind));
    this.places = new Map(byKind.map((entry, place) => [entry, place]));
  }

  /** Special rules alone, ranked strictly by the reason for each match. */
  rules({ text, game, first }: Sought, work: Work): Hit<E, MatchReason>[] {
    const wanted = (entry: E): boolean => entry.kind === 'SPECIAL_RULE' && entry.game === (game ?? entry.game);
    const { byName, byWords } = this.candidates(text.trim(), wanted, work);
    const scoreOf = ({ reason, closeness }: Match<E>): number => RULE_RANKS.indexOf(reason) + closeness;
    return this.best([...byName, ...byWords], scoreOf, byWords, first, work);
  }

  /** Entries of every kind. A game that is given holds over one that the text names. */
  everything({ text, game: given, first }: Sought, work: Work): Hit<E, FoundReason>[] {
    const { game: named, rest } = namedGame(text.trim());
    const game = given ?? named;
    const wanted = (entry: E): boolean => entry.game === (game ?? entry.game);
    const { subject, byName, byWords } = this.candidates(rest, wanted, work);
    const isAWord = byWords.some(({ wordForWord }) => wordForWord);
    const shortened = subject
      ? [...this.names.wordForms(subject), ...this.names.initials(subject.letters, isAWord)]
      : [];
    const matches = [
      ...byName,
      ...shortened.filter(({ entry }) => wanted(entry)),
      ...byWords.filter(isAnswer).map(({ entry, closeness, reason, isMentioned }): Match<E, FoundReason> => {
        return { entry, closeness, reason: isMentioned ? 'MENTIONED' : reason };
      }),
    ];
    const ranks = /^[A-Z].*[A-Z]$/.test(subject?.written ?? '') ? RANKS_OF_CAPITALS : RANKS;
    const scoreOf = ({ entry, reason, closeness }: Match<E, FoundReason>): number =>
      entry.kind === 'CONVENTION'
        ? Math.min(ranks[reason] ?? 0, 4) + CONVENTIONS_SHARE * closeness
        : (ranks[reason] ?? 0) + closeness;
    return this.best(matches, scoreOf, byWords, first, work);
  }

  private candidates(text: string, wanted: (entry: E) => boolean, work: Work): Candidates<E> {
    const whole = spellingOf(text);
    const words = whole.words.filter(isTelling).slice(0, MOST_WORDS);
    work.spend(WORK.search + WORK.word * words.length, 'searching the rules');
    const byWords = this.words.matches(words, wanted);
    if (words.length > LONGEST_NAME) return { byName: [], byWords };

    const inner = text.slice(words[0]?.start, words.at(-1)?.end);
    const subject = inner === text ? whole : spellingOf(inner);
    const exactly = (typed: Spelling): Match<E>[] => this.exact(typed).filter(({ entry }) => wanted(entry));
    const exact = exactly(whole);
    const valueless = nameIn(text) === text ? [] : this.names.near(spellingOf(nameIn(text)), wanted);
    const near = [
      ...this.names.near(whole, wanted),
      ...valueless.map((match) => ({ ...match, closeness: match.closeness / 2 })),
    ];
    // A word that the rules use is no slip: `heal` asks for a medic, not for HEAT.
    const isMeant = byWords.some(({ wordForWord }) => wordForWord);
    const byName = [
      ...(exact.length > 0 || subject === whole ? exact : exactly(subject)),
      ...near.filter(({ reason }) => reason !== 'TYPO' || !isMeant),
    ];
    return { subject, byName, byWords };
  }

  private exact(typed: Spelling): Match<E>[] {
    const matches = this.names.exact(typed);
    for (const book of typed.words.length > LONGEST_NAME ? [] : this.books) {
      const entry = this.byId.get(book.read(typed.written)?.rule.id ?? typed.written.toLowerCase());
      if (entry && !matches.some((match) => match.entry === entry)) {
        const [byAlias] = this.names.exact(spellingOf(nameIn(typed.written))).filter((match) => match.entry === entry);
        matches.push({ entry, reason: 'NAME', letters: Infinity, ...byAlias, closeness: 0.5 });
      }
    }
    return matches;
  }

  /** Each entry once, for its best match. */
  private best<Reason extends FoundReason>(
    matches: readonly Match<E, Reason>[],
    scoreOf: (match: Match<E, Reason>) => number,
    byWords: readonly WordMatch<E>[],
    first: number,
    work: Work,
  ): Hit<E, Reason>[] {
    const best = new Map<E, { match: Match<E, Reason>; score: number; place: number }>();
    for (const match of matches) {
      const score = Math.round(scoreOf(match) * 1e4) / 1e4;
      const place = this.places.get(match.entry) ?? 0;
      if (score > (best.get(match.entry)?.score ?? -1)) best.set(match.entry, { match, score, place });
    }
    const ranked = [...best.values()].sort((a, b) => b.score - a.score || a.place - b.place).slice(0, first);
    work.spend(WORK.hit * ranked.length, 'searching the rules');
    return ranked.map(({ match, score }) => {
      const { entry, reason, alias } = match;
      const highlights = (): Highlight[] => highlightsOf(match, byWords.find((each) => each.entry === entry)?.found());
      return { entry, score, reason, alias, highlights };
    });
  }
}

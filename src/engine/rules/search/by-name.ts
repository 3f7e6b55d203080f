import { distance } from 'fastest-levenshtein';
import { groupBy } from '../../core/lists';
import { fold } from '../../core/names';
import type { Entry } from '../entry';
import { initialsOf } from './initials';
import type { Match } from './match';
import { type Word, wordsIn } from './words';

/** A name or a search, ready to be compared. */
export interface Spelling {
  readonly written: string;
  readonly folded: string;
  /** Its letters as they stand, since half a word does not fold as the whole does: `armou`. */
  readonly letters: string;
  readonly words: readonly Word[];
}

export function spellingOf(written: string): Spelling {
  const letters = written.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');
  return { written, folded: fold(written), letters, words: wordsIn(written) };
}

interface Name<E> extends Spelling {
  readonly entry: E;
  readonly alias?: string;
}

const stemsOf = ({ words }: Spelling): string => words.map(({ stem }) => stem).join(' ');

/** Edits between two words, where two neighbours changing places is one. Undefined past what the length forgives. */
function slips(typed: string, meant: string): number | undefined {
  // Letters that were left out of a long word count towards its length: `resilnt`.
  const length = typed.length < 6 ? typed.length : Math.max(typed.length, Math.min(meant.length, 9));
  const forgiven = length < 4 ? 0 : length < 8 ? 1 : length < 10 ? 2 : 3;
  if (Math.abs(typed.length - meant.length) > forgiven) return undefined;
  // A short word with another first letter is another word: `food` is no slip for Wood.
  if (typed.length < 6 && typed[0] !== meant[0] && typed[0] !== meant[1]) return undefined;
  const plain = distance(typed, meant);
  // Counting a swap as one edit saves one at most.
  if (plain > forgiven + 1) return undefined;
  let at = 0;
  while (at < typed.length && typed[at] === meant[at]) at++;
  const swapped = typed.slice(0, at) + typed.charAt(at + 1) + typed.charAt(at) + typed.slice(at + 2);
  const edits = Math.min(plain, 1 + distance(swapped, meant));
  return edits <= forgiven ? edits : undefined;
}

/** The stems of the name's words, if each word typed fits one of them. */
function wordsFitting(typed: Spelling, name: Spelling, fits: typeof begins): Set<string> | undefined {
  if (typed.words.length > name.words.length) return undefined;
  const stems: string[] = [];
  for (const word of typed.words) {
    const meant = name.words.find((each) => !stems.includes(each.stem) && fits(word, each));
    if (!meant) return undefined;
    stems.push(meant.stem);
  }
  return new Set(stems);
}

/** A short word that folding has cut shorter still begins nothing: `los` is no plural of the `lo` in `long`. */
const begins = ({ folded, start, end }: Word, meant: Word): boolean =>
  folded.length < 3 && folded.length < end - start ? meant.folded === folded : meant.folded.startsWith(folded);
const resembles = (typed: Word, meant: Word): boolean =>
  begins(typed, meant) || slips(typed.folded, meant.folded) === 1;
const SHORTEST_UNFINISHED_TYPO = 5;

function nearMatch<E extends Entry>(typed: Spelling, name: Name<E>): Match<E> | undefined {
  const { entry, alias } = name;
  const { length } = typed.letters;
  if (length > name.letters.length + 3) return undefined;
  // The more of a name has been typed the better, and a proper name is better than an alias.
  const share = Math.min(1, length / name.letters.length) / 10 + (alias === undefined ? 0.1 : 0);
  if (name.letters.startsWith(typed.letters))
    return { entry, alias, reason: 'PREFIX', closeness: 0.7 + share, letters: length };
  if (length > 3 && name.folded.startsWith(typed.folded.endsWith('ou') ? typed.folded.slice(0, -1) : typed.folded))
    return { entry, alias, reason: 'PREFIX', closeness: 0.6 + share, letters: length };
  const begun = wordsFitting(typed, name, begins);
  if (begun) return { entry, alias, reason: 'PREFIX', closeness: 0.3 + share, stems: begun };

  const edits = Math.min(slips(typed.letters, name.letters) ?? Infinity, slips(typed.folded, name.folded) ?? Infinity);
  if (edits < Infinity) return { entry, alias, reason: 'TYPO', closeness: 0.9 - edits / 5 + share, letters: Infinity };
  const stems = wordsFitting(typed, name, resembles);
  if (stems) return { entry, alias, reason: 'TYPO', closeness: 0.25 + share, stems };
  const unfinished = length >= SHORTEST_UNFINISHED_TYPO && slips(typed.letters, name.letters.slice(0, length)) === 1;
  return unfinished ? { entry, alias, reason: 'TYPO', closeness: share, letters: length } : undefined;
}

/** Finds entries by their names and aliases: as written, in another form, by initials, begun or misspelt. */
export class NameIndex<E extends Entry> {
  private readonly names: readonly Name<E>[];
  private readonly bySpelling: ReadonlyMap<string, readonly Name<E>[]>;
  private readonly byStems: ReadonlyMap<string, readonly Name<E>[]>;
  private readonly byInitials: ReadonlyMap<string, readonly { name: Name<E>; isPlain: boolean }[]>;

  constructor(entries: readonly E[]) {
    const all = entries.flatMap((entry): Name<E>[] => [
      { entry, ...spellingOf(entry.name) },
      ...entry.aliases.map((alias) => ({ entry, alias, ...spellingOf(alias) })),
    ]);
    this.bySpelling = groupBy(all, ({ folded }) => folded);
    // A convention's name is only a key that Umpire made up, so nobody types a part or the initials of it.
    this.names = all.filter(({ entry }) => entry.kind !== 'CONVENTION');
    this.byStems = groupBy(this.names, stemsOf);
    const shortened = this.names.flatMap((name) => {
      const { plain, loose } = initialsOf(name.written);
      return [...plain, ...loose].map((initials) => ({ initials, name, isPlain: plain.includes(initials) }));
    });
    this.byInitials = groupBy(shortened, ({ initials }) => initials);
  }

  /** Of two entries that share a name, the one that is written just as it was typed comes first: Rally, `Rally!`. */
  exact({ written: typed, folded }: Spelling): Match<E>[] {
    return (this.bySpelling.get(folded) ?? []).map(({ entry, alias, written }) => {
      const closeness = written === typed ? 0.9 : written.toLowerCase() === typed.toLowerCase() ? 0.7 : 0.5;
      return { entry, alias, reason: alias === undefined ? 'NAME' : 'ALIAS', closeness, letters: Infinity };
    });
  }

  wordForms(typed: Spelling): Match<E, 'WORD_FORM'>[] {
    return (this.byStems.get(stemsOf(typed)) ?? []).map(({ entry, alias }) => {
      return { entry, alias, reason: 'WORD_FORM', closeness: alias === undefined ? 0.9 : 0.7, letters: Infinity };
    });
  }

  /** A word of the rules, such as `hit`, is never taken for loose initials. */
  initials(letters: string, isAWord: boolean): Match<E, 'INITIALS'>[] {
    const found = (this.byInitials.get(letters) ?? []).filter(({ isPlain }) => isPlain || !isAWord);
    return found.map(({ name: { entry, alias }, isPlain }) => {
      const closeness = (isPlain ? 0.7 : 0.3) + (alias === undefined ? 0.2 : 0);
      return { entry, alias, reason: 'INITIALS', closeness, letters: Infinity };
    });
  }

  /** Names that begin with the search, or are a slip away from it. */
  near(typed: Spelling, wanted: (entry: E) => boolean): Match<E>[] {
    const matches: Match<E>[] = [];
    for (const name of typed.letters ? this.names : []) {
      const match = wanted(name.entry) && nearMatch(typed, name);
      if (match) matches.push(match);
    }
    return matches;
  }
}

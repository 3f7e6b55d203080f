import { distance } from 'fastest-levenshtein';
import { fold } from '../../core/names';
import { nameIn } from '../keywords';
import type { SpecialRule } from '../special-rule';
import type { Book } from '../book';
import type { Match } from './match';
import { type Word, wordsIn } from './words';

/** A name or a search, ready to be compared. */
interface Spelling {
  readonly folded: string;
  /** Its letters as they stand, since half a word does not fold as the whole does: `armou`. */
  readonly letters: string;
  readonly words: readonly Word[];
}

function spellingOf(text: string): Spelling {
  return { folded: fold(text), letters: text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, ''), words: wordsIn(text) };
}

export interface RuleName extends Spelling {
  readonly rule: SpecialRule;
  readonly alias?: string;
}

export function namesOf(rule: SpecialRule): RuleName[] {
  return [{ rule, ...spellingOf(rule.name) }, ...rule.aliases.map((alias) => ({ rule, alias, ...spellingOf(alias) }))];
}

/** Of two games' rules that share a name, the one that is written just as it was typed comes first: Rally, `Rally!`. */
export function exactMatch(book: Book, text: string): Match[] {
  const rule = book.read(text)?.rule;
  if (!rule) return [];
  const spelt = (name: string): boolean => [text, nameIn(text)].some((typed) => fold(typed) === fold(name));
  const alias = spelt(rule.name) ? undefined : rule.aliases.find(spelt);
  const name = alias ?? rule.name;
  const closeness = name === text ? 0.9 : name.toLowerCase() === text.toLowerCase() ? 0.7 : 0.5;
  return [{ rule, reason: alias === undefined ? 'NAME' : 'ALIAS', closeness, alias, letters: Infinity }];
}

/** Edits between two words, where two neighbours changing places is one. Undefined past what the length forgives. */
function slips(typed: string, meant: string): number | undefined {
  const forgiven = typed.length < 4 ? 0 : typed.length < 8 ? 1 : typed.length < 10 ? 2 : 3;
  if (Math.abs(typed.length - meant.length) > forgiven) return undefined;
  let at = 0;
  while (at < typed.length && typed[at] === meant[at]) at++;
  const swapped = typed.slice(0, at) + typed.charAt(at + 1) + typed.charAt(at) + typed.slice(at + 2);
  const edits = Math.min(distance(typed, meant), 1 + distance(swapped, meant));
  return edits <= forgiven ? edits : undefined;
}

/** The stems of the name's words, if each word typed fits one of them. */
function wordsFitting(
  typed: Spelling,
  name: Spelling,
  fits: (typed: Word, meant: Word) => boolean,
): Set<string> | undefined {
  const stems = new Set<string>();
  for (const word of typed.words) {
    const meant = name.words.find((each) => !stems.has(each.stem) && fits(word, each));
    if (!meant) return undefined;
    stems.add(meant.stem);
  }
  return stems;
}

const begins = (typed: Word, meant: Word): boolean => meant.folded.startsWith(typed.folded);
const SHORTEST_UNFINISHED_TYPO = 5;

function nearMatch(typed: Spelling, name: RuleName): Match | undefined {
  const { rule, alias } = name;
  const { length } = typed.letters;
  // The more of a name has been typed the better, and a proper name is better than an alias.
  const share = Math.min(1, length / name.letters.length) / 10 + (alias === undefined ? 0.1 : 0);
  if (name.letters.startsWith(typed.letters))
    return { rule, alias, reason: 'PREFIX', closeness: 0.7 + share, letters: length };
  if (name.folded.startsWith(typed.folded.replace(/ou$/, 'o')) && length > 3) {
    return { rule, alias, reason: 'PREFIX', closeness: 0.6 + share, letters: length };
  }
  const begun = wordsFitting(typed, name, begins);
  if (begun) return { rule, alias, reason: 'PREFIX', closeness: 0.3 + share, stems: begun };

  const edits = Math.min(slips(typed.letters, name.letters) ?? Infinity, slips(typed.folded, name.folded) ?? Infinity);
  if (edits < Infinity) return { rule, alias, reason: 'TYPO', closeness: 0.9 - edits / 5 + share, letters: Infinity };
  const stems = wordsFitting(
    typed,
    name,
    (word, meant) => begins(word, meant) || slips(word.folded, meant.folded) === 1,
  );
  if (stems) return { rule, alias, reason: 'TYPO', closeness: 0.25 + share, stems };
  const unfinished = length >= SHORTEST_UNFINISHED_TYPO && slips(typed.letters, name.letters.slice(0, length)) === 1;
  return unfinished ? { rule, alias, reason: 'TYPO', closeness: share, letters: length } : undefined;
}

/** Names that begin with the search or are a slip away from it, with or without the value that it ends in. */
export function nearMatches(names: readonly RuleName[], text: string): Match[] {
  const typed = [...new Set([text, nameIn(text)])].map(spellingOf).filter(({ letters }) => letters);
  return typed.flatMap((spelling, valueDropped) =>
    names.flatMap((name) => {
      const match = nearMatch(spelling, name);
      return match ? [{ ...match, closeness: match.closeness / (1 + valueDropped) }] : [];
    }),
  );
}

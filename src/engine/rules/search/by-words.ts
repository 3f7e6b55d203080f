import MiniSearch, { type SearchOptions } from 'minisearch';
import { itemAt, remembered, sum } from '../../core/lists';
import type { Entry } from '../entry';
import { initialsOf } from './initials';
import type { Match } from './match';
import { spelledOut, synonymsOf } from './synonyms';
import { type Forms, isTelling, stemsIn, type Word, wordsIn } from './words';

/** How much a word counts for in each field. */
const BOOST = { names: 3, searchTerms: 2, initials: 1.5, text: 1 };
/** How sure it is that a word which was found is the word that was typed. */
const SURENESS = { same: 1, unfinished: 0.8, synonym: 0.7, misspelt: 0.6 };

/** A name, an alias or a players' phrase, by the stems of its telling words. */
interface Phrase {
  readonly stems: readonly string[];
  readonly isName: boolean;
}

interface Indexed<E> {
  readonly entry: E;
  readonly phrases: readonly Phrase[];
}

/** One word of a search, as one entry has it. */
interface Hit<E> {
  readonly within: Indexed<E>;
  readonly score: number;
  readonly sureness: number;
  /** The word is in the entry's names or the players' words for it, and not only in its text. */
  readonly called: boolean;
  readonly stems: readonly string[];
}

export interface WordMatch<E extends Entry> extends Match<E> {
  /** The share of the search that the entry answers to, where rare words count for more. */
  readonly covered: number;
  /** The share of the search that is one of the entry's names or phrases, said in full. */
  readonly said: number;
  /** What was said in full is a name or an alias. */
  readonly isMentioned: boolean;
  /** Every word of the search was found as it was spelt. */
  readonly wordForWord: boolean;
  readonly isCalled: boolean;
  /** The stems of the entry's words that matched. */
  found(): ReadonlySet<string>;
}

function phrasesOf({ name, aliases, searchTerms }: Entry): Phrase[] {
  const phrase = (text: string, isName: boolean): Phrase => {
    // Players leave out the small word that ends a name: `bailed` for Bailed Out.
    const words = wordsIn(isName ? text.replace(/(?<=ed) (?:out|down|up|off)$/i, '') : text);
    const stems = words.flatMap((word) => (isTelling(word) ? word.stem : []));
    return { stems, isName };
  };
  const names = [name, ...aliases];
  const terms = [...searchTerms, ...names.flatMap(spelledOut)];
  return [...names.map((each) => phrase(each, true)), ...terms.map((each) => phrase(each, false))];
}

/** Full-text search over entries' names, players' words and texts. */
export class WordIndex<E extends Entry> {
  private readonly forms = new Map<string, Forms>();
  private readonly index = new MiniSearch({
    fields: Object.keys(BOOST),
    // Both forms are kept: a finished word is found by its stem, and an unfinished one by its letters.
    tokenize: (text) => wordsIn(text, this.forms).flatMap(({ stem, folded }) => [stem, `${folded}.`]),
    searchOptions: { tokenize: (term) => [term], boost: BOOST },
  });
  /** The letters of what entries are called. An unknown word is more often foreign to the rules than a slip for any other. */
  private readonly spellings = new MiniSearch({
    fields: ['names', 'searchTerms', 'initials'],
    tokenize: (text) => wordsIn(text, this.forms).map(({ folded }) => `${folded}.`),
    searchOptions: { tokenize: (term) => [term], boost: BOOST },
  });
  private readonly indexed: readonly Indexed<E>[];
  /** Only stems that the index has are kept, so callers cannot make it grow without end. */
  private readonly byStem = new Map<string, readonly Hit<E>[]>();

  constructor(entries: readonly E[]) {
    this.indexed = entries.map((entry) => ({ entry, phrases: phrasesOf(entry) }));
    const documents = entries.map(({ kind, name, aliases, searchTerms, text }, id) => ({
      id,
      names: [name, ...aliases].join('\n'),
      searchTerms: [...searchTerms, ...[name, ...aliases].flatMap(spelledOut)].join('\n'),
      initials: kind === 'CONVENTION' ? '' : initialsOf(name).plain.join('\n'),
      text,
    }));
    this.index.addAll(documents);
    this.spellings.addAll(documents);
  }

  matches(words: readonly Word[], wanted: (entry: E) => boolean): WordMatch<E>[] {
    const byEntry = new Map<Indexed<E>, (Hit<E> | undefined)[]>();
    const rarities = words.map((word, at) => {
      let having = 0;
      for (const hit of this.hitsOf(word, at === words.length - 1, wanted)) {
        const hits = remembered(byEntry, hit.within, () => []);
        const before = hits[at];
        if (!before) having += hit.sureness ** 3;
        if (!before || worthOf(hit) > worthOf(before)) hits[at] = hit;
      }
      return Math.log(1 + 100 / (2 + having));
    });
    const whole = sum(rarities, (rarity) => rarity);
    const weights = rarities.map((rarity) => rarity / whole);
    return [...byEntry].map(([within, hits]) => matchOf(within, hits, weights));
  }

  private hitsOf({ stem, folded }: Word, mayBeUnfinished: boolean, wanted: (entry: E) => boolean): Hit<E>[] {
    const isWanted = ({ within }: Hit<E>): boolean => wanted(within.entry);
    const known = this.byStem.get(stem) ?? this.hitsOfStem(stem);
    const hits = known.filter(isWanted);
    // A word that any game uses is a word, and no slip for another.
    if (known.length > 0 || synonymsOf(stem).length > 0) return hits;
    const begun = mayBeUnfinished && folded.length > 1 ? this.look(folded, SURENESS.unfinished, { prefix: true }) : [];
    if (begun.length > 0 || folded.length < 5 || folded.length > 20) return begun.filter(isWanted);
    const fuzzy = folded.length > 7 ? 2 : 1;
    return this.look(`${folded}.`, SURENESS.misspelt, { fuzzy }, this.spellings).filter(isWanted);
  }

  private hitsOfStem(stem: string): readonly Hit<E>[] {
    const same = this.look(stem, SURENESS.same);
    const hits = [...same, ...synonymsOf(stem).flatMap((synonym) => this.look(synonym, SURENESS.synonym))];
    if (hits.length > 0) this.byStem.set(stem, hits);
    return hits;
  }

  private look(term: string, sureness: number, options?: SearchOptions, index = this.index): Hit<E>[] {
    return index.search(term, options).map(({ id, score, match }) => ({
      within: itemAt(this.indexed, Number(id)),
      score: score * sureness,
      sureness,
      called: Object.values(match).some((fields) => fields.some((field) => field !== 'text')),
      stems: Object.keys(match).flatMap((found) => (found.endsWith('.') ? stemsIn(found) : found)),
    }));
  }
}

/** A word that is only in an entry's text says less about it than one that it is called by. */
const worthOf = ({ sureness, called }: Hit<unknown>): number => sureness * (called ? 1 : 0.75);

function matchOf<E extends Entry>(
  { entry, phrases }: Indexed<E>,
  hits: readonly (Hit<E> | undefined)[],
  weights: readonly number[],
): WordMatch<E> {
  let [covered, worth, score, count, called, sure] = [0, 0, 0, 0, 0, 0];
  hits.forEach((hit, at) => {
    if (!hit) return;
    covered += itemAt(weights, at) * hit.sureness;
    worth += itemAt(weights, at) * worthOf(hit);
    score += hit.score;
    count++;
    called += Number(hit.called);
    sure += Number(hit.sureness === 1);
  });
  let [said, isMentioned] = [0, false];
  for (const { stems, isName } of called > 0 ? phrases : []) {
    const places = stems.map((stem) => hits.findIndex((hit) => hit?.stems.includes(stem)));
    if (places.includes(-1)) continue;
    const share =
      sum([...new Set(places)], (at) => itemAt(weights, at) * (hits[at]?.sureness ?? 0)) * (isName ? 1 : 0.85);
    if (share > said) [said, isMentioned] = [share, isName && places.every((at) => hits[at]?.sureness === 1)];
  }
  // A question that names a particular rule and a general one is about the particular one.
  const mention = isMentioned ? (entry.kind === 'CORE_RULE' ? 0.06 : 0.14) : 0;
  const isWhole = count === weights.length;
  return {
    entry,
    reason: said > 0.5 || called === weights.length ? 'PLAYERS_WORDS' : isWhole ? 'TEXT' : 'SOME_WORDS',
    closeness: 0.52 * worth + 0.22 * said + mention + (0.11 * score) / (score + 10 * weights.length),
    covered,
    said,
    isMentioned,
    wordForWord: sure === weights.length,
    isCalled: called > 0,
    found: () => new Set(hits.flatMap((hit) => hit?.stems ?? [])),
  };
}

import { distance } from 'fastest-levenshtein';
import { didYouMean, quoted, Refusal, type RefusalCode } from './refusal';

const SPELLINGS: readonly (readonly [RegExp, string])[] = [
  [/(?<=..)our/g, 'or'],
  [/(?<=..[bt])re(?=s?$)/, 'er'],
  [/(?<=..)is(?=e[ds]?$|er|ation|ing)/, 'iz'],
  [/(?<=..)ence/, 'ense'],
  [/(?<=..)ies$/, 'y'],
  [/(?<=x|ch|sh|ss)es$/, ''],
  [/(?<=.[^s])s$/, ''],
];

const ANY_SPELLING = new RegExp(SPELLINGS.map(([{ source }]) => source).join('|'));

function foldWord(word: string): string {
  if (!ANY_SPELLING.test(word)) return word;
  return SPELLINGS.reduce((folded, [pattern, plain]) => folded.replace(pattern, plain), word);
}

/** The words of a name or text, without case, accents, punctuation, plurals or British spellings. */
export function foldedWords(text: string): string[] {
  const spelt = text.normalize('NFKD');
  // Full-width letters and ligatures are spelt out, but not signs that stand for a whole phrase: text would balloon.
  const plain = (spelt.length > 3 * text.length ? text : spelt)
    .replace(/\p{M}|['’]/gu, '')
    .toLowerCase()
    .replaceAll('&', ' and ');
  return (plain.match(/[\p{L}\p{N}]+/gu) ?? []).map(foldWord);
}

/** What is left of a name when the ways of writing it are taken away: `Tooth & Claws` and `tooth-and-claw` fold alike. */
export function fold(name: string): string {
  return foldedWords(name).join('');
}

/** Folded again once its words are joined, so that names which differ only in their spaces come out the same. */
export function squeezed(name: string): string {
  return fold(fold(name));
}

/** `resolveAttack` as `resolve-attack`. */
export function kebabCase(name: string): string {
  return name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
}

export function capitalised(words: string): string {
  return words.charAt(0).toUpperCase() + words.slice(1);
}

const MOST_SUGGESTIONS = 3;

/** Things found by name however the name is written. A typo finds nothing, and has near misses. */
export class Names<T> {
  private readonly exact = new Map<string, T>();
  private readonly folded = new Map<string, T>();

  /** `namesOf` gives the proper name first. */
  constructor(
    readonly all: readonly T[],
    private readonly namesOf: (thing: T) => readonly [string, ...string[]],
  ) {
    for (const thing of all) {
      for (const name of namesOf(thing)) {
        this.exact.set(name, thing);
        // Folding works on words, so a name typed without its spaces needs an entry of its own.
        for (const key of [fold(name), fold(name.replace(/[^\p{L}\p{N}&]/gu, ''))]) {
          if ((this.folded.get(key) ?? thing) !== thing) throw new Error(`Two things are called ${name}`);
          this.folded.set(key, thing);
        }
      }
    }
  }

  find(name: string): T | undefined {
    return this.exact.get(name) ?? this.folded.get(fold(name));
  }

  nearMisses(name: string): T[] {
    const wanted = fold(name);
    const reach = Math.max(wanted.length < 5 ? 1 : 2, Math.floor(wanted.length / 4));
    const overlaps = (key: string): boolean =>
      Math.min(key.length, wanted.length) >= 4 && (key.includes(wanted) || wanted.includes(key));
    const edits = (key: string): number =>
      Math.abs(key.length - wanted.length) > reach ? Infinity : distance(key, wanted);
    const near = [...this.folded]
      .map(([key, thing]) => ({ thing, gap: Math.min(edits(key), overlaps(key) ? reach + 0.5 : Infinity) }))
      .filter(({ gap }) => gap < reach + 1)
      .sort((a, b) => a.gap - b.gap);
    return [...new Set(near.map(({ thing }) => thing))].slice(0, MOST_SUGGESTIONS);
  }

  /** The refusal for a name that `find` does not know. `accepted` says where the right names are to be had. */
  unknown(name: string, path: string, accepted?: string, code: RefusalCode = 'BAD_USER_INPUT'): Refusal {
    const proper = (thing: T): string => this.namesOf(thing)[0];
    const suggestions = this.nearMisses(name).map(proper);
    const listed = accepted ?? (this.all.map(proper).join(', ') || 'nothing here');
    return new Refusal(code, `${quoted(name)} is not known.${didYouMean(suggestions)} Accepted: ${listed}`, {
      path,
      suggestions,
    });
  }

  get(name: string, path: string, accepted?: string): T {
    const thing = this.find(name);
    if (thing === undefined) throw this.unknown(name, path, accepted);
    return thing;
  }
}

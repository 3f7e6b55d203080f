import { fold } from '../../core/names';

export interface Word {
  /** Without case, accents, plural or British spelling. */
  readonly folded: string;
  /** What `failed`, `failing` and `fails` share. */
  readonly stem: string;
  readonly start: number;
  readonly end: number;
}

function stemOf(folded: string): string {
  return folded
    .replace(/(?<=[aeiouy].|^..[aeiouy])(ing|ed)$|(?<=[aeiouy].{2,})(ing|ed)$|(?<=...)e$/, '')
    .replace(/(?<=..)(\D)\1$/, '$1');
}

/** `re-roll` and `re roll` are the one word `reroll`. */
export function wordsIn(text: string): Word[] {
  return [...text.matchAll(/(?:\bre[- ])?[\p{L}\p{N}][\p{L}\p{M}\p{N}'’]*/giu)].map(({ 0: written, index }) => {
    const folded = fold(written);
    return { folded, stem: stemOf(folded), start: index, end: index + written.length };
  });
}

export const stemsIn = (text: string): string[] => wordsIn(text).map(({ stem }) => stem);

const FILLER = new Set(
  stemsIn(
    `a an the of to in on at by for from with and or is are be it its this that do does did can could i my me we you
     your they their them how what which when who why where if as have has get gets let lets rule work mean happen about`,
  ),
);

/** The words of a query that say something. */
export function tellingWords(text: string): Word[] {
  return wordsIn(text).filter(({ stem }) => !FILLER.has(stem));
}

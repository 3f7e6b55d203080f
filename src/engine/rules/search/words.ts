import { stem as porterStem } from 'porter2';
import { remembered } from '../../core/lists';
import { fold } from '../../core/names';

export interface Word {
  /** The word without case, accents, plural or British spelling. */
  readonly folded: string;
  /** What `failed`, `failing` and `fails` share. */
  readonly stem: string;
  readonly start: number;
  readonly end: number;
}

export type Forms = Pick<Word, 'folded' | 'stem'>;

/** In capitals, `AT` is short for anti-tank, and no filler. */
const ANTI = 'anti';

function formsOf(written: string): Forms {
  const folded = fold(written);
  return { folded, stem: written === 'AT' ? ANTI : porterStem(folded) };
}

/** `re-roll` and `re roll` are the one word `reroll`. Pass the same `known` for many texts, to stem each word once. */
export function wordsIn(text: string, known = new Map<string, Forms>()): Word[] {
  return [...text.matchAll(/(?:\bre[- ])?[\p{L}\p{N}][\p{L}\p{M}\p{N}'’]*/giu)].map(({ 0: written, index }) => {
    const { folded, stem } = remembered(known, written, formsOf);
    return { folded, stem, start: index, end: index + written.length };
  });
}

export const stemsIn = (text: string): string[] => wordsIn(text).map(({ stem }) => stem);

const FILLER = new Set(
  wordsIn(
    `a an the of to in on at by for from with and or is are am was be been it its this that these there do does did can
     could may must should will would i im my me we you your they their them he his how what whats which when who why where
     if as have has had get gets got let lets rule work works mean happen about need go goes going after into than then
     so much many any still also just please explain tell vs versus use using allowed able take not no dont cant doesnt`,
  ).map(({ folded }) => folded),
);

/** Whether a word says something, rather than only joining the others up. */
export const isTelling = ({ folded, stem }: Word): boolean => stem === ANTI || !FILLER.has(folded);

import { remembered } from '../../core/lists';
import type { Entry } from '../entry';
import type { FoundReason, Match } from './match';
import { type Word, wordsIn } from './words';

export const HIGHLIGHTED = {
  NAME: 'The name.',
  ALIAS: "The match's `alias`.",
  TEXT: 'The text.',
} as const;

export interface Highlight {
  readonly field: keyof typeof HIGHLIGHTED;
  readonly start: number;
  readonly end: number;
}

/** Only entries' own names and texts are kept here, never a caller's. */
const wordsOfTexts = new Map<string, Word[]>();

/** `found` holds the stems that the search's words matched, wherever they stand. */
export function highlightsOf(
  { entry, alias, stems, letters }: Match<Entry, FoundReason>,
  found?: ReadonlySet<string>,
): Highlight[] {
  const lit = (field: Highlight['field'], text: string, wanted?: ReadonlySet<string>): Highlight[] =>
    wanted
      ? remembered(wordsOfTexts, text, wordsIn)
          .filter(({ stem }) => wanted.has(stem))
          .map(({ start, end }) => ({ field, start, end }))
      : [];
  const [field, name] = alias === undefined ? (['NAME', entry.name] as const) : (['ALIAS', alias] as const);
  const last = letters && [...name.matchAll(/[\p{L}\p{N}]/gu)][letters - 1];
  const inName = letters
    ? [{ field, start: 0, end: last ? last.index + 1 : name.length }]
    : lit(field, name, stems ?? found);
  return [...inName, ...lit('TEXT', entry.text, found)];
}

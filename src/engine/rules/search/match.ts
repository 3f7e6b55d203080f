import type { Entry } from '../entry';

/** The reasons of `searchRules`, best first. */
export const MATCH_REASONS = {
  NAME: 'The search is its name or id, however spelt, with or without a value.',
  ALIAS: 'The search is one of its aliases.',
  PREFIX: 'Its name or an alias begins with the search, or has words that do.',
  TYPO: 'The search is a slip or two away from its name or an alias.',
  PLAYERS_WORDS: 'The search is what players call the thing.',
  TEXT: 'Its text has every word of the search, or a word that means the same.',
  SOME_WORDS: 'It answers to only some of the words of the search.',
} as const;

export const FOUND_REASONS = {
  ...MATCH_REASONS,
  WORD_FORM: 'The search is another form of its name or an alias: `pinning` for Pins.',
  INITIALS: 'The search is the initials of its name or an alias: `TF`, `BPC`.',
  MENTIONED: 'Its name or an alias stands among the words of the search.',
} as const;

export type MatchReason = keyof typeof MATCH_REASONS;
export type FoundReason = keyof typeof FOUND_REASONS;

export interface Match<E extends Entry, Reason extends FoundReason = MatchReason> {
  readonly entry: E;
  readonly reason: Reason;
  /** From 0 to under 1, among matches of the same rank. */
  readonly closeness: number;
  /** Set where it was an alias that matched. */
  readonly alias?: string;
  /** The words of the name or alias to light up, by their stems. */
  readonly stems?: ReadonlySet<string>;
  /** Or else this many letters from its start. */
  readonly letters?: number;
}

import type { SpecialRule } from '../special-rule';

/** Best first. */
export const MATCH_REASONS = {
  NAME: 'The search is its name or id, however spelt, with or without a value.',
  ALIAS: 'The search is one of its aliases.',
  PREFIX: 'Its name or an alias begins with the search, or has words that do.',
  TYPO: 'The search is a slip or two away from its name or an alias.',
  PLAYERS_WORDS: 'The search is what players call the thing.',
  TEXT: 'Its text has every word of the search, or a word that means the same.',
  SOME_WORDS: 'It answers to only some of the words of the search.',
} as const;

export type MatchReason = keyof typeof MATCH_REASONS;

export interface Match {
  readonly rule: SpecialRule;
  readonly reason: MatchReason;
  /** From 0 to under 1, among matches with the same reason. */
  readonly closeness: number;
  /** Every word of the search was found as it was spelt. */
  readonly wordForWord?: boolean;
  /** Where it was an alias that matched. */
  readonly alias?: string;
  /** The words to light up, by their stems. */
  readonly stems?: ReadonlySet<string>;
  /** Or else this many letters from the start of the name or alias. */
  readonly letters?: number;
}

const RANKED = Object.keys(MATCH_REASONS).reverse();

export function scoreOf({ reason, closeness }: Match): number {
  return Math.round((RANKED.indexOf(reason) + closeness) * 1e4) / 1e4;
}

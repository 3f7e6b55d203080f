import type { Explains } from './entry';
import type { GameId } from './game-id';
import type { KeywordValue } from './values';

export const PLACES = {
  UNIT: "Named in a unit's `rules`.",
  WEAPON: "Named in a weapon's `rules`.",
  EFFECT: "Named in a unit's `effects` while it is working on that unit.",
  FACTION: "Named as a unit's `faction`.",
  SITUATION: 'Never named: it applies when the rest of the request calls for it.',
} as const;

export type Place = keyof typeof PLACES;

export interface Example {
  readonly query: string;
  readonly arguments: object;
}

/** A special rule as a reader meets it. */
export interface SpecialRule {
  readonly id: string;
  readonly game: GameId;
  readonly name: string;
  readonly aliases: readonly string[];
  /** Players' words for the thing. They help search to find it, are not names for it, and are never shown. */
  readonly searchTerms: readonly string[];
  readonly text: string;
  readonly belongsOn: readonly Place[];
  readonly value?: KeywordValue;
  /** Names of rules of the same game. The rulebook makes the relation run both ways. */
  readonly related: readonly string[];
  readonly source: { readonly title: string; readonly page?: number };
  /** Where another edition or book uses the name differently. */
  readonly editionNote?: string;
  /** Set where Umpire knows the rule and cannot apply it: says why. Every ruling on a unit that has it warns so. */
  readonly notEnforced?: string;
  /** The first release did not know it, so a stored request may name it in any place or form and expect it to be ignored. */
  readonly addedLater?: boolean;
  /** What it explains besides whatever bears its name or is credited to it. */
  readonly explains?: Explains;
  readonly example?: Example;
}

/** An input as a caller writes it, free to leave out whatever has a default. For examples and cards. */
export type Written<T> = T extends readonly (infer Item)[]
  ? readonly Written<Item>[]
  : T extends object
    ? { readonly [K in keyof T]?: Written<T[K]> }
    : T;

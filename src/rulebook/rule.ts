import { type GameId, slugOf } from './game-id';
import type { Hooks, Points, Role } from './hooks';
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
  readonly example?: Example;
}

/** A special rule and what it does. `P` lists the points that its game's procedures offer. */
export interface Rule<P extends Points<P>> extends SpecialRule, Readonly<Partial<Record<Role, Hooks<P>>>> {
  /** Whoever has this rule has these too. */
  readonly grants?: readonly Rule<P>[];
}

type Optional = 'aliases' | 'searchTerms' | 'related' | 'source';

export type RuleEntry<P extends Points<P>> = Omit<Rule<P>, 'id' | 'game' | Optional> & Partial<Pick<Rule<P>, Optional>>;

/** Makes a game's `rule` function. `title` is the source of every rule that names no other. */
export function rulesOf<P extends Points<P>>(game: GameId, title: string): (entry: RuleEntry<P>) => Rule<P> {
  return (entry) => ({
    id: `${slugOf(game)}/${slugOf(entry.name)}`,
    game,
    aliases: [],
    searchTerms: [],
    related: [],
    source: { title },
    ...entry,
  });
}

/** An input as a caller writes it, free to leave out whatever has a default. For examples and cards. */
export type Written<T> = T extends readonly (infer Item)[]
  ? readonly Written<Item>[]
  : T extends object
    ? { readonly [K in keyof T]?: Written<T[K]> }
    : T;

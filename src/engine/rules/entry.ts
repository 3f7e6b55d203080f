import type { Convention } from './convention';
import { type GameId, slugOf } from './game-id';

/** Where two entries match a search equally well, they come in this order. */
export const ENTRY_KINDS = {
  SPECIAL_RULE: 'A named rule, as `specialRules` lists it.',
  CORE_RULE: 'An order, step, test, modifier, state or kind of terrain.',
  WEAPON: "A row of the game's weapon table.",
  UNIT: 'A unit card.',
  CONVENTION: 'A question that the known rules leave open.',
} as const;

export type EntryKind = keyof typeof ENTRY_KINDS;

export const CERTAINTIES = {
  STATED: 'All that it gives as fact was seen in a source for this game and edition.',
  BORROWED: 'Some of it was seen only for another edition, or for the game that this one builds on.',
  ASSUMED: "Some of it is Umpire's own reading, where no source was found.",
} as const;

export type Certainty = keyof typeof CERTAINTIES;

/** Enough to label a "why?" and to look the entry up. */
export interface EntryReference {
  readonly id: string;
  readonly kind: EntryKind;
  readonly name: string;
}

/** Anything that a player might look up. */
export interface Entry extends EntryReference {
  readonly game: GameId;
  readonly aliases: readonly string[];
  /** Players' words for the thing. They help search to find it, and are never shown. */
  readonly searchTerms: readonly string[];
  readonly text: string;
}

/** What an entry explains. A key or a code may be kept to one topic: `MELEE:to-damage`, `army:TOO_MANY`. */
export interface Explains {
  /**
   * The kinds of request of which it explains whatever no other entry does: a kind of attack or move, an action's field,
   * an order or reaction as `legalActions` names it, or, behind those, `attack`, `action`, `movement`, `sight`, `army` or `play`.
   */
  readonly topics?: readonly string[];
  /** The keys of rolls, choices and notes. */
  readonly steps?: readonly string[];
  /** The reasons that modifiers give, or the words with which those begin. */
  readonly modifiers?: readonly string[];
  /** The codes of objections that name no special rule. */
  readonly objections?: readonly string[];
  /** The keys of a whole game's prompts. */
  readonly prompts?: readonly string[];
}

/** A rule that holds for everybody. Write it beside the code that enforces it, with that code's constants in its text. */
export interface CoreRule extends Entry {
  readonly source: { readonly title: string; readonly page?: number };
  readonly certainty: Certainty;
  /** The open questions that bear on it. Its text gives their defaults. */
  readonly conventions: readonly Convention[];
  readonly explains: Explains;
}

type Written = Pick<CoreRule, 'name' | 'text' | 'certainty'> & Partial<Omit<CoreRule, 'id' | 'kind' | 'game'>>;

/** `konflikt-47/core-rule/pins`. A special rule's id has no middle part. */
export function entryId(game: GameId, kind: EntryKind, name: string): string {
  return [game, kind, name].map(slugOf).join('/');
}

/** Makes a game's `coreRule` function. `title` is the source of every entry that names no other. */
export function coreRulesOf(game: GameId, title: string): (written: Written) => CoreRule {
  return (written) => ({
    id: entryId(game, 'CORE_RULE', written.name),
    kind: 'CORE_RULE',
    game,
    aliases: [],
    searchTerms: [],
    source: { title },
    conventions: [],
    explains: {},
    ...written,
  });
}

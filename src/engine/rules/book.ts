import type { Names } from '../core/names';
import type { Convention } from './convention';
import type { CoreRule } from './entry';
import type { Explanations } from './explanations';
import type { GameId } from './game-id';
import type { OpenHook } from './house-rules';
import type { Keyword } from './keywords';
import type { SpecialRule } from './special-rule';

/** A game's rules and conventions, as seen from outside the game. */
export interface Book {
  readonly game: GameId;
  readonly rulesVersion: string;
  readonly cmPerInch: number;
  readonly rules: readonly SpecialRule[];
  readonly coreRules: readonly CoreRule[];
  readonly explanations: Explanations;
  /** The hook points at which a house rule can have a say. */
  readonly openHooks: Names<OpenHook>;
  readonly conventions: Names<Convention>;
  /** By id, name or alias, with or without a value. A typo is never guessed. */
  read(keyword: string): Keyword<SpecialRule> | undefined;
  nearMisses(keyword: string): SpecialRule[];
  relatedTo(rule: SpecialRule): SpecialRule[];
}

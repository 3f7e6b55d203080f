import { type GameId, slugOf } from './game-id';
import type { Hooks, Points, Role, RoleKey } from './hooks';
import type { AnyRow, Row } from './rows';
import type { SpecialRule } from './special-rule';

type HooksByRole<P extends Points<P>> = { readonly [R in Role as RoleKey<R>]?: Hooks<P, R> };

/** A special rule and what it does. `P` lists the hook points that its game's procedures offer. */
export interface Rule<P extends Points<P>> extends SpecialRule, HooksByRole<P> {
  /** Whoever has this rule has these too. */
  readonly grants?: readonly SpecialRule[];
  /** What the rule does as rows of data, the same as a caller's house rule has. The rest takes a hook. */
  readonly effects?: readonly Row<P>[];
}

/** A rule that is nothing but rows, as a house rule is. */
export interface RuleOfRows extends SpecialRule {
  readonly effects: readonly AnyRow[];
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

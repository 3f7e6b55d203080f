import { LRUCache } from 'lru-cache';
import { Names } from '../core/names';
import type { Book } from './book';
import type { Convention } from './convention';
import type { CoreRule } from './entry';
import { Explanations } from './explanations';
import type { GameId } from './game-id';
import { type Hook, type HookTable, type Points, type Role, type RoleKey, ROLES } from './hooks';
import { type OpenHook, openHooksOf } from './house-rules';
import { type Keyword, type Keywords, nameIn, readKeyword, RuleInstance } from './keywords';
import { type AnyRow, answerOfRow } from './rows';
import type { Rule, RuleOfRows } from './rule';
import type { SpecialRule } from './special-rule';
import { rulesVersionOf } from './version';

/** The hooks of every rule that has any at one point, in one role. */
export interface Listeners<Context, Answer> {
  readonly role: RoleKey<Role>;
  readonly hooks: ReadonlyMap<SpecialRule, readonly Hook<Context, Answer>[]>;
  /** In the role `always`, the rules that are asked whoever is involved. */
  readonly standing: Keywords;
}

const ROLE_ORDER: readonly Role[] = ['unit', 'attacker', 'weapon', 'target', 'nearby', 'always'];

export interface Contents<P extends Points<P>> {
  readonly game: GameId;
  /** In the order in which their hooks are heard. */
  readonly rules: readonly (Rule<P> | RuleOfRows)[];
  readonly coreRules?: readonly CoreRule[];
  readonly conventions: readonly Convention[];
  readonly hooks: HookTable<P>;
  /** Where the game prints a factor of its own. */
  readonly cmPerInch?: number;
}

/** A game's rules, found by name and by the hook points at which they have a say. */
export class RuleIndex<P extends Points<P>> implements Book {
  readonly game: GameId;
  readonly rulesVersion: string;
  readonly cmPerInch: number;
  readonly rules: readonly SpecialRule[];
  readonly coreRules: readonly CoreRule[];
  readonly explanations: Explanations;
  readonly conventions: Names<Convention>;
  readonly hooks: HookTable<P>;
  readonly openHooks: Names<OpenHook>;
  readonly names: Names<SpecialRule>;
  private readonly own: Contents<P>['rules'];
  private readonly byId: ReadonlyMap<string, SpecialRule>;
  private readonly places: ReadonlyMap<SpecialRule, number>;
  private readonly listeners: { [K in keyof P]?: readonly Listeners<P[K]['context'], P[K]['answer']>[] } = {};
  private readonly granted: ReadonlyMap<SpecialRule, readonly SpecialRule[] | undefined>;
  private readonly lastRead = new LRUCache<string, Keyword<SpecialRule>>({
    maxSize: 50_000,
    sizeCalculation: (_, written) => 20 + written.length,
  });

  /** An index of house rules shares all but its rules with the game's own, which is `base`. */
  constructor({ game, rules, coreRules = [], conventions, hooks, cmPerInch = 2.54 }: Contents<P>, base?: Book) {
    this.game = game;
    this.rulesVersion = rulesVersionOf(game);
    this.cmPerInch = cmPerInch;
    this.rules = this.own = rules;
    this.coreRules = base?.coreRules ?? coreRules;
    this.explanations = base?.explanations ?? new Explanations(coreRules, rules);
    this.hooks = hooks;
    this.openHooks = base?.openHooks ?? new Names(openHooksOf(hooks), ({ key }) => [key]);
    this.conventions = base?.conventions ?? new Names(conventions, ({ key }) => [key]);
    this.names = new Names(rules, ({ name, aliases }) => [name, ...aliases]);
    this.byId = new Map(rules.map((rule) => [rule.id, rule]));
    this.granted = new Map(rules.map((rule) => [rule, 'grants' in rule ? rule.grants : undefined]));
    this.places = new Map(rules.map((rule, place) => [rule, place]));
  }

  read(keyword: string): Keyword<SpecialRule> | undefined {
    let found = this.lastRead.get(keyword);
    if (found) return found;
    const rule = this.byId.get(keyword.trim().toLowerCase());
    found = rule ? { rule } : readKeyword(this.names, keyword);
    // A copy, since a text that was cut from a request would keep the whole request alive.
    if (found) this.lastRead.set(structuredClone(keyword), found);
    return found;
  }

  /** Keywords as they were written, less those for these rules, however they were spelt. */
  without(written: readonly string[], lost: readonly SpecialRule[]): string[] {
    return written.filter((keyword) => !lost.some((rule) => rule === this.read(keyword)?.rule));
  }

  nearMisses(keyword: string): SpecialRule[] {
    return this.names.nearMisses(nameIn(keyword));
  }

  relatedTo(rule: SpecialRule): SpecialRule[] {
    return this.rules.filter((other) => rule.related.includes(other.name) || other.related.includes(rule.name));
  }

  placeOf(rule: SpecialRule): number {
    return this.places.get(rule) ?? this.rules.length;
  }

  grantedBy(rule: SpecialRule): readonly SpecialRule[] {
    return this.granted.get(rule) ?? [];
  }

  /** Whoever has a hook or a row at a point, role by role. */
  listenersAt<K extends keyof P>(key: K): readonly Listeners<P[K]['context'], P[K]['answer']>[] {
    return (this.listeners[key] ??= ROLE_ORDER.flatMap((role) => {
      const hooks = new Map(
        this.own.map((rule) => [rule, this.hooksOf(rule, key, role)] as const).filter(([, own]) => own.length > 0),
      );
      const standing = role === 'always' ? [...hooks.keys()].map((rule) => new RuleInstance(rule)) : [];
      return hooks.size > 0 ? [{ role: ROLES[role], hooks, standing }] : [];
    }));
  }

  private hooksOf<K extends keyof P>(
    rule: Rule<P> | RuleOfRows,
    key: K,
    role: Role,
  ): Hook<P[K]['context'], P[K]['answer']>[] {
    const coded: Partial<Omit<Rule<P>, 'effects'>> = rule;
    const written: { readonly [Key in keyof P]?: Hook<P[Key]['context'], P[Key]['answer']> } | undefined =
      coded[ROLES[role]];
    const rows: readonly AnyRow[] = rule.effects ?? [];
    const hooks = rows
      .filter((row) => row.hook === key && row.role === role)
      .map((row): Hook<P[K]['context'], P[K]['answer']> => {
        return (context, { keyword }) => answerOfRow(row, this.hooks[key], context, keyword);
      });
    const hook = written?.[key];
    return hook ? [hook, ...hooks] : hooks;
  }
}

import { remembered } from '../core/lists';
import { Names } from '../core/names';
import type { Work } from '../core/work';
import type { Convention } from './convention';
import type { GameId } from './game-id';
import { type Combining, type Points, type Role, ROLES } from './hooks';
import { Held, type Keyword, nameIn, readKeyword } from './keywords';
import type { Ledger, Options } from './ledger';
import { Referee } from './referee';
import type { Rule, SpecialRule } from './rule';
import { rulesVersionOf } from './version';

/** A game's rules and conventions, as seen from outside the game. */
export interface Book<L extends Ledger = Ledger> {
  readonly game: GameId;
  readonly rulesVersion: string;
  readonly cmPerInch: number;
  readonly rules: readonly SpecialRule[];
  readonly conventions: Names<Convention>;
  /** By id, name or alias, with or without a value. A typo is never guessed. */
  read(keyword: string): Keyword<SpecialRule> | undefined;
  nearMisses(keyword: string): SpecialRule[];
  relatedTo(rule: SpecialRule): SpecialRule[];
  /** Begins one answer. */
  open(options: Options, work: Work): L;
}

export interface Contents<P extends Points<P>> {
  readonly game: GameId;
  /** In the order in which their hooks are heard. */
  readonly rules: readonly Rule<P>[];
  readonly conventions: readonly Convention[];
  readonly combining: Combining<P>;
  /** Where the game prints a factor of its own. */
  readonly cmPerInch?: number;
}

export class Rulebook<P extends Points<P>> implements Book<Referee<P>> {
  readonly game: GameId;
  readonly rulesVersion: string;
  readonly cmPerInch: number;
  readonly rules: readonly Rule<P>[];
  readonly conventions: Names<Convention>;
  readonly combining: Combining<P>;
  readonly names: Names<Rule<P>>;
  private readonly byId: ReadonlyMap<string, Rule<P>>;
  private readonly places: ReadonlyMap<SpecialRule, number>;
  private readonly roles = new Map<keyof P, readonly Role[]>();
  private readonly standing = new Map<keyof P, readonly Held<Rule<P>>[]>();

  constructor({ game, rules, conventions, combining, cmPerInch = 2.54 }: Contents<P>) {
    this.game = game;
    this.rulesVersion = rulesVersionOf(game);
    this.cmPerInch = cmPerInch;
    this.rules = rules;
    this.combining = combining;
    this.conventions = new Names(conventions, ({ key }) => [key]);
    this.names = new Names(rules, ({ name, aliases }) => [name, ...aliases]);
    this.byId = new Map(rules.map((rule) => [rule.id, rule]));
    this.places = new Map(rules.map((rule, place) => [rule, place]));
  }

  read(keyword: string): Keyword<Rule<P>> | undefined {
    const rule = this.byId.get(keyword.trim().toLowerCase());
    return rule ? { rule } : readKeyword(this.names, keyword);
  }

  /** Keywords as they were written, less those for these rules, however they were spelt. */
  without(written: readonly string[], lost: readonly SpecialRule[]): string[] {
    return written.filter((keyword) => !lost.some((rule) => rule === this.read(keyword)?.rule));
  }

  nearMisses(keyword: string): Rule<P>[] {
    return this.names.nearMisses(nameIn(keyword));
  }

  relatedTo(rule: SpecialRule): SpecialRule[] {
    return this.rules.filter((other) => rule.related.includes(other.name) || other.related.includes(rule.name));
  }

  placeOf(rule: SpecialRule): number {
    return this.places.get(rule) ?? this.rules.length;
  }

  /** The roles in which any rule has a hook at a point. */
  rolesAt(point: keyof P): readonly Role[] {
    return remembered(this.roles, point, () => ROLES.filter((role) => this.rules.some((rule) => rule[role]?.[point])));
  }

  /** The rules that have a say at a point whoever is involved. */
  alwaysAt(point: keyof P): readonly Held<Rule<P>>[] {
    return remembered(this.standing, point, () =>
      this.rules.filter((rule) => rule.always?.[point]).map((rule) => new Held(rule)),
    );
  }

  open(options: Options, work: Work): Referee<P> {
    return new Referee(this, options, work);
  }
}

import { isDeepStrictEqual } from 'node:util';
import { sum } from '../core/lists';
import { fold, Names } from '../core/names';
import { badInput, quoted, Refusal } from '../core/refusal';
import type { Work } from '../core/work';
import type { Modifier } from '../dice';
import { type Convention, type ConventionInForce, inForce } from './convention';
import type { SpecialRule } from './special-rule';
import type { Book } from './book';
import type { GivenHouseRule } from './house-rules';
import type { Objection } from './objections';

const WORK_A_DRY_RUN = 1000;
const WORK_AN_OBJECTION = 1000;

export interface Options {
  readonly conventions?: readonly { readonly key: string; readonly choice: string }[];
  readonly strict?: boolean;
  readonly ignoreUnknownRules?: boolean;
  readonly lengthUnit?: 'INCH' | 'CM';
  readonly expectRulesVersion?: string;
  readonly estimateOdds?: boolean;
  readonly houseRules?: readonly GivenHouseRule[];
  readonly modifiers?: readonly OwnModifier[];
}

/** A caller's modifier, for a rule that Umpire does not know. */
export interface OwnModifier {
  readonly step: string;
  readonly value: number;
  readonly reason: string;
  readonly roller?: string;
  readonly weapon?: string;
}

export interface Verdict {
  readonly legal: boolean;
  readonly objections: readonly Objection[];
  readonly rulesApplied: readonly SpecialRule[];
  readonly conventions: readonly ConventionInForce[];
  readonly warnings: readonly string[];
  /** Asking for its odds may add a warning, so its warnings are read last. */
  readonly mayEstimate?: boolean;
  readonly rulesVersion: string;
}

/** A modifier before it is known whom it helps. A hook's answer serves as one, and its rule's name as the reason. */
export type Bonus =
  | { readonly value: number; readonly reason: string; readonly rule?: SpecialRule }
  | { readonly value: number; readonly reason?: undefined; readonly rule: SpecialRule };

export interface Modified {
  readonly total: number;
  readonly modifiers: readonly Modifier[];
}

/** The record of one answer: what it leaned on, what shaped it and what stands against it. */
export class RulingLog {
  /** The caller's lengths in one inch. Games work in inches throughout. */
  readonly perInch: number;
  /** What is being judged, the most particular first. It decides which entry explains a step or an objection. */
  topics: readonly string[] = [];
  private objections: Objection[] = [];
  private readonly applied = new Set<SpecialRule>();
  private readonly leanedOn = new Set<Convention>();
  private readonly warnings = new Set<string>();
  private readonly chosen = new Map<Convention, string>();
  private readonly modifiable = new Set<string>();
  private readonly unused: Set<OwnModifier>;
  private closed = false;

  constructor(
    readonly book: Book,
    readonly options: Options,
    public work: Work,
  ) {
    const { expectRulesVersion: expected = book.rulesVersion, conventions = [] } = options;
    if (expected !== book.rulesVersion) {
      const reason = `the rules are at version ${book.rulesVersion}, not ${quoted(expected)}`;
      throw new Refusal('RULES_CHANGED', reason, { path: 'options.expectRulesVersion' });
    }
    this.perInch = options.lengthUnit === 'CM' ? book.cmPerInch : 1;
    this.unused = new Set(options.modifiers);
    conventions.forEach(({ key, choice }, index) => {
      const path = `options.conventions.${index}`;
      const convention = book.conventions.get(key, `${path}.key`);
      const name = new Names(Object.keys(convention.choices), (each) => [each]).get(choice, `${path}.choice`);
      if ((this.chosen.get(convention) ?? name) !== name)
        throw badInput(path, `${convention.key} may be chosen only once`);
      this.chosen.set(convention, name);
    });
  }

  /** The choice in force. The answer will list the convention, and `strict` will insist on the caller's word. */
  readonly choose = <T>(convention: Convention<T>): T => {
    this.mustBeOpen();
    this.leanedOn.add(convention);
    const choice = convention.choices[inForce(convention, this.chosen.get(convention)).choice];
    if (choice === undefined) throw new Error(`No choice of ${convention.key} may stand for undefined`);
    return choice;
  };

  /** As `choose`, but leans on the convention only if its choices would make a difference to what `read` gives. */
  readonly chooseIfItMatters = <T, R>(convention: Convention<T>, read: (choice: T) => R): R => {
    const choices = Object.values(convention.choices);
    const results = choices.map(read);
    const same = results.every((result) => result === results[0] || isDeepStrictEqual(result, results[0]));
    const [choice] = choices;
    return read(same && choice !== undefined ? choice : this.choose(convention));
  };

  /** A distance in inches, written in the caller's unit. */
  readonly length = (inches: number): string =>
    `${Math.round(inches * this.perInch * 100) / 100}${this.perInch === 1 ? '"' : ' cm'}`;

  /** Hooks are credited by the machinery; this is for a rule that owns the action. */
  cite(rule: SpecialRule): void {
    this.mustBeOpen();
    this.applied.add(rule);
  }

  readonly warn = (warning: string): void => {
    this.mustBeOpen();
    this.warnings.add(warning);
  };

  turnTo(topic: string): void {
    this.topics = [topic, ...this.topics];
  }

  object(raised: Objection): void {
    this.mustBeOpen();
    const objection = this.book.explanations.explained(raised, this.topics);
    if (objection.rule) this.cite(objection.rule);
    this.work.charge(WORK_AN_OBJECTION);
    const isSame = (other: Objection): boolean =>
      other.path === objection.path && other.message === objection.message && isDeepStrictEqual(other, objection);
    if (!this.objections.some(isSame)) this.objections.push(objection);
  }

  get legal(): boolean {
    return this.objections.length === 0;
  }

  get raised(): readonly Objection[] {
    return this.objections;
  }

  /** Objections raised inside `weigh` are handed back, and do not count against the whole answer. */
  dryRun<T>(weigh: () => T): { readonly value: T; readonly objections: readonly Objection[] } {
    this.work.charge(WORK_A_DRY_RUN);
    const { objections: outer, topics } = this;
    const objections: Objection[] = (this.objections = []);
    try {
      return { value: weigh(), objections };
    } finally {
      this.objections = outer;
      this.topics = topics;
    }
  }

  /** A step's modifiers, the caller's own included. `plusHelps` is false where the game adds to the score needed. */
  modified(
    { key, roller, weapon }: { readonly key: string; readonly roller: string; readonly weapon?: string },
    bonuses: readonly (Bonus | false | undefined)[],
    plusHelps = true,
  ): Modified {
    this.modifiable.add(key);
    const own = (this.options.modifiers ?? []).filter(
      (modifier) =>
        modifier.step === key &&
        (modifier.roller ?? roller) === roller &&
        (modifier.weapon === undefined || fold(modifier.weapon) === fold(weapon ?? '')),
    );
    for (const modifier of own) this.unused.delete(modifier);
    const modifiers: Modifier[] = [];
    const listed: readonly (Bonus | false | undefined)[] = [...bonuses, ...own];
    for (const bonus of listed) {
      if (!bonus || bonus.value === 0) continue;
      const reason = bonus.reason === undefined ? bonus.rule.name : bonus.reason;
      modifiers.push({ value: bonus.value, helps: bonus.value > 0 === plusHelps, reason, rule: bonus.rule });
    }
    return { total: sum(modifiers, ({ value }) => value), modifiers };
  }

  /** After this nothing more may be asked, which keeps the explanation free of the dice. */
  close(): Verdict {
    this.closed = true;
    this.refuseUnusedModifiers();
    const leanedOn = this.book.conventions.all.filter((convention) => this.leanedOn.has(convention));
    if (this.options.strict) this.refuseUnchosen(leanedOn.filter((convention) => !this.chosen.has(convention)));
    return {
      legal: this.legal,
      objections: this.objections,
      rulesApplied: this.book.rules.filter((rule) => this.applied.has(rule)),
      conventions: leanedOn.map((convention) => inForce(convention, this.chosen.get(convention))),
      warnings: [...this.warnings],
      mayEstimate: this.options.estimateOdds,
      rulesVersion: this.book.rulesVersion,
    };
  }

  protected mustBeOpen(): void {
    if (this.closed) throw new Error('Hooks and conventions are read while planning, never while dice are rolled');
  }

  private refuseUnusedModifiers(): void {
    const [modifier] = this.unused;
    if (!modifier || !this.legal) return;
    const index = this.options.modifiers?.indexOf(modifier) ?? 0;
    const steps = [...this.modifiable].join(', ') || 'none';
    const fault = this.modifiable.has(modifier.step)
      ? 'has no roll with that roller and weapon'
      : 'takes no modifier here';
    throw badInput(
      `modifiers.${index}`,
      `${quoted(modifier.step)} ${fault}. Steps of this ruling that take one: ${steps}`,
    );
  }

  private refuseUnchosen(open: readonly Convention[]): void {
    if (open.length === 0) return;
    const listed = open.map(({ key, choices }) => `${key} (${Object.keys(choices).join(', ')})`).join('; ');
    const reason = `the known rules do not settle this, and \`strict\` is set. Choose: ${listed}`;
    throw new Refusal('CONVENTION_NEEDED', reason, {
      path: 'options.conventions',
      suggestions: open.map(({ key }) => key),
    });
  }
}

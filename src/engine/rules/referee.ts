import { isDeepStrictEqual } from 'node:util';
import { badInput, didYouMean, quoted, Refusal } from '../core/refusal';
import type { Work } from '../core/work';
import type { Answered } from './combine';
import type { Call, Holders, Points, Role } from './hooks';
import { type Keywords, RuleInstance, WORK_OF_NEAR_MISSES } from './keywords';
import type { ObjectionCode } from './objections';
import type { RuleIndex } from './rule-index';
import { type Options, RulingLog } from './ruling-log';
import type { Place, SpecialRule } from './special-rule';

/** A point is asked with the keywords of every role that it declares, so that none of its hooks can go unheard. */
type Asking<R extends Role> = [R] extends ['always'] ? [holders?: Partial<Holders>] : [holders: Holders<R>];

interface Override<Answer> {
  readonly by: RuleInstance;
  readonly rule: SpecialRule;
  /** Left out, the answer is cancelled. */
  readonly change?: (answer: Answer, theirs: RuleInstance) => Answer;
}

interface Heard<Answer> extends Answered<Answer> {
  readonly retunedBy?: readonly RuleInstance[];
}

function takesValue({ value: takes }: SpecialRule, written: string | undefined): boolean {
  return written === undefined ? !takes?.required : takes?.read(written) !== undefined;
}

const COST_OF_A_QUESTION = 50;
const COST_OF_A_LETTER = 40;

/** A game's way to its rules while it plans one answer: reads keywords, asks points and credits whoever had a say. */
export class Referee<P extends Points<P>> extends RulingLog {
  constructor(
    readonly rulebook: RuleIndex<P>,
    options: Options,
    work: Work,
  ) {
    super(rulebook, options, work);
  }

  /** Reads the keywords that `owner` lists under `field`. They come back in the rulebook's order, with what they grant. */
  keywords(written: readonly string[], place: Place, owner: string, field = 'rules'): Keywords {
    const held: RuleInstance[] = [];
    const take = (keyword: RuleInstance): void => {
      const { rule, value, path } = keyword;
      const twin = held.find((other) => other.rule === rule && (rule.value?.kind !== 'TEXT' || other.value === value));
      if (twin && twin.value !== value && !this.forgives(rule))
        throw badInput(path, `${rule.name} is listed twice with different values: give one`);
      if (!twin) held.push(keyword);
    };
    written.forEach((text, index) => {
      const keyword = this.keyword(text, place, owner, `${owner}.${field}.${index}`);
      if (keyword) take(keyword);
    });
    for (const giver of held) {
      for (const rule of this.rulebook.grantedBy(giver.rule))
        take(new RuleInstance(rule, undefined, owner, giver.path, giver));
    }
    return held.sort((a, b) => this.rulebook.placeOf(a.rule) - this.rulebook.placeOf(b.rule));
  }

  /** One keyword. Undefined where the ruling goes on without it, with a warning. */
  keyword(text: string, place: Place, owner: string, path: string): RuleInstance | undefined {
    this.work.spend(4 * COST_OF_A_QUESTION + COST_OF_A_LETTER * text.length, 'reading keywords');
    const { rule, value } = this.rulebook.read(text) ?? {};
    const fits = rule?.belongsOn.includes(place);
    if (rule && this.forgives(rule) && !(fits && takesValue(rule, value))) {
      this.warn(`${path}: ${quoted(text)} is not a way to write ${rule.name} here, and was left out of the ruling.`);
    } else if (rule && fits) {
      if (rule.notEnforced) this.warnUnenforced(rule, path);
      return new RuleInstance(rule, this.readValue(rule, value, path), owner, path);
    } else if (rule?.belongsOn.includes('SITUATION')) {
      this.warn(`${path}: naming ${rule.name} changes nothing; it applies when the rest of the request calls for it.`);
    } else if (rule) {
      const places = rule.belongsOn.map((each) => each.toLowerCase()).join(' or ');
      throw badInput(
        path,
        `${rule.name} is accepted among ${places} keywords, not among ${place.toLowerCase()} keywords`,
      );
    } else if (this.options.ignoreUnknownRules) {
      this.warn(
        `${path}: ${quoted(text)} is not a rule that Umpire knows for this game, and was left out of the ruling.`,
      );
    } else {
      throw this.unknown(text, path);
    }
    return undefined;
  }

  /** The answers that count at a point, each credited to its rule. */
  ask<K extends keyof P>(
    point: K,
    context: P[K]['context'],
    ...[given]: Asking<P[K]['role']>
  ): readonly Answered<P[K]['answer']>[] {
    this.work.spend(COST_OF_A_QUESTION, 'reading the rules');
    const overrides: Override<P[K]['answer']>[] = [];
    let answers = this.hear(point, context, given ?? {}, overrides);
    if (answers.length === 0) return answers;
    for (const override of overrides) answers = answers.flatMap((answer) => this.overridden(answer, override));
    const counting = this.rulebook.hooks[point].combine(answers);
    for (const { keyword, retunedBy = [] } of counting) for (const each of [keyword, ...retunedBy]) this.credit(each);
    return counting;
  }

  /** For a point where at most one answer counts. */
  one<K extends keyof P>(
    point: K,
    context: P[K]['context'],
    ...holders: Asking<P[K]['role']>
  ): P[K]['answer'] | undefined {
    return this.ask(point, context, ...holders)[0]?.value;
  }

  /** Every answer at a point, before any is cancelled or combined. It credits no rule, so it serves to read a unit. */
  peek<K extends keyof P>(
    point: K,
    context: P[K]['context'],
    ...[given]: Asking<P[K]['role']>
  ): readonly Answered<P[K]['answer']>[] {
    return this.hear(point, context, given ?? {}, []);
  }

  /** Raises an objection for each answer of a point whose hooks say why something may not be done. */
  forbid(answers: readonly Answered<string>[], code: ObjectionCode, path?: string): void {
    for (const { value, rule } of answers) this.object({ code, message: value, path, rule });
  }

  /** The request may be from before this rule was known, and so must be answered however it names the rule. */
  forgives(rule: SpecialRule): boolean {
    return rule.addedLater === true && this.options.ignoreUnknownRules === true;
  }

  private warnUnenforced({ name, notEnforced }: SpecialRule, path: string): void {
    this.warn(`${path}: ${name} is not enforced, and might have changed this ruling. ${notEnforced ?? ''}`);
  }

  private hear<K extends keyof P>(
    point: K,
    context: P[K]['context'],
    holders: Partial<Holders>,
    overrides: Override<P[K]['answer']>[],
  ): Heard<P[K]['answer']>[] {
    this.mustBeOpen();
    const answers: Heard<P[K]['answer']>[] = [];
    for (const { role, hooks, standing } of this.rulebook.listenersAt(point)) {
      const keywords = role === 'always' ? standing : holders[role];
      if (!keywords?.length) continue;
      for (const keyword of keywords) {
        const own = hooks.get(keyword.rule);
        if (!own) continue;
        for (const hook of own) {
          const value = hook(context, this.callFor(keyword, overrides));
          if (value !== undefined) answers.push({ value, rule: keyword.rule, keyword });
        }
      }
    }
    if (answers.length < 2) return answers;
    return answers.sort((a, b) => this.rulebook.placeOf(a.rule) - this.rulebook.placeOf(b.rule));
  }

  private credit(keyword: RuleInstance): void {
    this.cite(keyword.rule);
    if (keyword.grantedBy) this.credit(keyword.grantedBy);
  }

  private callFor<Answer>(by: RuleInstance, overrides: Override<Answer>[]): Call<Answer> {
    return {
      keyword: by,
      choose: this.choose,
      chooseIfItMatters: this.chooseIfItMatters,
      length: this.length,
      warn: this.warn,
      cancel: (...rules) => {
        for (const rule of rules) overrides.push({ by, rule });
        return undefined;
      },
      retune: (rule, change) => {
        overrides.push({ by, rule, change });
        return undefined;
      },
    };
  }

  private overridden<Answer>(answer: Heard<Answer>, { by, rule, change }: Override<Answer>): Heard<Answer>[] {
    if (answer.rule !== rule) return [answer];
    if (!change) {
      this.credit(by);
      return [];
    }
    const value = change(answer.value, answer.keyword);
    return [
      isDeepStrictEqual(value, answer.value)
        ? answer
        : { ...answer, value, retunedBy: [...(answer.retunedBy ?? []), by] },
    ];
  }

  private readValue(
    { name, value: takes }: SpecialRule,
    written: string | undefined,
    path: string,
  ): string | undefined {
    if (!takes || (written === undefined && !takes.required)) return undefined;
    const value = written === undefined ? undefined : takes.read(written);
    if (value !== undefined) return value;
    const fault = written === undefined ? 'needs a value in brackets' : `cannot take ${quoted(written)}`;
    throw badInput(path, `${name} ${fault}. Accepted: ${takes.accepted}`);
  }

  private unknown(text: string, path: string): Refusal {
    this.work.spend(WORK_OF_NEAR_MISSES, 'reading keywords');
    const suggestions = this.rulebook.nearMisses(text).map(({ name }) => name);
    const accepted =
      'Accepted: the names that `specialRules` lists; set `options.ignoreUnknownRules` to go on without it';
    return new Refusal(
      'UNKNOWN_RULE',
      `${quoted(text)} is not a rule of this game.${didYouMean(suggestions)} ${accepted}`,
      {
        path,
        suggestions,
      },
    );
  }
}

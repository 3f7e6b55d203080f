import { groupBy } from '../core/lists';
import type { Names } from '../core/names';
import { needed } from '../core/refusal';
import type { SpecialRule } from './special-rule';

/** A rule in the hands of a unit or a weapon. */
export class RuleInstance<R extends SpecialRule = SpecialRule> {
  constructor(
    readonly rule: R,
    /** In its plain form: `3`, `2D6`. */
    readonly value?: string,
    /** The request's path to whatever has it: `attacker`, `nearTarget.0`. */
    readonly owner = '',
    readonly path = owner,
    readonly grantedBy?: RuleInstance,
  ) {}

  /** The value as a number. Refuses the request if the keyword was written without one. */
  get amount(): number {
    const { name, value } = this.rule;
    return Number(needed(this.value, this.path, `${name} with its value in brackets, ${value?.accepted ?? ''}`));
  }
}

/** The rules that a unit or a weapon has, in the rulebook's order. */
export type Keywords = readonly RuleInstance[];

/** For one rule to refer to another. A procedure asks a point instead. */
export function holds(keywords: readonly RuleInstance[], rule: SpecialRule): boolean {
  return keywords.some((held) => held.rule === rule);
}

/** A rule counts once however many of the lists have it, with the value of the first. */
export function eachOnce<H extends RuleInstance>(...lists: (readonly H[])[]): H[] {
  return [...groupBy(lists.flat(), ({ rule }) => rule).values()].map(([first]) => first);
}

/** The ways of writing a name and then a value: `Blast (3)`, `Assault 4+`, `Assault5`, `HE 2D6`, `Assault #`. */
const WITH_A_VALUE = [
  /^([^([]+)[([]([^)\]]+)[)\]]$/,
  /^(\D+?)[\s:]*(\d*\.?\d+\+?)$/,
  /^(\D+?)\s*(\d?d\d+(?:[+-]\d+)?)$/i,
  /^(.+?)(?:\s*(#)|\s(x))$/i,
];

/** The patterns take time by the square of a run of spaces, so a long run is made one space. */
const tidied = (written: string): string => written.trim().replace(/\s{4,}/g, ' ');

export interface Keyword<R> {
  readonly rule: R;
  /** As written, less a trailing plus. */
  readonly value?: string;
}

/** A value after a rule that takes none makes another name: `Slow (Vehicle)` is not Slow. */
export function readKeyword<R extends SpecialRule>(names: Names<R>, written: string): Keyword<R> | undefined {
  const text = tidied(written);
  for (const pattern of WITH_A_VALUE) {
    const [, name, ...values] = pattern.exec(text) ?? [];
    const rule = name === undefined ? undefined : names.find(name.trim());
    if (rule?.value) return { rule, value: values.join('').trim().replace(/\+$/, '') };
  }
  const rule = names.find(text);
  return rule && { rule };
}

export const WORK_OF_NEAR_MISSES = 10_000;

/** What to look for near misses of: the keyword less its value. */
export function nameIn(written: string): string {
  return tidied(written).replace(/\s*(?:[([][^)\]]*[)\]]|\d+\+?)\s*$/, '') || written;
}

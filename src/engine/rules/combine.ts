import type { RuleInstance } from './keywords';
import type { SpecialRule } from './special-rule';

/** One rule's answer at a hook point. */
export interface Answered<Answer> {
  readonly value: Answer;
  readonly rule: SpecialRule;
  readonly keyword: RuleInstance;
}

/** Picks the answers that count. They come in the rulebook's order, never the request's. */
export type Combine<Answer> = <T extends Answered<Answer>>(answers: readonly T[]) => readonly T[];

/** All of them: modifiers that add up, prohibitions, added steps. */
export const every: Combine<unknown> = (answers) => answers;

/** The one that stands first in the game's list of rules. */
export const first: Combine<unknown> = (answers) => answers.slice(0, 1);

export function best<Answer>(merit: (answer: Answer) => number): Combine<Answer> {
  return (answers) => answers.toSorted((a, b) => merit(b.value) - merit(a.value)).slice(0, 1);
}

export const highest = best<number>((value) => value);
export const lowest = best<number>((value) => -value);

import type { Convention } from './convention';
import type { Held } from './keywords';
import type { SpecialRule } from './rule';

/** A place in a procedure where rules have a say: what a hook is told there, and what it may answer. */
export interface Point<Context, Answer> {
  readonly context: Context;
  readonly answer: Answer;
}

export type Points<P> = { readonly [K in keyof P]: Point<unknown, unknown> };

/** Whose rule it must be for a hook to be asked. `always` is for rules that come from the situation, not a keyword. */
export const ROLES = ['asUnit', 'asAttacker', 'asWeapon', 'asTarget', 'asNearby', 'always'] as const;
export type Role = (typeof ROLES)[number];

/** What a hook may lean on, besides its context. */
export interface Call<Answer> {
  /** The keyword that brought the hook in. */
  readonly keyword: Held;
  readonly choose: <T>(convention: Convention<T>) => T;
  readonly lean: <T, R>(convention: Convention<T>, read: (choice: T) => R) => R;
  /** A distance in inches, written in the caller's unit. */
  readonly length: (inches: number) => string;
  /** Warns the caller. It does not credit the rule. */
  readonly warn: (warning: string) => void;
  /** Strikes out those rules' answers at this point. This rule is credited only if there were any. */
  readonly cancel: (...rules: SpecialRule[]) => undefined;
  /** Changes another rule's answers at this point. This rule is credited only where one comes out different. */
  readonly retune: (rule: SpecialRule, change: (answer: Answer, theirs: Held) => Answer) => undefined;
}

/** A hook that answers undefined has no say, and is not credited. */
export type Hooks<P extends Points<P>> = {
  readonly [K in keyof P]?: (context: P[K]['context'], call: Call<P[K]['answer']>) => P[K]['answer'] | undefined;
};

export interface Answered<Answer> {
  readonly value: Answer;
  readonly rule: SpecialRule;
  readonly keyword: Held;
}

/** Picks the answers that count. They come in the rulebook's order, never the request's. */
export type Combine<Answer> = <T extends Answered<Answer>>(answers: readonly T[]) => readonly T[];

export type Combining<P extends Points<P>> = { readonly [K in keyof P]: Combine<P[K]['answer']> };

/** All of them: modifiers that add up, prohibitions, added steps. */
export const every: Combine<unknown> = (answers) => answers;

/** The one that stands first in the game's list of rules. */
export const first: Combine<unknown> = (answers) => answers.slice(0, 1);

export function best<Answer>(merit: (answer: Answer) => number): Combine<Answer> {
  return (answers) => answers.toSorted((a, b) => merit(b.value) - merit(a.value)).slice(0, 1);
}

export const highest = best<number>((value) => value);
export const lowest = best<number>((value) => -value);

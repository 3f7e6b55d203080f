import type { AnswerKind } from './answers';
import type { Combine } from './combine';
import type { Convention } from './convention';
import type { Facts } from './facts';
import type { Keywords, RuleInstance } from './keywords';
import type { SpecialRule } from './special-rule';

/**
 * Whose rule it must be for a hook to be asked, and the field of a rule that holds its hooks in that role. `unit` is
 * whoever is testing or moving, and `always` is for rules that come from the situation, not from a keyword.
 */
export const ROLES = {
  unit: 'asUnit',
  attacker: 'asAttacker',
  weapon: 'asWeapon',
  target: 'asTarget',
  nearby: 'asNearby',
  always: 'always',
} as const;

export type Role = keyof typeof ROLES;
export type RoleKey<R extends Role> = (typeof ROLES)[R];

/** A place in a procedure where rules have a say. A hook there is told a `Context`, and may give an `Answer`. */
export interface HookPoint<Context, Answer, R extends Role = Role> {
  readonly text: string;
  readonly roles: readonly R[];
  readonly answer: AnswerKind<Answer>;
  readonly combine: Combine<Answer>;
  /** What a row's conditions may read from the context. */
  readonly facts: Facts<Context>;
}

/** Declares a hook point. Without `facts` its hooks are told nothing. */
export function hookPoint<Answer, R extends Role, Context = undefined>(
  text: string,
  point: Pick<HookPoint<Context, Answer, R>, 'roles' | 'answer'> & {
    readonly combine: Combine<NoInfer<Answer>>;
    readonly facts?: Facts<Context>;
  },
): HookPoint<Context, Answer, R> {
  return { text, facts: {}, ...point };
}

/** The types of a game's hook points, by name. */
export type Points<P> = {
  readonly [K in keyof P]: { readonly context: unknown; readonly answer: unknown; readonly role: Role };
};

/** Reads those types off the declared values: `PointsOf<typeof hooks>`. */
export type PointsOf<Table> = {
  readonly [K in keyof Table]: Table[K] extends HookPoint<infer Context, infer Answer, infer R>
    ? { readonly context: Context; readonly answer: Answer; readonly role: R }
    : never;
};

export type HookTable<P extends Points<P>> = { readonly [K in keyof P]: HookPoint<P[K]['context'], P[K]['answer']> };

/** The keywords of whoever stands in each of these roles. */
export type Holders<R extends Role = Role> = Readonly<Record<RoleKey<Exclude<R, 'always'>>, Keywords>>;

/** What a hook may lean on, besides its context. */
export interface Call<Answer> {
  /** The keyword that brought the hook in. */
  readonly keyword: RuleInstance;
  readonly choose: <T>(convention: Convention<T>) => T;
  readonly chooseIfItMatters: <T, R>(convention: Convention<T>, read: (choice: T) => R) => R;
  /** A distance in inches, written in the caller's unit. */
  readonly length: (inches: number) => string;
  /** Warns the caller. It does not credit the rule. */
  readonly warn: (warning: string) => void;
  /** Strikes out those rules' answers at this point. This rule is credited only if there were any. */
  readonly cancel: (...rules: SpecialRule[]) => undefined;
  /** Changes another rule's answers at this point. This rule is credited only where one comes out different. */
  readonly retune: (rule: SpecialRule, change: (answer: Answer, theirs: RuleInstance) => Answer) => undefined;
}

/** A hook that answers undefined has no say, and is not credited. */
export type Hook<Context, Answer> = (context: Context, call: Call<Answer>) => Answer | undefined;

/** A rule's hooks in one role. A point that does not declare the role takes none, since it would never be asked. */
export type Hooks<P extends Points<P>, R extends Role> = {
  readonly [K in keyof P]?: R extends P[K]['role'] ? Hook<P[K]['context'], P[K]['answer']> : never;
};

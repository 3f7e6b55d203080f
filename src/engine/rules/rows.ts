import type { Fact } from './facts';
import type { HookPoint, Points, Role } from './hooks';
import type { RuleInstance } from './keywords';

/** Every part that is given must hold. */
export interface Condition {
  readonly fact: string;
  readonly is?: string | number | boolean;
  readonly above?: number;
  readonly atMost?: number;
}

/** One thing that a rule does, as data: it answers at one hook point, in one role, when its conditions hold. */
export interface AnyRow<Key = PropertyKey, R = Role> {
  readonly hook: Key;
  readonly role: R;
  /** `X` stands for the value that the keyword was written with. */
  readonly value?: number | 'X';
  /** What a prohibition says. */
  readonly reason?: string;
  readonly when?: readonly Condition[];
}

/** A row of one game, whose role its hook point declares. */
export type Row<P extends Points<P>> = { [K in keyof P]: AnyRow<K, P[K]['role']> }[keyof P];

function isMet<Context>({ is, above, atMost }: Condition, fact: Fact<Context> | undefined, context: Context): boolean {
  const value = fact?.read(context);
  if (value === undefined || (is !== undefined && String(value) !== String(is))) return false;
  return typeof value !== 'number' || (value > (above ?? -Infinity) && value <= (atMost ?? Infinity));
}

export function answerOfRow<Context, Answer>(
  { value = 0, reason, when = [] }: AnyRow,
  { facts, answer }: HookPoint<Context, Answer>,
  context: Context,
  keyword: RuleInstance,
): Answer | undefined {
  if (!when.every((condition) => isMet(condition, facts[condition.fact], context))) return undefined;
  return answer.row?.answer(value === 'X' ? keyword.amount : value, reason ?? `${keyword.rule.name} forbids it.`);
}

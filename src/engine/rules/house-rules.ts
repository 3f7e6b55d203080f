import { fold, kebabCase, Names } from '../core/names';
import { badInput, needed, quoted } from '../core/refusal';
import type { AnswerKind } from './answers';
import type { Facts } from './facts';
import type { Role } from './hooks';
import type { AnyRow, Condition } from './rows';

export const HOOK_ROLES = {
  ATTACKER: 'The unit that attacks has the rule.',
  WEAPON: 'The weapon that is used has the rule.',
  TARGET: 'The unit that is attacked has the rule.',
  UNIT: 'The unit that tests, moves or fights has the rule.',
  NEARBY: 'A unit that the request lists as near has the rule.',
} as const;

export type HookRole = keyof typeof HOOK_ROLES;

const ROLE_OF: Readonly<Record<HookRole, Role>> = {
  ATTACKER: 'attacker',
  WEAPON: 'weapon',
  TARGET: 'target',
  UNIT: 'unit',
  NEARBY: 'nearby',
};

export interface GivenCondition extends Omit<Condition, 'is'> {
  readonly is?: string;
}

export interface GivenEffect {
  readonly hook: string;
  readonly role: HookRole;
  readonly value?: number;
  readonly when?: readonly GivenCondition[];
}

/** A caller's own rule, with its lengths in the caller's unit. */
export interface GivenHouseRule {
  readonly name: string;
  readonly text?: string;
  readonly effects: readonly GivenEffect[];
}

/** A hook point that a row of data can answer, as a caller sees it. */
export interface OpenHook {
  /** In kebab case. */
  readonly key: string;
  /** Its name in the game's table of hook points. */
  readonly point: string;
  readonly text: string;
  readonly roles: readonly HookRole[];
  readonly value?: NonNullable<AnswerKind<unknown>['row']>['value'];
  readonly facts: readonly string[];
  readonly conditions: readonly {
    readonly fact: string;
    readonly values?: readonly string[];
    readonly length: boolean;
  }[];
}

interface Declared {
  readonly text: string;
  readonly roles: readonly Role[];
  readonly answer: AnswerKind<unknown>;
  readonly facts: Facts<never>;
}

export function openHooksOf(table: Readonly<Record<string, Declared>>): OpenHook[] {
  const everyRole = Object.keys(HOOK_ROLES).filter((role): role is HookRole => role in HOOK_ROLES);
  return Object.entries(table).flatMap(([point, { text, roles: declared, answer, facts }]) => {
    const roles = everyRole.filter((role) => declared.includes(ROLE_OF[role]));
    const conditions = Object.entries(facts).map(([fact, { values, length = false }]) => ({ fact, values, length }));
    const hook = {
      key: kebabCase(point),
      point,
      text,
      roles,
      value: answer.row?.value,
      facts: Object.keys(facts),
      conditions,
    };
    return answer.row && roles.length > 0 ? [hook] : [];
  });
}

const inInches = (length: number, perInch: number): number => Math.round((length / perInch) * 1e9) / 1e9;

function valueOf(
  { value: given }: GivenEffect,
  { key, value: takes }: OpenHook,
  path: string,
  perInch: number,
): number | undefined {
  if (!takes) {
    if (given !== undefined) throw badInput(path, `${key} takes no value: leave it out`);
    return undefined;
  }
  const scale = takes.length ? perInch : 1;
  const [least = 0, most = 0] = [takes.least, takes.most].map((bound) => Math.round(bound * scale * 1e6) / 1e6);
  const accepted = `a ${takes.whole ? 'whole ' : ''}number from ${least} to ${most}`;
  const value = needed(given, path, accepted);
  if (value < least || value > most || (takes.whole && !Number.isInteger(value))) {
    throw badInput(path, `${value} is not accepted for ${key}: give ${accepted}`);
  }
  return inInches(value, scale);
}

function conditionOf(given: GivenCondition, hook: OpenHook, path: string, perInch: number): Condition {
  const { fact, values, length } = new Names(hook.conditions, (each) => [each.fact]).get(given.fact, `${path}.fact`);
  const { is, above, atMost } = given;
  if (values) {
    if ((above ?? atMost) !== undefined)
      throw badInput(path, `${fact} is not a number: give \`is\`, with one of ${values.join(', ')}`);
    const wanted = needed(is, `${path}.is`, `one of ${values.join(', ')}`);
    return { fact, is: new Names(values, (each) => [each]).get(wanted, `${path}.is`) };
  }
  if ((is ?? above ?? atMost) === undefined)
    throw badInput(path, `tests nothing: give \`is\`, \`above\` or \`atMost\``);
  const exactly = is === undefined ? undefined : is.trim() === '' ? NaN : Number(is);
  if (Number.isNaN(exactly)) throw badInput(`${path}.is`, `${quoted(is ?? '')} is not accepted: ${fact} is a number`);
  if ((above ?? -Infinity) >= (atMost ?? Infinity))
    throw badInput(path, 'can never hold: give an `atMost` that is more than `above`');
  const [equal, over, upTo] = [exactly, above, atMost].map((each) => each && inInches(each, length ? perInch : 1));
  return { fact, is: equal, above: over, atMost: upTo };
}

/** A house rule's effects as the rows that built-in rules have. It refuses whatever the game's hooks do not accept. */
export function rowsOf(
  { name, effects }: GivenHouseRule,
  hooks: Names<OpenHook>,
  path: string,
  perInch: number,
): AnyRow[] {
  if (fold(name) === '') throw badInput(`${path}.name`, 'has no letter or digit: give a name that a unit can list');
  return effects.map((effect, index) => {
    const at = `${path}.effects.${index}`;
    const hook = hooks.get(effect.hook, `${at}.hook`);
    if (!hook.roles.includes(effect.role)) {
      throw badInput(`${at}.role`, `${hook.key} is never asked of the ${effect.role}: give ${hook.roles.join(', ')}`);
    }
    return {
      hook: hook.point,
      role: ROLE_OF[effect.role],
      value: valueOf(effect, hook, `${at}.value`, perInch),
      when: effect.when?.map((condition, place) => conditionOf(condition, hook, `${at}.when.${place}`, perInch)),
    };
  });
}

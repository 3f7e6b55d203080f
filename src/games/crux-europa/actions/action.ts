import { counted } from '../../../engine/core/lists';
import { kebabCase } from '../../../engine/core/names';
import { needed } from '../../../engine/core/refusal';
import {
  type Action,
  actionsOf,
  type Conclusion,
  type ObjectionCode,
  type Plan,
  type RuleInstance,
  type SpecialRule,
  withoutDice,
} from '../../../engine/kit';
import type { Referee } from '../hooks';
import type { ActionResult, Unit, UnitInput } from '../types';
import { readUnit } from '../unit';

/** What a request may say of an action, besides its unit, that the action's check reads. */
export interface Known {
  readonly by?: readonly number[];
  readonly actionCost?: number;
  readonly fromRunning?: boolean;
  readonly weapon?: string;
  readonly picks?: readonly object[];
  readonly target?: object;
  /** Only `legalActions` says this: those on whom an ability could be used, besides the unit itself. */
  readonly allies?: readonly Unit[];
}

type UnitAction = Action<Unit, Known, Referee>;

/** An action is told its field in the action input, after which its step is named. */
export type CruxAction = (field: string) => UnitAction;

interface Definition<Input> extends Pick<UnitAction, 'description' | 'kind' | 'check'> {
  readonly input: new () => Input;
  /** Gives null only after an objection. */
  plan(unit: Unit, referee: Referee, given: Input): ActionResult | Plan | null;
}

const unitAction = actionsOf<UnitInput, Unit, Known, Referee>(readUnit, { plansDespiteObjections: true });

export function action<Input extends Known & { readonly unit: UnitInput }>(definition: Definition<Input>): CruxAction {
  return (field) =>
    unitAction({
      ...definition,
      plan(unit, referee, given: Input) {
        const result = definition.plan(unit, referee, given) ?? undefined;
        return result && 'summary' in result ? planOf(field, result) : result;
      },
    });
}

export function unitsOf({ unit: input, target }: Pick<ActionResult, 'unit' | 'target'>): Conclusion['units'] {
  return [...(input ? [{ path: 'unit', unit: input }] : []), ...(target ? [{ path: 'target', unit: target }] : [])];
}

/** The plan of an action that rolls nothing. Its step's key is the action's own, in kebab-case. */
export function planOf(key: string, done: ActionResult, success = true): Plan {
  const { summary, recovered, moves, details } = done;
  const gauges = { SUCCESS: () => Number(success), RECOVERED: recovered === undefined ? undefined : () => recovered };
  return withoutDice(kebabCase(key), { summary, units: unitsOf(done), moves, details }, gauges);
}

/** Ends a sentence, unless the name at its end has done so: `Rally!`. */
export function sentence(words: string): string {
  return words.endsWith('!') ? words : `${words}.`;
}

/** Objects, and gives null for a ruling to end with. */
export function barred(referee: Referee, code: ObjectionCode, message: string, path: string, rule?: SpecialRule): null {
  referee.object({ code, message, path, rule });
  return null;
}

export function checkReach(distance: number | undefined, limit: number, rule: SpecialRule, referee: Referee): void {
  const actual = needed(distance, 'distance', 'how many hexes away it is');
  if (actual <= limit) return;
  const message = `${rule.name} reaches ${counted(limit, 'hex', 'hexes')}, not ${actual}.`;
  referee.object({ code: 'OUT_OF_RANGE', message, path: 'distance', rule, limit, actual });
}

/** The unit's keyword for this rule, with an objection if it has none. */
export function abilityOf({ abilities, path }: Unit, rule: SpecialRule, referee: Referee): RuleInstance | undefined {
  referee.cite(rule);
  const keyword = abilities.find((held) => held.rule === rule);
  if (keyword?.grantedBy) referee.cite(keyword.grantedBy.rule);
  if (!keyword) barred(referee, 'CANNOT_ACT', sentence(`The unit does not have ${rule.name}`), `${path}.rules`, rule);
  return keyword;
}

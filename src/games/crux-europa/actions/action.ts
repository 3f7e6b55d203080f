import { counted } from '../../../engine/core/lists';
import { kebabCase } from '../../../engine/core/names';
import { needed } from '../../../engine/core/refusal';
import {
  type Conclusion,
  type RuleInstance,
  type MoveOwed,
  type Plan,
  question,
  type Question,
  type SpecialRule,
  withoutDice,
} from '../../../engine/kit';
import type { CruxEuropaDetails } from '../inputs/details';
import type { Referee } from '../hooks';
import type { Squad, Unit } from '../squad';

/** What an action without dice comes to. */
export interface Done {
  readonly summary: string;
  readonly unit?: Unit;
  readonly target?: Unit;
  readonly recovered?: number;
  readonly moves?: readonly MoveOwed[];
  readonly details?: CruxEuropaDetails;
}

/** One field of the action input. */
export interface Action extends Question<Plan | undefined, Referee> {
  readonly key: string;
  /** The part of the ruling that needs only the unit. It may return a note. Hazards and upkeep have none. */
  readonly weigh?: (squad: Squad, referee: Referee) => string | undefined;
}

export function unitsOf({ unit, target }: Pick<Done, 'unit' | 'target'>): Conclusion['units'] {
  return [...(unit ? [{ path: 'unit', unit }] : []), ...(target ? [{ path: 'target', unit: target }] : [])];
}

/** The plan of an action that rolls nothing. Its step's key is the action's own, in kebab-case. */
export function certain(key: string, done: Done, success = true): Plan {
  const { summary, recovered, moves, details } = done;
  return withoutDice(
    kebabCase(key),
    { summary, units: unitsOf(done), moves, details },
    {
      SUCCESS: () => Number(success),
      RECOVERED: recovered === undefined ? undefined : () => recovered,
    },
  );
}

/** Ends a sentence, unless the name at its end has done so: `Rally!`. */
export function sentence(words: string): string {
  return words.endsWith('!') ? words : `${words}.`;
}

/** An action that costs nothing and that no member has to take: a hazard, upkeep, or something that happens by itself. */
export function happening<Input extends object>(
  key: string,
  shape: new () => Input,
  description: string,
  happen: (given: Input, referee: Referee) => Done | Plan | null,
  weigh?: Action['weigh'],
): Action {
  const answer = (given: Input, referee: Referee): Plan | undefined => {
    const done = happen(given, referee);
    if (!done) return undefined;
    return 'summary' in done ? certain(key, done) : done;
  };
  return { key, weigh, ...question(shape, answer, description) };
}

/** Objects, and gives null for a ruling to end with. */
export function barred(referee: Referee, code: string, message: string, path: string, rule?: SpecialRule): null {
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
export function abilityOf({ abilities, path }: Squad, rule: SpecialRule, referee: Referee): RuleInstance | undefined {
  referee.cite(rule);
  const keyword = abilities.find((held) => held.rule === rule);
  if (keyword?.grantedBy) referee.cite(keyword.grantedBy.rule);
  if (!keyword) barred(referee, 'CANNOT_ACT', sentence(`The unit does not have ${rule.name}`), `${path}.rules`, rule);
  return keyword;
}

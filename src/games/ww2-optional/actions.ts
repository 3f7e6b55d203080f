import { Counters, effect, once, roll } from '../../engine/dice';
import { type Conclusion, measures, type Plan, type Question, question } from '../../engine/kit';
import type { Referee, Troop, Unit } from './hooks';
import { troopOf } from './troop';

/** An action of one unit. */
export interface Action extends Question<Plan | undefined, Referee> {
  /** As much of its checks as the unit alone decides, for `legalActions`. Left out where it is no choice of the player's. */
  readonly check?: (troop: Troop, referee: Referee) => void;
  /** It answers something that the enemy does. */
  readonly reaction?: boolean;
}

export function unitAction<Input extends { readonly unit: Unit }>(
  input: new () => Input,
  { description, check, reaction }: Pick<Action, 'description' | 'check' | 'reaction'>,
  plan: (troop: Troop, referee: Referee, given: Input) => Plan | undefined,
): Action {
  const answer = (given: Input, referee: Referee): Plan | undefined => {
    const troop = troopOf(given.unit, 'unit', referee);
    check?.(troop, referee);
    return plan(troop, referee, given);
  };
  return { ...question(input, answer, description), check, reaction };
}

/** An action in which the acting unit rolls D6s for a number of inches. */
export function rolledDistance(
  thrown: { readonly key: string; readonly text: string; readonly dice: number },
  conclude: (inches: number) => Conclusion,
): Plan {
  const counters = new Counters();
  const inches = counters.add(6 * thrown.dice);
  const stage = roll({ ...thrown, roller: 'unit', sides: 6 }, (total) => effect((state) => inches.set(state, total)));
  return {
    counters,
    steps: [once(stage)],
    measures: measures({ DISTANCE: inches.of }),
    conclude: ({ state }) => conclude(inches.of(state)),
  };
}

/** The acting unit, as an action leaves it. */
export function changed({ path, unit }: Troop, changes: Partial<Unit> = {}): Conclusion['units'] {
  return [{ path, unit: { ...unit, ...changes } }];
}

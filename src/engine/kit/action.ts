import type { Plan } from '../rules/plan';
import type { Question, Shape } from '../rules/question';
import type { RulingLog } from '../rules/ruling-log';
import { type Availability, availability } from './availability';

/**
 * One field of a game's action input. `Known` is what both its request and `legalActions` can say of the unit's
 * surroundings, so that one check serves the two.
 */
export interface Action<Unit, Known, L extends RulingLog> extends Question<Plan | undefined, L> {
  /** How `legalActions` lists it. Left out, it is not a player's choice, and is not listed: a hazard, upkeep. */
  readonly kind?: Availability['kind'];
  /** Objects to whatever keeps the unit from it. It may return a sentence on what the action would take. */
  check?(unit: Unit, referee: L, known: Known): unknown;
}

interface Definition<Input extends object, Unit, Known, L extends RulingLog> extends Pick<
  Action<Unit, Known, L>,
  'description' | 'kind' | 'check'
> {
  readonly input: Shape<Input>;
  plan(unit: Unit, referee: L, input: Input): Plan | undefined;
}

/**
 * Makes a game's `action` function. An action reads its unit, runs its check and is then planned. Where the game's
 * plans raise objections of their own, `plansDespiteObjections` lets the caller hear them all at once.
 */
export function actionsOf<UnitInput, Unit, Known, L extends RulingLog>(
  readUnit: (input: UnitInput, path: string, referee: L) => Unit,
  { plansDespiteObjections = false } = {},
) {
  return <Input extends Known & { readonly unit: UnitInput }>(
    definition: Definition<Input, Unit, Known, L>,
  ): Action<Unit, Known, L> => ({
    ...definition,
    answer: (input: Input, referee: L): Plan | undefined => {
      const unit = readUnit(input.unit, 'unit', referee);
      definition.check?.(unit, referee, input);
      return referee.legal || plansDespiteObjections ? definition.plan(unit, referee, input) : undefined;
    },
  });
}

/** The part of `legalActions` that lists a game's actions, each judged by the check that its ruling runs. */
export function availableActions<Unit, Known, L extends RulingLog>(
  actions: Readonly<Record<string, Action<Unit, Known, L>>>,
  unit: Unit,
  referee: L,
  known: Known,
): Availability[] {
  return Object.entries(actions).flatMap(([name, action]) =>
    action.kind ? [availability(referee, action.kind, name, () => action.check?.(unit, referee, known))] : [],
  );
}

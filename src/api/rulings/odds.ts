import { oddsOf } from '../../engine/dice/odds';
import type { Answers } from '../../engine/dice/procedure';
import { anyNumber, enumeration, id, list, nested, optional, output, required } from '../../engine/inputs';
import { inCallersUnit } from '../../engine/inputs/lengths';
import type { RulingLog } from '../../engine/rules/ruling-log';
import { type Measure, MEASURES, type Plan } from '../../engine/rules/plan';

export const measure = enumeration(
  'Measure',
  'Something that a ruling counts. A yes-or-no measure is 1 or 0, so its mean is its chance.',
  MEASURES,
);

/** What odds and results both say of a measure. */
export class MeasureFields {
  @required(measure, 'What is counted.')
  readonly measure!: Measure;

  @optional(id, "Tells the targets apart where an attack has several: the unit's `id`, else its path in the request.")
  readonly unitId?: string;
}

@output('One value that a measure can take.')
class Outcome {
  @required(anyNumber, 'The value.')
  readonly value!: number;

  @required(anyNumber, 'The chance of exactly this value, from 0 to 1.')
  readonly probability!: number;

  @required(anyNumber, 'The chance of this value or a higher one.')
  readonly atLeast!: number;
}

@output('The exact distribution of one measure.')
export class Odds extends MeasureFields {
  @required(anyNumber, 'The mean of the outcomes.')
  readonly mean!: number;

  @required(list(nested(() => Outcome)), 'Every value that can come up, lowest first.')
  readonly outcomes!: readonly Outcome[];
}

/** The odds of a plan's measures, or of those of them that are `wanted`. Calls share their work. */
export function oddsOfPlan(plan: Plan, answers: Answers, log: RulingLog): (wanted?: readonly Measure[]) => Odds[] {
  let oddsFor: ReturnType<typeof oddsOf> | undefined;
  return (wanted) => {
    const chosen = wanted
      ? [...new Set(wanted)].flatMap((name) => plan.measures.filter((each) => each.measure === name))
      : plan.measures;
    return chosen.map(({ measure: name, unitId, gauge }) => {
      const { mean, outcomes } = (oddsFor ??= oddsOf(plan, answers, log.work))(gauge);
      if (name !== 'DISTANCE') return { measure: name, unitId, mean, outcomes };
      const converted = outcomes.map((each) => ({ ...each, value: inCallersUnit(each.value, log.perInch) }));
      return { measure: name, unitId, mean: mean * log.perInch, outcomes: converted };
    });
  };
}

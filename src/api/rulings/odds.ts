import { anyNumber, id, list, nested, optional, output, required } from '../../engine/inputs';
import { measure } from '../../engine/queries/inputs/rulings';
import { type Measure } from '../../engine/rules/plan';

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

export class MeanFields extends MeasureFields {
  @required(anyNumber, 'The mean of the outcomes. For a yes or no, that is its chance.')
  readonly mean!: number;

  @optional(anyNumber, 'Null where the odds are exact; else the standard error of `mean`.')
  readonly standardError?: number;
}

@output('The distribution of one measure. It is exact unless it has a `standardError`.')
export class Odds extends MeanFields {
  @required(list(nested(() => Outcome)), 'Every value that can come up, lowest first.')
  readonly outcomes!: readonly Outcome[];
}

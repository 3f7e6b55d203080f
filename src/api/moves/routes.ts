import { anyText, computed, list, nested, output, required } from '../../engine/inputs';
import { declareField, fieldsOf, prototypeOf } from '../../engine/inputs/fields';
import { Verdict, VerdictFields } from '../verdict';
import { PICTURED } from './pictures';
import { BaseMove } from './types';

/** A verdict, with the fields of the position's own base beside it. */
class JourneyFields extends VerdictFields {}
for (const spec of fieldsOf(BaseMove)) declareField(prototypeOf(JourneyFields), spec);

@output('Whether a move is legal, and what it takes.', { implementing: Verdict })
export class MoveVerdict extends JourneyFields {
  @required(list(nested(() => BaseMove)), "One for each of the move's other `bases`.")
  readonly bases!: readonly BaseMove[];

  @computed(anyText, PICTURED)
  readonly svg!: () => string;
}

import { anyText, args, computed, list, nested, output, required } from '../../engine/inputs';
import { declareField, fieldsOf, prototypeOf } from '../../engine/inputs/fields';
import { fromInches, inInches } from '../../engine/inputs/lengths';
import { under } from '../../engine/inputs/one-of';
import { NO_JOURNEY } from '../../engine/movement/answers';
import { judgeMove, mustSuit } from '../../engine/movement/moves';
import { type Query, query } from '../query';
import { Verdict, VerdictFields } from '../verdict';
import { pictureOfRoutes } from './pictures';
import { PICTURED, PositionArgs, positions } from './position';
import { BaseMove, MoveInput } from './types';

/** A verdict, with the fields of the position's own base beside it. */
class JourneyFields extends VerdictFields {}
for (const spec of fieldsOf(BaseMove)) declareField(prototypeOf(JourneyFields), spec);

@output('Whether a move is legal, and what it takes.', { implementing: Verdict })
class MoveVerdict extends JourneyFields {
  @required(list(nested(() => BaseMove)), "One for each of the move's other `bases`.")
  readonly bases!: readonly BaseMove[];

  @computed(anyText, PICTURED)
  readonly svg!: () => string;
}

@args()
class MoveArgs extends PositionArgs {
  @required(nested(() => MoveInput), 'The move.')
  readonly move!: MoveInput;
}

function routeQuery(name: string, description: string, find: boolean): Query {
  return query({
    name,
    description,
    args: MoveArgs,
    returns: nested(() => MoveVerdict),
    answer({ position, move, options }, { work }): MoveVerdict {
      const { game, log, answer: movement } = positions.ask('position', position, options, work);
      const perInch = 'table' in movement ? log.perInch : 1;
      const given = inInches(MoveInput, move, perInch);
      mustSuit(movement, given, find, log);
      const journeys = under(`position.${game.field}`, () => judgeMove(movement, given, find, log));
      const [own = NO_JOURNEY, ...bases] = journeys.map((journey) => ({
        ...fromInches(BaseMove, journey, perInch),
        tests: journey.tests,
      }));
      const verdict = log.close();
      return { ...verdict, ...own, bases, svg: () => pictureOfRoutes(movement, given, journeys, verdict.legal, work) };
    },
  });
}

export const checkMove = routeQuery('checkMove', 'Judges the route exactly as given.', false);
export const findRoute = routeQuery('findRoute', "The cheapest legal route to the move's last point or hex.", true);

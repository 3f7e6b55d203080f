import {
  anyNumber,
  anyText,
  computed,
  flag,
  length,
  list,
  nested,
  optional,
  output,
  required,
} from '../../engine/inputs';
import type * as answers from '../../engine/movement/answers';
import { MoveKind } from '../../engine/queries/inputs/moves';
import { objections, Verdict, VerdictFields } from '../verdict';
import { PICTURED } from './pictures';
import { hexList, pieceList, testList } from './types';

@output('Part of the table.')
class Region {
  @required(anyNumber, 'In square inches, or square centimetres.')
  readonly area!: number;

  @required(
    list(list(list(list(anyNumber)))),
    'The coordinates of a GeoJSON MultiPolygon: each polygon is its outer ring and then its holes.',
  )
  readonly polygons!: number[][][][];
}

@output('One kind of move, and where it can go.')
export class MoveOption {
  @required(MoveKind, 'The kind of move.')
  readonly kind!: answers.MoveOption['kind'];

  @required(flag, 'Whether the unit may make it.')
  readonly legal!: boolean;

  @required(objections, 'Why not.')
  readonly objections!: answers.MoveOption['objections'];

  @optional(length, 'How far, over open ground; null where there is no limit.')
  readonly allowance?: number;

  @optional(
    nested(() => Region),
    'On a measured table: where the centre of the base may end. Empty for a forbidden move.',
  )
  readonly region?: Region;

  @optional(
    hexList,
    'On a hex board: where the unit may end, cheapest first. Its own hex is left out, unless it is being set down.',
  )
  readonly hexes?: answers.Reach['hexes'];

  @required(
    testList,
    'The rolls that such a move calls for. One with a `path` is made only if the route touches that piece.',
  )
  readonly tests!: answers.Reach['tests'];

  @required(pieceList, 'For a charge: the enemies in reach.')
  readonly enemies!: answers.Reach['enemies'];
}

@output('Where a unit may move. It is legal if any kind of move is.', { implementing: Verdict })
export class LegalMoves extends VerdictFields {
  @required(list(nested(() => MoveOption)), 'One for each kind of move that the game has; a forbidden one says why.')
  readonly options!: readonly MoveOption[];

  @computed(anyText, PICTURED)
  readonly svg!: () => string;
}

import { args, defaulted, enumeration, flag, input, list, nested, optional, required } from '../../inputs';
import { HexInput } from '../../inputs/hexes';
import { placement, type PlacementInput, type PointInput, pointList } from '../../inputs/table';
import { perGame } from '../per-game';
import { WithOptions } from './options';
import type * as answers from '../../movement/answers';
import { MOVE_KINDS, type MoveKind as Kind } from '../../rules/move-kinds';

export const MoveKind = enumeration('MoveKind', 'A kind of move. Each game has some of them.', MOVE_KINDS);

@input("The route of another of the unit's bases.")
class BaseMoveInput {
  @required(placement, 'Where it starts.')
  readonly at!: PlacementInput;

  @required(pointList, 'Its way points after the start.')
  readonly points!: readonly PointInput[];

  @optional(flag, "It is the unit's leader. If no base is, the position's own base is.")
  readonly leader?: boolean;
}

@input('A move: way points, or hexes, after the start.')
export class MoveInput implements answers.GivenMove {
  @required(MoveKind, 'The kind of move.')
  readonly kind!: Kind;

  @optional(pointList, 'On a measured table: where the centre of the base goes, in straight lines.')
  readonly points?: readonly PointInput[];

  @optional(
    list(
      nested(() => HexInput),
      1000,
    ),
    'On a hex board: each hex that the unit enters.',
  )
  readonly hexes?: readonly HexInput[];

  @defaulted(
    list(
      nested(() => BaseMoveInput),
      'models',
    ),
    [],
    "On a measured table: the unit's other bases that move with it. Leave them out of `table.others`.",
  )
  readonly bases!: readonly BaseMoveInput[];
}

export const positions = perGame('PositionInput', 'A unit, where it stands, and the board.', (game) => game.position);

@args()
export class PositionArgs extends WithOptions {
  @required(nested(() => positions.input), 'The unit and the board.')
  readonly position!: object;
}

@args()
export class LegalMovesArgs extends PositionArgs {
  @optional(list(MoveKind, 32, 1), 'The kinds of move to work out. Left out, all that the game has are.')
  readonly kinds?: readonly answers.MoveOption['kind'][];
}

@args()
export class MoveArgs extends PositionArgs {
  @required(nested(() => MoveInput), 'The move.')
  readonly move!: MoveInput;
}

export const sights = perGame('SightInput', 'Two units, where they stand, and the board.', (game) => game.sight);

@args()
export class LineOfSightArgs extends WithOptions {
  @required(nested(() => sights.input), 'The two units and the board.')
  readonly sight!: object;
}

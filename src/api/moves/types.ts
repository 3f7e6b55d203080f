import {
  anyNumber,
  anyText,
  anyWhole,
  flag,
  id,
  length,
  list,
  nested,
  optional,
  output,
  required,
} from '../../engine/inputs';
import { TerrainKind } from '../../engine/inputs/table';
import type * as answers from '../../engine/movement/answers';
import type * as description from '../../engine/movement/description';
import type { SpecialRule } from '../../engine/rules/special-rule';
import { specialRule } from '../lookup/types';

@output('A point on the table.')
export class Point {
  @required(length, "Along the table's width.")
  readonly x!: number;

  @required(length, "Along the table's height.")
  readonly y!: number;
}

@output('A hex that a unit can get to.')
class ReachableHex {
  @required(anyWhole, 'From west to east.')
  readonly column!: number;

  @required(anyWhole, 'From north to south.')
  readonly row!: number;

  @required(anyNumber, 'Of the whole route up to here.')
  readonly cost!: number;
}

export const hexList = list(nested(() => ReachableHex));

@output('A roll that a move calls for.')
class MoveTest implements description.MoveTest {
  @required(anyText, 'Stable within a game: `cross-check`.')
  readonly key!: string;

  @required(anyText, 'For the players.')
  readonly text!: string;

  @optional(anyWhole, 'How many dice; null while that depends on the route.')
  readonly count?: number;

  @optional(anyWhole, 'The sides of each die.')
  readonly sides?: number;

  @optional(anyWhole, 'The roll to reach, or not to exceed where low rolls are good.')
  readonly needs?: number;

  @optional(anyText, "The field of the game's action input with which `resolveAction` rolls it.")
  readonly action?: string;

  @optional(specialRule, 'The special rule that calls for it; null for a core rule.')
  readonly rule?: SpecialRule;

  @optional(anyText, 'The piece of terrain that calls for it: `table.terrain.2`.')
  readonly path?: string;
}

export const testList = list(nested(() => MoveTest));

@output('A base or a piece of terrain in the request.')
class PieceReference implements answers.Named {
  @required(anyText, 'Where the request has it: `table.others.3`.')
  readonly path!: string;

  @optional(id, "The caller's own id for it.")
  readonly id?: string;
}

export const pieceList = list(nested(() => PieceReference));

@output('A piece of terrain that a route touches.')
class Crossing extends PieceReference implements answers.Crossing {
  @required(TerrainKind, 'What it is.')
  readonly kind!: answers.Crossing['kind'];

  @required(length, 'How far the base moves while it is in the piece.')
  readonly length!: number;

  @required(flag, 'The move takes the piece off the table.')
  readonly removed!: boolean;
}

@output("One base's move.")
export class BaseMove implements answers.Journey {
  @optional(
    length,
    "The route's length, with what it pays to cross terrain. Null where there is no route, or the base is set down.",
  )
  readonly cost?: number;

  @optional(length, 'What this route may cost, given the ground that it takes; null where there is no limit.')
  readonly allowance?: number;

  @optional(list(nested(() => Point)), 'On a measured table: the way points after the start.')
  readonly points?: readonly Point[];

  @optional(hexList, 'On a hex board: the hexes after the start.')
  readonly hexes?: readonly ReachableHex[];

  @optional(anyNumber, 'For a base that steers by pivots: the way it ends up facing.')
  readonly heading?: number;

  @required(testList, 'The rolls that this route calls for.')
  readonly tests!: readonly MoveTest[];

  @required(list(nested(() => Crossing)), 'On a measured table: the terrain that the base touches.')
  readonly crossed!: readonly Crossing[];

  @required(pieceList, 'For a charge: the enemies that it ends in reach of.')
  readonly enemies!: readonly PieceReference[];

  @optional(
    flag,
    "Whether it ends near enough to its leader; null without a command distance or the unit's other bases.",
  )
  readonly inCommand?: boolean;
}

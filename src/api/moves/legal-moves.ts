import { areaOf, polygonsOf, type Region as Rings } from '../../engine/board/regions';
import {
  anyNumber,
  anyText,
  args,
  computed,
  flag,
  length,
  list,
  nested,
  optional,
  output,
  required,
} from '../../engine/inputs';
import { inCallersUnit } from '../../engine/inputs/lengths';
import { under } from '../../engine/inputs/one-of';
import type * as answers from '../../engine/movement/answers';
import { kindsAmong, moveOptions } from '../../engine/movement/moves';
import { query } from '../query';
import { objections, Verdict, VerdictFields } from '../verdict';
import { pictureOfOptions } from './pictures';
import { PICTURED, PositionArgs, positions } from './position';
import { hexList, MoveKind, pieceList, testList } from './types';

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
class MoveOption {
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
class LegalMoves extends VerdictFields {
  @required(list(nested(() => MoveOption)), 'One for each kind of move that the game has; a forbidden one says why.')
  readonly options!: readonly MoveOption[];

  @computed(anyText, PICTURED)
  readonly svg!: () => string;
}

@args()
class LegalMovesArgs extends PositionArgs {
  @optional(list(MoveKind, 32, 1), 'The kinds of move to work out. Left out, all that the game has are.')
  readonly kinds?: readonly answers.MoveOption['kind'][];
}

function regionOf(rings: Rings, perInch: number): Region {
  const rounded = (value: number): number => Math.round(value * 1e4) / 1e4 + 0;
  const polygons = polygonsOf(rings).map((polygon) =>
    polygon.map((ring) =>
      [...ring, ...ring.slice(0, 1)].map(({ x, y }) => [rounded(x * perInch), rounded(y * perInch)]),
    ),
  );
  return { area: rounded(areaOf(rings) * perInch ** 2), polygons };
}

export const legalMoves = query({
  name: 'legalMoves',
  description:
    'Where a unit may end each kind of move: the true region on a measured table, or the hexes with their costs.',
  args: LegalMovesArgs,
  returns: nested(() => LegalMoves),
  answer({ position, kinds, options }, { work }): LegalMoves {
    const { game, log, answer: movement } = positions.ask('position', position, options, work);
    const asked = kindsAmong(movement, kinds, 'kinds');
    const found = under(`position.${game.field}`, () => moveOptions(movement, asked, log));
    const perInch = 'table' in movement ? log.perInch : 1;
    return {
      ...log.close(),
      options: found.map(({ allowance, region, ...option }) => ({
        ...option,
        allowance: allowance && inCallersUnit(allowance, perInch),
        region: region && regionOf(region, perInch),
      })),
      svg: () => pictureOfOptions(movement, found, work),
    };
  },
});

import { areaOf, polygonsOf, type Region as Rings } from '../board/regions';
import { Work } from '../core/work';
import { inCallersUnit, inInches } from '../inputs/lengths';
import { under } from '../inputs/one-of';
import { type GivenMove, type Journey, type MoveOption, NO_JOURNEY } from '../movement/answers';
import type { Movement } from '../movement/description';
import { judgeMove, kindsAmong, moveOptions, mustSuit } from '../movement/moves';
import type { Verdict } from '../rules/ruling-log';
import { LegalMovesArgs, MoveArgs, MoveInput, positions } from './inputs/moves';

interface Region {
  readonly area: number;
  /** The coordinates of a GeoJSON MultiPolygon. */
  readonly polygons: number[][][][];
}

export interface LegalMoves extends Verdict {
  readonly options: readonly (Omit<MoveOption, 'region'> & { readonly region?: Region })[];
  /** The board and the options as the engine has them, in inches. */
  readonly inches: { readonly movement: Movement; readonly options: readonly MoveOption[] };
}

/** The fields of a journey are those of the position's own base. */
export interface MoveVerdict extends Verdict, Journey {
  readonly bases: readonly Journey[];
  /** The board, the move and every base's journey as the engine has them, in inches. */
  readonly inches: { readonly movement: Movement; readonly move: GivenMove; readonly journeys: readonly Journey[] };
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

export function optionInCallersUnit(
  { allowance, region, ...option }: MoveOption,
  perInch: number,
): LegalMoves['options'][number] {
  return {
    ...option,
    allowance: allowance && inCallersUnit(allowance, perInch),
    region: region && regionOf(region, perInch),
  };
}

export function legalMoves({ position, kinds, options }: LegalMovesArgs, work: Work): LegalMoves {
  const { game, log, answer: movement } = positions.ask('position', position, options, work);
  const asked = kindsAmong(movement, kinds, 'kinds');
  const found = under(`position.${game.field}`, () => moveOptions(movement, asked, log));
  const perInch = 'table' in movement ? log.perInch : 1;
  return {
    ...log.close(),
    options: found.map((option) => optionInCallersUnit(option, perInch)),
    inches: { movement, options: found },
  };
}

function journeyIn(perInch: number, { cost, allowance, points, crossed, ...rest }: Journey): Journey {
  const converted = (inches: number): number => inCallersUnit(inches, perInch);
  return {
    ...rest,
    cost: cost && converted(cost),
    allowance: allowance && converted(allowance),
    points: points?.map(({ x, y }) => ({ x: converted(x), y: converted(y) })),
    crossed: crossed.map((piece) => ({ ...piece, length: converted(piece.length) })),
  };
}

function judged({ position, move: given, options }: MoveArgs, find: boolean, work: Work): MoveVerdict {
  const { game, log, answer: movement } = positions.ask('position', position, options, work);
  const perInch = 'table' in movement ? log.perInch : 1;
  const move = inInches(MoveInput, given, perInch);
  mustSuit(movement, move, find, log);
  const journeys = under(`position.${game.field}`, () => judgeMove(movement, move, find, log));
  const [own = NO_JOURNEY, ...bases] = journeys.map((journey) => journeyIn(perInch, journey));
  return { ...log.close(), ...own, bases, inches: { movement, move, journeys } };
}

export const checkMove = (given: MoveArgs, work: Work): MoveVerdict => judged(given, false, work);
export const findRoute = (given: MoveArgs, work: Work): MoveVerdict => judged(given, true, work);

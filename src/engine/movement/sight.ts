import type { Feature } from '../board/course';
import { type Hex, hexDistance, type HexSide, linesBetween, sidesFacing } from '../board/hexes';
import { type Base, clearance, distance, gapBetween, headingOf, rectangle, seenFrom } from '../board/plane';
import { sightLines } from '../board/sight';
import type { RulingLog } from '../rules/ruling-log';
import { type GivenHexBoard, type HexBoard, hexBoardOf, mustBeOnBoard, type Spot } from './hex-board';
import { type GivenTable, mustBeOnTable, type Piece, type Table, tableOf, type Terrain } from './table';

/** Where one base is, as another with a heading has it. */
interface Aspect {
  /** By quarters, from centre to centre. A line between two quarters belongs to the one further forward. */
  readonly quarter: 'FRONT' | 'SIDE' | 'REAR';
  /** It is wholly in front of the line across the front of the other's base. */
  readonly whollyAhead: boolean;
  /** It is wholly behind that line. */
  readonly whollyBehind: boolean;
}

/** What lies between two bases on a measured table. */
export interface View {
  readonly table: Table;
  readonly from: Base;
  readonly to: Base;
  /** From edge to edge. */
  readonly gap: number;
  readonly betweenCentres: number;
  /** Some line from one base to the other is not blocked. */
  readonly visible: boolean;
  /** At least half of the lines are blocked. */
  readonly halfHidden: boolean;
  /** What at least half of the lines cross, apart from the pieces that either base stands in. */
  readonly between: readonly Terrain[];
  readonly basesBetween: readonly Piece[];
  /** The pieces that hold the centre of each base. */
  readonly attackerIn: readonly Terrain[];
  readonly targetIn: readonly Terrain[];
  /** Smoke lies between them or over either. */
  readonly smoke: boolean;
  /** The attacker as the target has it, and the target as the attacker has it. Undefined for want of a heading. */
  readonly facing?: Aspect;
  readonly arc?: Aspect;
}

export interface HexView {
  readonly board: HexBoard;
  readonly from: Hex;
  readonly to: Hex;
  readonly distance: number;
  readonly visible: boolean;
  /** Whether the line crosses such a hex. One that runs along the edge of two hexes must have one on both sides. */
  readonly crosses: (wanted: (spot: Spot) => boolean) => boolean;
  readonly attackerIn: Spot;
  readonly targetIn: Spot;
  /** The side of the target's hex that faces the attacker; two, where the line meets a corner. */
  readonly sides: readonly HexSide[];
}

/** A game's reading of a view. */
export interface Sight {
  readonly view: View | HexView;
  /** As the game measures it. */
  readonly distance: number;
  readonly visible: boolean;
  /** The target is in the attacker's forward arc, in a game that has one. */
  readonly inArc?: boolean;
  /** The fields that the game's `sight` settles, as its attack input takes them. */
  readonly attack: object;
}

function aspectOf(other: Base, base: Base): Aspect | undefined {
  if (base.heading === undefined) return undefined;
  const { x, y } = seenFrom(base, headingOf(base), other);
  const beyondFront = x - base.radius;
  return {
    quarter: x >= Math.abs(y) - 1e-9 ? 'FRONT' : -x > Math.abs(y) + 1e-9 ? 'REAR' : 'SIDE',
    whollyAhead: beyondFront - other.radius > 1e-9,
    whollyBehind: beyondFront + other.radius < -1e-9,
  };
}

interface Blocking {
  /** Not asked of a piece that either base stands in. A piece's own `blocksSight` overrules it. */
  readonly terrain: (piece: Terrain) => boolean;
  readonly others?: (piece: Piece) => boolean;
}

export function look(given: { from: Base; to: Base; table?: GivenTable }, blocks: Blocking, log: RulingLog): View {
  const { from, to } = given;
  const table = tableOf(given.table, log);
  mustBeOnTable(table, from, 'from', log);
  mustBeOnTable(table, to, 'to', log);
  const holding = (base: Base): Terrain[] => table.terrain.filter(({ outline }) => clearance(outline, base) < -1e-9);
  const [attackerIn, targetIn] = [holding(from), holding(to)];
  const apart = table.terrain.filter((piece) => !attackerIn.includes(piece) && !targetIn.includes(piece));
  const features: Feature<Terrain | Piece>[] = [
    ...apart.map((piece) => ({ outline: piece.outline, grow: 0, tag: piece })),
    ...table.others.map((piece) => ({ outline: [piece.at], grow: piece.at.radius, tag: piece })),
  ];
  const lines = sightLines(from, to, features, rectangle(0, 0, table.width, table.height), log.work);
  const blocking = [...new Set(lines.flat())].filter((piece) =>
    'at' in piece ? blocks.others?.(piece) : (piece.blocksSight ?? blocks.terrain(piece)),
  );
  const blocked = lines.filter((line) => line.some((piece) => blocking.includes(piece))).length;
  const isBetween = (piece: Terrain | Piece): boolean =>
    2 * lines.filter((line) => line.includes(piece)).length >= lines.length;
  const between = apart.filter(isBetween);
  return {
    table,
    from,
    to,
    gap: Math.max(0, Math.round(gapBetween(from, to) * 1e6) / 1e6),
    betweenCentres: Math.round(distance(from, to) * 1e6) / 1e6,
    visible: blocked < lines.length,
    halfHidden: 2 * blocked >= lines.length,
    between,
    basesBetween: table.others.filter(isBetween),
    attackerIn,
    targetIn,
    smoke: [...between, ...attackerIn, ...targetIn].some(({ kind }) => kind === 'SMOKE'),
    facing: aspectOf(from, to),
    arc: aspectOf(to, from),
  };
}

export function lookAcross(
  given: { from: Hex; to: Hex; board: GivenHexBoard },
  blocks: (spot: Spot) => boolean,
): HexView {
  const { from, to } = given;
  const board = hexBoardOf(given.board);
  mustBeOnBoard(board, from, 'from');
  mustBeOnBoard(board, to, 'to');
  const lines = linesBetween(from, to);
  // Where the line runs along the board's edge, only the side that is on the board counts.
  const onBoard = lines.filter((line) => line.every(({ column }) => column >= 0 && column < board.columns));
  const crosses: HexView['crosses'] = (wanted) =>
    (onBoard.length > 0 ? onBoard : lines).every((line) => line.some((hex) => wanted(board.spotAt(hex))));
  return {
    board,
    from,
    to,
    distance: hexDistance(from, to),
    visible: !crosses(blocks),
    crosses,
    attackerIn: board.spotAt(from),
    targetIn: board.spotAt(to),
    sides: sidesFacing(to, from),
  };
}

import { listOf } from '../core/lists';
import type { Point } from './plane';

/** Pointy-topped hexes counted from 0. Odd rows sit half a hex to the east, and rows run from north to south. */
export interface Hex {
  readonly column: number;
  readonly row: number;
}

export interface HexGrid {
  readonly columns: number;
  readonly rows: number;
}

/** The sides of a hex, in clockwise order. */
export const HEX_SIDES = ['EAST', 'SOUTH_EAST', 'SOUTH_WEST', 'WEST', 'NORTH_WEST', 'NORTH_EAST'] as const;
export type HexSide = (typeof HEX_SIDES)[number];

/** Each side's step in half columns and in rows, which is the same from an odd row as from an even one. */
const STEPS: Readonly<Record<HexSide, readonly [number, number]>> = {
  EAST: [2, 0],
  SOUTH_EAST: [1, 1],
  SOUTH_WEST: [-1, 1],
  WEST: [-2, 0],
  NORTH_WEST: [-1, -1],
  NORTH_EAST: [1, -1],
};

function halves({ column, row }: Hex): number {
  return 2 * column + (row & 1);
}

function hexAt(halfColumns: number, row: number): Hex {
  return { column: (halfColumns - (row & 1)) / 2, row };
}

export function sameHex(a: Hex, b: Hex): boolean {
  return a.column === b.column && a.row === b.row;
}

export function isOnGrid({ columns, rows }: HexGrid, { column, row }: Hex): boolean {
  return column >= 0 && column < columns && row >= 0 && row < rows;
}

/** A number that no other hex of the grid has. */
export function hexKey({ columns }: HexGrid, { column, row }: Hex): number {
  return row * columns + column;
}

export function hexBeside(hex: Hex, side: HexSide): Hex {
  const [across, down] = STEPS[side];
  return hexAt(halves(hex) + across, hex.row + down);
}

export function hexDistance(a: Hex, b: Hex): number {
  const rows = Math.abs(a.row - b.row);
  return rows + Math.max(0, Math.abs(halves(a) - halves(b)) - rows) / 2;
}

/** The hexes of the grid that are no further than `reach` from one, itself among them. */
export function hexesWithin({ columns, rows }: HexGrid, centre: Hex, reach: number): Hex[] {
  const about = (middle: number, size: number): number[] => {
    const first = Math.max(0, middle - reach);
    return listOf(Math.min(size - 1, middle + reach) - first + 1, (step) => first + step);
  };
  return about(centre.row, rows)
    .flatMap((row) => about(centre.column, columns).map((column) => ({ column, row })))
    .filter((hex) => hexDistance(centre, hex) <= reach);
}

/** A hex's centre, on a plane where neighbouring centres are 1 apart. */
export function centreOf(hex: Hex): Point {
  return { x: halves(hex) / 2, y: (hex.row * Math.sqrt(3)) / 2 };
}

/** The side of a hex that faces another: two sides where the line between them leaves by a corner, none for itself. */
export function sidesFacing(from: Hex, to: Hex): HexSide[] {
  if (sameHex(from, to)) return [];
  const towards = (side: HexSide): number =>
    STEPS[side][0] * (halves(to) - halves(from)) + 3 * STEPS[side][1] * (to.row - from.row);
  const most = Math.max(...HEX_SIDES.map(towards));
  return HEX_SIDES.filter((side) => towards(side) === most);
}

function hexHolding({ x, y }: Point): Hex {
  const exactRow = (y * 2) / Math.sqrt(3);
  const nearestIn = (row: number): Hex => ({ column: Math.round(x - (row & 1) / 2) + 0, row });
  const [upper, lower] = [nearestIn(Math.floor(exactRow)), nearestIn(Math.floor(exactRow) + 1)];
  const offBy = (hex: Hex): number => Math.hypot(centreOf(hex).x - x, centreOf(hex).y - y);
  return offBy(upper) < offBy(lower) ? upper : lower;
}

/**
 * The hexes between two others, as seen just to either side of the line that joins their centres. The two lists differ
 * only where the line runs along the edge of a hex, and are the same two lists, backwards, from the other end.
 */
export function linesBetween(from: Hex, to: Hex): [Hex[], Hex[]] {
  const [a, b, steps] = [centreOf(from), centreOf(to), hexDistance(from, to)];
  const [x, y] = [(b.x - a.x) / steps, (b.y - a.y) / steps];
  const line = (aside: number): Hex[] =>
    listOf(steps - 1, (step) =>
      hexHolding({ x: a.x + x * (step + 1) - y * aside, y: a.y + y * (step + 1) + x * aside }),
    );
  return [line(1e-6), line(-1e-6)];
}

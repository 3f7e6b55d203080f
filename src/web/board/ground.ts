import type { HexInput, MoveOption, PointInput as Point } from '../../client';

/** A measured table or a hex board, as the page draws it. A hex is drawn with a side of 1. */
export interface Ground {
  readonly onHexes: boolean;
  readonly size: Point;
  /** How far an arrow key moves. */
  readonly stride: Point;
  readonly terrain: readonly { readonly kind: string; readonly path: string }[];
  readonly grid: string;
  /** The nearest place that a request can name. */
  readonly snap: (point: Point) => Point;
}

export const within = (value: number, least: number, most: number): number => Math.min(Math.max(value, least), most);
export const apart = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);
export const outlineOf = (points: readonly Point[]): string => `M${points.map(({ x, y }) => `${x},${y}`).join('L')}Z`;

interface Table {
  readonly width: number;
  readonly height: number;
  readonly terrain: readonly { readonly kind: string; readonly outline: readonly Point[] }[];
}

export function tableGround({ width, height, terrain }: Table): Ground {
  const onTable = (value: number, extent: number): number => Math.round(within(value, 0, extent) * 10) / 10;
  return {
    onHexes: false,
    size: { x: width, y: height },
    stride: { x: 1, y: 1 },
    terrain: terrain.map(({ kind, outline }) => ({ kind, path: outlineOf(outline) })),
    grid: '',
    snap: ({ x, y }) => ({ x: onTable(x, width), y: onTable(y, height) }),
  };
}

const HEX_WIDTH = Math.sqrt(3);
export const COUNTER_RADIUS = 0.6;

export const centreOf = ({ column, row }: HexInput): Point => ({
  x: HEX_WIDTH * (column + 0.5 + (row % 2) / 2),
  y: 1 + 1.5 * row,
});

/** The hex that has this centre. */
export function hexAt({ x, y }: Point): HexInput {
  const row = Math.round((y - 1) / 1.5);
  return { column: Math.round(x / HEX_WIDTH - 0.5 - (row % 2) / 2), row };
}

export function hexagon(hex: HexInput): string {
  const { x, y } = centreOf(hex);
  const angles = [0, 1, 2, 3, 4, 5].map((side) => (side * Math.PI) / 3);
  return outlineOf(angles.map((angle) => ({ x: x + Math.sin(angle), y: y + Math.cos(angle) })));
}

function nearestOf(points: readonly Point[], to: Point): Point | undefined {
  return points.reduce<Point | undefined>(
    (best, point) => (best && apart(best, to) <= apart(point, to) ? best : point),
    undefined,
  );
}

interface HexBoard {
  readonly columns: number;
  readonly rows: number;
  readonly terrain: readonly (HexInput & { readonly kind: string })[];
}

export function hexGround({ columns, rows, terrain }: HexBoard): Ground {
  const hexes = Array.from({ length: columns * rows }, (_, index) => ({
    column: index % columns,
    row: Math.floor(index / columns),
  }));
  return {
    onHexes: true,
    size: { x: HEX_WIDTH * (columns + 0.5), y: 1.5 * rows + 0.5 },
    stride: { x: HEX_WIDTH, y: 1.5 },
    terrain: terrain.map((hex) => ({ kind: hex.kind, path: hexagon(hex) })),
    grid: hexes.map(hexagon).join(''),
    snap: (point) => nearestOf(hexes.map(centreOf), point) ?? point,
  };
}

type Reach = Pick<MoveOption, 'region' | 'hexes'>;

function ringsOf({ region }: Reach): Point[][] {
  return region?.polygons.flat().map((ring) => ring.map(([x = 0, y = 0]) => ({ x, y }))) ?? [];
}

export const reachPath = (move: Reach): string =>
  [...ringsOf(move).map(outlineOf), ...(move.hexes ?? []).map(hexagon)].join('');
export const cornersOf = (move: Reach): Point[] => [...ringsOf(move).flat(), ...(move.hexes ?? []).map(centreOf)];

/** The place on offer that is nearest to a point, so that a finger need not hit a thin strip. */
export function nearestIn(move: Reach, to: Point): Point | undefined {
  if (move.hexes) return nearestOf(cornersOf(move), to);
  const edges = ringsOf(move).flatMap((ring) => ring.map((a, index) => [a, ring.at(index - 1) ?? a] as const));
  const crossed = edges.filter(
    ([a, b]) => a.y > to.y !== b.y > to.y && to.x < a.x + ((to.y - a.y) / (b.y - a.y)) * (b.x - a.x),
  );
  if (crossed.length % 2 === 1) return to;
  const feet = edges.map(([a, b]) => {
    const along = within(((to.x - a.x) * (b.x - a.x) + (to.y - a.y) * (b.y - a.y)) / (apart(a, b) ** 2 || 1), 0, 1);
    return { x: a.x + along * (b.x - a.x), y: a.y + along * (b.y - a.y) };
  });
  return nearestOf(feet, to);
}

import type { JSX } from 'preact';
import type { HexInput, MoveOption, MoveVerdict, PointInput } from '../client';
import { HEX_BOARD, TABLE } from './samples';

/** A measured table or a hex board, as the page draws it and as requests name its places. */
export interface Board {
  readonly size: PointInput;
  readonly start: PointInput;
  /** How far an arrow key moves the base. */
  readonly stride: PointInput;
  readonly radius: number;
  readonly kinds: readonly string[];
  /** The nearest place where a base can be put. */
  readonly snap: (point: PointInput) => PointInput;
  readonly position: (at: PointInput) => object;
  readonly destination: (to: PointInput) => object;
  readonly ground: JSX.Element;
  readonly reach: (option: MoveOption) => string;
  readonly route: (verdict: MoveVerdict) => readonly PointInput[];
}

const ring = (points: readonly PointInput[]): string => `M${points.map(({ x, y }) => `${x},${y}`).join('L')}Z`;
const within = (value: number, least: number, most: number): number => Math.min(Math.max(value, least), most);
const kindsOf = (terrain: readonly { kind: string }[]): string[] => [...new Set(terrain.map(({ kind }) => kind))];

const RADIUS = 0.6;
const onTable = (value: number, extent: number): number => Math.round(within(value, RADIUS, extent - RADIUS) * 10) / 10;

export const table: Board = {
  size: { x: TABLE.width, y: TABLE.height },
  start: { x: 14, y: 13 },
  stride: { x: 1, y: 1 },
  radius: RADIUS,
  kinds: kindsOf(TABLE.terrain),
  snap: ({ x, y }) => ({ x: onTable(x, TABLE.width), y: onTable(y, TABLE.height) }),
  position: (at) => ({ at: { ...at, radius: RADIUS, heading: 0 }, table: TABLE }),
  destination: (to) => ({ points: [to] }),
  ground: (
    <>
      {TABLE.terrain.map(({ kind, outline }) => (
        <path class={kind} d={ring(outline)} />
      ))}
      {TABLE.others.map(({ side, at }) => (
        <circle class={side} cx={at.x} cy={at.y} r={at.radius} />
      ))}
    </>
  ),
  reach: ({ region }) =>
    region?.polygons
      .flat()
      .map((points) => `M${points.join('L')}Z`)
      .join('') ?? '',
  route: ({ points }) => points ?? [],
};

const WIDTH = Math.sqrt(3);
const centreOf = ({ column, row }: HexInput): PointInput => ({
  x: WIDTH * (column + 0.5 + (row % 2) / 2),
  y: 1 + 1.5 * row,
});

function hexAt({ x, y }: PointInput): HexInput {
  const row = within(Math.round((y - 1) / 1.5), 0, HEX_BOARD.rows - 1);
  return { column: within(Math.round(x / WIDTH - 0.5 - (row % 2) / 2), 0, HEX_BOARD.columns - 1), row };
}

function hexagon(hex: HexInput): string {
  const { x, y } = centreOf(hex);
  return ring(
    [0, 1, 2, 3, 4, 5].map((side) => ({
      x: x + Math.sin((side * Math.PI) / 3),
      y: y + Math.cos((side * Math.PI) / 3),
    })),
  );
}

const everyHex = Array.from({ length: HEX_BOARD.columns * HEX_BOARD.rows }, (_, index) => ({
  column: index % HEX_BOARD.columns,
  row: Math.floor(index / HEX_BOARD.columns),
}));

export const hexBoard: Board = {
  size: { x: WIDTH * (HEX_BOARD.columns + 0.5), y: 1.5 * HEX_BOARD.rows + 0.5 },
  start: centreOf({ column: 5, row: 5 }),
  stride: { x: WIDTH, y: 1.5 },
  radius: 0.55,
  kinds: kindsOf(HEX_BOARD.terrain),
  snap: (point) => centreOf(hexAt(point)),
  position: (at) => ({ at: hexAt(at), board: HEX_BOARD, urban: true }),
  destination: (to) => ({ hexes: [hexAt(to)] }),
  ground: (
    <>
      <path class="grid" d={everyHex.map(hexagon).join('')} />
      {HEX_BOARD.terrain.map((hex) => (
        <path class={hex.kind} d={hexagon(hex)} />
      ))}
      {HEX_BOARD.others.map(({ side, at }) => (
        <circle class={side} cx={centreOf(at).x} cy={centreOf(at).y} r={0.55} />
      ))}
    </>
  ),
  reach: ({ hexes }) => hexes?.map(hexagon).join('') ?? '',
  route: ({ hexes }) => hexes?.map(centreOf) ?? [],
};

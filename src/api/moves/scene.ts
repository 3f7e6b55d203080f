import { centreOf, type Hex } from '../../engine/board/hexes';
import { along, type Base, directionAt, headingOf, type Point, rectangle, type Ring } from '../../engine/board/plane';
import { listOf } from '../../engine/core/lists';
import type { Work } from '../../engine/core/work';
import type { GivenHexTerrain, HexBoard } from '../../engine/movement/hex-board';
import type { Table, TerrainKind } from '../../engine/movement/table';

// Nothing that a caller wrote as text is ever drawn: a picture holds only numbers and Umpire's own words.

const GROUND: Readonly<Record<TerrainKind | GivenHexTerrain['kind'], string>> = {
  ROAD: '#d9cdb4',
  ROUGH: '#9dbb84',
  COVER: '#9dbb84',
  OBSTACLE: '#9a7b56',
  FORTIFICATION: '#9a7b56',
  BUILDING: '#a8857c',
  RUBBLE: '#c4b5ae',
  IMPASSABLE: '#4a4a4f',
  WATER: '#9cc5e0',
  BRIDGE: '#c9a56a',
  TRENCH: '#7d6a4f',
  MINEFIELD: '#e3b0a0',
  SHRED_MINE: '#e3b0a0',
  VOLCANO_MINE: '#d98c75',
  SMOKE: '#b9b9c4',
};
const SIDES = { FRIEND: '#2b62b3', ENEMY: '#c0392b' } as const;
export const INK = '#1c1c1e';

export interface Key {
  readonly label: string;
  readonly colour: string;
}

function figure(value: number): number {
  return Math.round(value * 1000) / 1000;
}

function through(points: readonly Point[]): string {
  return `M${points.map(({ x, y }) => `${figure(x)} ${figure(y)}`).join(' ')}`;
}

const HEX_CORNERS = listOf(6, (corner) => directionAt(((corner + 0.5) * Math.PI) / 3));

export function hexagon(hex: Hex): Ring {
  return HEX_CORNERS.map((corner) => along(centreOf(hex), corner, 1 / Math.sqrt(3)));
}

export function counterIn(hex: Hex): Base {
  return { ...centreOf(hex), radius: 0.3 };
}

/** A board seen from above, with x to the right and y downwards, to be drawn on. */
export class Scene {
  private readonly marks: string[] = [];
  private readonly counters: string[] = [];
  private readonly corner: Point;
  private readonly width: number;
  private readonly height: number;
  /** The width of a fine line. */
  private readonly fine: number;

  constructor(
    board: Table | HexBoard,
    private readonly work: Work,
  ) {
    const isHexes = 'columns' in board;
    this.corner = isHexes ? { x: -0.5, y: -0.6 } : { x: 0, y: 0 };
    this.width = isHexes ? board.columns + 0.5 : board.width;
    this.height = isHexes ? centreOf({ column: 0, row: board.rows - 1 }).y + 1.2 : board.height;
    this.fine = Math.max(this.width, this.height) / 900;
    if (isHexes) this.layHexes(board);
    else this.layTable(board);
  }

  fill(rings: readonly Ring[], colour: string, opacity: number, outlined = true): void {
    if (rings.length === 0) return;
    for (const ring of rings) this.work.spend(60 * ring.length, 'drawing the picture');
    const outline = outlined ? ` stroke="${colour}" stroke-width="${figure(1.5 * this.fine)}"` : '';
    const path = rings.map((ring) => `${through(ring)}Z`).join('');
    this.marks.push(`<path d="${path}" fill="${colour}" fill-opacity="${opacity}"${outline}/>`);
  }

  line(points: readonly Point[], colour: string): void {
    this.marks.push(
      `<path d="${through(points)}" fill="none" stroke="${colour}" stroke-width="${figure(3 * this.fine)}"/>`,
    );
  }

  base(base: Base, colour: string, solid = true): void {
    const radius = Math.max(base.radius, 4 * this.fine);
    const paint = `fill="${solid ? colour : 'none'}" stroke="${colour}" stroke-width="${figure(1.5 * this.fine)}"`;
    this.counters.push(`<circle cx="${figure(base.x)}" cy="${figure(base.y)}" r="${figure(radius)}" ${paint}/>`);
    if (base.heading === undefined) return;
    this.counters.push(
      `<path d="${through([base, along(base, headingOf(base), radius + 10 * this.fine)])}" ${paint}/>`,
    );
  }

  svg(title: string, keys: readonly Key[]): string {
    const { corner, width, height } = this;
    const [pixels, across] = [900, 4];
    const tall = Math.ceil((pixels * height) / Math.max(width, height));
    const legend = keys.map(({ label, colour }, index) => {
      const [x, y] = [12 + (index % across) * 220, tall + 10 + Math.floor(index / across) * 24];
      return `<rect x="${x}" y="${y}" width="14" height="14" fill="${colour}"/><text x="${x + 20}" y="${y + 12}">${label}</text>`;
    });
    const whole = tall + 10 + 24 * Math.ceil(keys.length / across);
    const box = [corner.x, corner.y, width, height].map(figure).join(' ');
    return [
      `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${pixels} ${whole}" role="img" font-family="sans-serif" font-size="14">`,
      `<title>${title}</title><rect width="100%" height="100%" fill="#fff"/>`,
      `<svg width="${pixels}" height="${tall}" viewBox="${box}" stroke-linejoin="round">`,
      ...this.marks,
      ...this.counters,
      '</svg>',
      ...legend,
      '</svg>\n',
    ].join('\n');
  }

  private layTable({ width, height, terrain, others, deploymentZone, enemyDeploymentZone, objectives }: Table): void {
    this.fill([rectangle(0, 0, width, height)], '#f4f1e6', 1, false);
    if (deploymentZone) this.fill([deploymentZone], SIDES.FRIEND, 0.06);
    if (enemyDeploymentZone) this.fill([enemyDeploymentZone], SIDES.ENEMY, 0.06);
    for (const { outline, kind } of terrain) this.fill([outline], GROUND[kind], kind === 'SMOKE' ? 0.6 : 1, false);
    for (const point of objectives) this.base({ ...point, radius: 0 }, '#b8860b', false);
    for (const { at, side } of others) this.base(at, SIDES[side]);
  }

  private layHexes({ columns, rows, terrain, others }: HexBoard): void {
    const [wide, tall] = [columns + 0.5, this.height];
    // The grid is a repeating tile, so that its size does not grow with the board's.
    const tile = [0, 1, 2].flatMap((row) =>
      [0, 1].map((column) => `${through(hexagon({ column: column - (row & 1), row }))}Z`),
    );
    this.marks.push(
      `<pattern id="grid" width="1" height="${Math.sqrt(3)}" patternUnits="userSpaceOnUse"><path d="${tile.join('')}${through(hexagon({ column: 1, row: 0 }))}Z" fill="#f4f1e6" stroke="#cfc9b6" stroke-width="0.03"/></pattern>`,
      `<rect x="-0.5" y="-0.6" width="${wide}" height="${figure(tall)}" fill="url(#grid)"/>`,
    );
    for (const hex of terrain)
      if (hex.row < rows) this.fill([hexagon(hex)], GROUND[hex.kind], hex.kind === 'SMOKE' ? 0.6 : 1, false);
    for (const { at, side } of others) this.base(counterIn(at), SIDES[side]);
  }
}

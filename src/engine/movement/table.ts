import {
  type Base,
  type Box,
  boxOf,
  cornersOf,
  crossesItself,
  type Point,
  type Ring,
  type TableSize,
} from '../board/plane';
import { badInput } from '../core/refusal';
import type { RulingLog } from '../rules/ruling-log';

export const TERRAIN_KINDS = {
  ROAD: 'A road.',
  ROUGH: 'Rough or difficult ground: woods, rubble, swamp.',
  OBSTACLE: 'A wall, hedge or wire.',
  BUILDING: 'A building.',
  IMPASSABLE: 'Ground that cannot be entered.',
  WATER: 'A river, lake or sea.',
  BRIDGE: 'A bridge, drawn over what it spans.',
  TRENCH: 'A trench.',
  MINEFIELD: 'A minefield.',
  SMOKE: 'A smoke marker or screen.',
} as const;
export type TerrainKind = keyof typeof TERRAIN_KINDS;

export const TERRAIN_COVERS = {
  NONE: 'It gives no cover.',
  LIGHT: 'Soft cover, or concealment.',
  HEAVY: 'Hard, heavy or bulletproof cover.',
} as const;

export const FORTIFICATIONS = {
  PILLBOX: 'A pillbox, for one squad.',
  BUNKER: 'A bunker, for a squad and a gun.',
} as const;

export const SIDES = { FRIEND: "On the moving or shooting unit's side.", ENEMY: 'On the other side.' } as const;

export const PIECE_TYPES = {
  INFANTRY: 'Troops, on foot or mounted.',
  GUN: 'A gun or artillery piece.',
  VEHICLE: 'A tank, walker or other vehicle.',
  AIRCRAFT: 'An aircraft.',
} as const;

export interface GivenTerrain {
  readonly id?: string;
  readonly kind: TerrainKind;
  readonly outline: Ring;
  readonly height?: number;
  readonly cover?: keyof typeof TERRAIN_COVERS;
  readonly blocksSight?: boolean;
  readonly tankProof?: boolean;
  readonly oneWall?: boolean;
  readonly fortification?: keyof typeof FORTIFICATIONS;
}

export interface GivenPiece {
  readonly id?: string;
  readonly side: keyof typeof SIDES;
  readonly at: Base;
  readonly rules: readonly string[];
  readonly type?: keyof typeof PIECE_TYPES;
  readonly ownUnit?: boolean;
  readonly leader?: boolean;
  readonly outOfCommand?: boolean;
  readonly concealed?: boolean;
  readonly unseen?: boolean;
}

export interface GivenTable extends Partial<TableSize> {
  readonly terrain: readonly GivenTerrain[];
  readonly others: readonly GivenPiece[];
  readonly deploymentZone?: Ring;
  readonly enemyDeploymentZone?: Ring;
  readonly objectives: readonly Point[];
}

/** With where the request has it: `table.terrain.3`. */
export type Placed<T> = T & { readonly path: string };
export type Terrain = Placed<GivenTerrain> & { readonly box: Box };
export type Piece = Placed<GivenPiece>;

export interface Table extends GivenTable {
  readonly width: number;
  readonly height: number;
  readonly terrain: readonly Terrain[];
  readonly others: readonly Piece[];
}

function checkedOutline(outline: Ring, path: string, { work }: RulingLog): Ring {
  work.spend(60 * outline.length + 1.5 * outline.length ** 2, 'checking outlines');
  const corners = cornersOf(outline);
  if (corners.length < 3) throw badInput(path, `has ${corners.length} different points: give at least 3`);
  if (crossesItself(corners)) {
    throw badInput(path, 'crosses or touches itself: give the corners in order round the piece, in either direction');
  }
  return corners;
}

export function mustBeOnTable(
  { width, height }: TableSize,
  { x, y }: Point,
  path: string,
  { length }: RulingLog,
): void {
  if (x < 0 || y < 0 || x > width || y > height) {
    const accepted = `give x from 0 to ${length(width)} and y from 0 to ${length(height)}`;
    throw badInput(path, `(${length(x)}, ${length(y)}) is off the table: ${accepted}`);
  }
}

/** The table of a request, checked, with its defaults filled in. */
export function tableOf(given: GivenTable | undefined, log: RulingLog): Table {
  const { width = 72, height = 48, terrain = [], others = [], objectives = [] } = given ?? {};
  const zone = (field: 'deploymentZone' | 'enemyDeploymentZone'): Ring | undefined =>
    given?.[field] && checkedOutline(given[field], `table.${field}`, log);
  others.forEach(({ at }, index) => mustBeOnTable({ width, height }, at, `table.others.${index}.at`, log));
  return {
    width,
    height,
    objectives,
    deploymentZone: zone('deploymentZone'),
    enemyDeploymentZone: zone('enemyDeploymentZone'),
    others: others.map((piece, index) => ({ ...piece, path: `table.others.${index}` })),
    terrain: terrain.map((piece, index) => {
      const path = `table.terrain.${index}`;
      return {
        ...piece,
        path,
        box: boxOf([piece.outline]),
        outline: checkedOutline(piece.outline, `${path}.outline`, log),
      };
    }),
  };
}

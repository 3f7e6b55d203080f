import type { Base, Point } from '../board/plane';
import {
  FORTIFICATIONS,
  type GivenPiece,
  type GivenTable,
  type GivenTerrain,
  PIECE_TYPES,
  SIDES,
  TERRAIN_COVERS,
  TERRAIN_KINDS,
} from '../movement/table';
import { defaulted, optional, required } from './fields';
import { decimal, enumeration, flag, id, keywords, type Kind, length, list, nested } from './kinds';
import { input } from './shapes';

const coordinate: Kind = { ...decimal(-10_000, 10_000), dimension: 1 };
const extent: Kind = { ...decimal(1, 10_000), dimension: 1 };

export const TerrainKind = enumeration(
  'TerrainKind',
  'What a piece of terrain is. Each game says what it does.',
  TERRAIN_KINDS,
);
const TerrainCover = enumeration('TerrainCover', 'The cover that a piece of terrain gives.', TERRAIN_COVERS);
const Fortification = enumeration('Fortification', 'What a fortified building is.', FORTIFICATIONS);
export const Side = enumeration('Side', 'Whose a base is.', SIDES);
const PieceType = enumeration('PieceType', 'What stands on a base.', PIECE_TYPES);

@input('A point on the table, measured from one of its corners.')
export class PointInput implements Point {
  @required(coordinate, "Along the table's width.")
  readonly x!: number;

  @required(coordinate, "Along the table's height.")
  readonly y!: number;
}

export const pointList = list(
  nested(() => PointInput),
  'points',
);

@input('A round base on the table, by its centre.')
export class PlacementInput extends PointInput implements Base {
  @defaulted(length, 0, "The base's radius.")
  readonly radius!: number;

  @optional(decimal(-720, 720), 'The way it faces, in degrees: 0 points along +x, and 90 along +y.')
  readonly heading?: number;
}

export const placement = nested(() => PlacementInput);

@input('A piece of terrain. A route may graze an outline, but pieces that touch leave no gap.')
class TerrainInput implements GivenTerrain {
  @optional(id, "The caller's own id for the piece. It comes back unchanged.")
  readonly id?: string;

  @required(TerrainKind, 'What it is.')
  readonly kind!: GivenTerrain['kind'];

  @required(pointList, 'Three or more corners, in order, either way round. The outline may not cross itself.')
  readonly outline!: readonly PointInput[];

  @optional(length, 'How tall it is.')
  readonly height?: number;

  @optional(TerrainCover, 'The cover that it gives. Left out, the game goes by its kind.')
  readonly cover?: GivenTerrain['cover'];

  @optional(flag, 'Whether it blocks a line of sight. Left out, the game goes by its kind.')
  readonly blocksSight?: boolean;

  @optional(flag, 'An obstacle that stops tanks and walkers too.')
  readonly tankProof?: boolean;

  @optional(flag, 'A trench with only one wall, in which a vehicle can stand.')
  readonly oneWall?: boolean;

  @optional(Fortification, 'A building that is fortified. Only WW2 Optional Rules tell it from any other.')
  readonly fortification?: GivenTerrain['fortification'];
}

/** What another unit has on a table and on a hex board alike. */
export class PieceFields {
  @optional(id, "The caller's own id for it. It comes back unchanged.")
  readonly id?: string;

  @required(Side, 'Whose it is.')
  readonly side!: GivenPiece['side'];

  @defaulted(keywords, [], 'Its special rules, as keywords.')
  readonly rules!: readonly string[];

  @optional(PieceType, 'What it is, for games in which that decides who may pass.')
  readonly type?: GivenPiece['type'];
}

@input('Another base on the table.')
class PieceInput extends PieceFields implements GivenPiece {
  @required(placement, 'Where it stands.')
  readonly at!: PlacementInput;

  @optional(flag, 'It belongs to the unit that is moving, stays where it is, and counts for cohesion and command.')
  readonly ownUnit?: boolean;

  @optional(flag, "With `ownUnit`: it is the unit's leader.")
  readonly leader?: boolean;

  @optional(flag, 'It is too far from its own leader to be in command. Left out, it is in command.')
  readonly outOfCommand?: boolean;

  @optional(flag, 'It is concealed from the unit that is moving.')
  readonly concealed?: boolean;

  @optional(flag, 'The unit that is moving cannot see it.')
  readonly unseen?: boolean;
}

@input('A measured table: 72 by 48 inches unless given.')
export class TableInput implements GivenTable {
  @optional(extent, 'Along x.')
  readonly width?: number;

  @optional(extent, 'Along y.')
  readonly height?: number;

  @defaulted(
    list(
      nested(() => TerrainInput),
      'terrain',
    ),
    [],
    'Its terrain. Pieces may overlap.',
  )
  readonly terrain!: readonly TerrainInput[];

  @defaulted(
    list(
      nested(() => PieceInput),
      'bases',
    ),
    [],
    'Every base but those that the request is about.',
  )
  readonly others!: readonly PieceInput[];

  @optional(pointList, "The outline of the unit's own deployment zone.")
  readonly deploymentZone?: readonly PointInput[];

  @optional(pointList, "The outline of the enemy's deployment zone.")
  readonly enemyDeploymentZone?: readonly PointInput[];

  @defaulted(pointList, [], 'Where the objectives are.')
  readonly objectives!: readonly PointInput[];
}

class TableFields {
  @optional(nested(() => TableInput), 'The table. Left out, it is bare and 72 by 48 inches.')
  readonly table?: TableInput;
}

/** What every position on a measured table has, besides its unit. */
export class TablePositionFields extends TableFields {
  @required(placement, 'Where the moving base stands.')
  readonly at!: PlacementInput;
}

/** What every question of sight on a measured table has, besides its units. */
export class TableSightFields extends TableFields {
  @required(placement, 'Where the attacker stands.')
  readonly from!: PlacementInput;

  @required(placement, 'Where the target stands.')
  readonly to!: PlacementInput;
}

import type { Hex, HexSide as Compass } from '../board/hexes';
import { LIMITS } from '../core/limits';
import { type GivenHexBoard, type GivenHexTerrain, HEX_TERRAIN_KINDS } from '../movement/hex-board';
import { defaulted, optional, required } from './fields';
import { enumeration, list, nested, upTo, whole } from './kinds';
import { input } from './shapes';
import { PieceFields, Side } from './table';

export const HexSide = enumeration<Compass>('HexSide', 'A side of a hex. Row 0 is the northernmost.', {
  EAST: 'Towards the next column.',
  SOUTH_EAST: 'Towards the next row, eastwards.',
  SOUTH_WEST: 'Towards the next row, westwards.',
  WEST: 'Towards the column before.',
  NORTH_WEST: 'Towards the row before, westwards.',
  NORTH_EAST: 'Towards the row before, eastwards.',
});

export const HexTerrainKind = enumeration('HexTerrainKind', 'What a hex holds.', HEX_TERRAIN_KINDS);

const place = whole(-10_000, 10_000);

class HexFields implements Hex {
  @required(place, 'From west to east.')
  readonly column!: number;

  @required(place, 'From north to south.')
  readonly row!: number;
}

@input('A hex. Hexes are pointy-topped and counted from 0; odd rows sit half a hex to the east.')
export class HexInput extends HexFields {
  @optional(whole(0, 100_000), 'Not read. It is accepted so that the hexes of an answer can be sent on as they are.')
  readonly cost?: number;
}

const hex = nested(() => HexInput);

@input('Terrain in a hex. A hex may be listed more than once: for a building and the smoke over it.')
class HexTerrainInput extends HexFields implements GivenHexTerrain {
  @required(HexTerrainKind, 'What it is.')
  readonly kind!: GivenHexTerrain['kind'];

  @optional(whole(1, 100), 'How tall a building is.')
  readonly storeys?: number;

  @optional(list(HexSide, 6), 'The sides that a fortification covers.')
  readonly facings?: readonly Compass[];

  @optional(whole(0, 2), 'What a fortification takes off a Hit Rating. Left out, it is whole.')
  readonly strength?: number;

  @optional(Side, 'Who laid a mine. Left out, the enemy did.')
  readonly side?: GivenHexTerrain['side'];
}

@input('Another unit on the board.')
class HexPieceInput extends PieceFields {
  @required(hex, 'Where it stands.')
  readonly at!: HexInput;
}

@input('A hex board. A hex that is not listed is open ground.')
export class HexBoardInput implements GivenHexBoard {
  @required(upTo('hexes', 1), 'Its width in hexes.')
  readonly columns!: number;

  @required(upTo('hexes', 1), 'Its height in hexes.')
  readonly rows!: number;

  @defaulted(
    list(
      nested(() => HexTerrainInput),
      LIMITS.hexes ** 2,
    ),
    [],
    'Its terrain.',
  )
  readonly terrain!: readonly HexTerrainInput[];

  @defaulted(
    list(
      nested(() => HexPieceInput),
      'bases',
    ),
    [],
    'Every unit but those that the request is about.',
  )
  readonly others!: readonly HexPieceInput[];

  @optional(
    list(hex, LIMITS.hexes ** 2),
    "The hexes in which the unit may be deployed. In a whole game, the first player's zone.",
  )
  readonly deploymentZone?: readonly HexInput[];

  @optional(list(hex, LIMITS.hexes ** 2), "In a whole game: the second player's zone.")
  readonly enemyDeploymentZone?: readonly HexInput[];
}

class BoardFields {
  @required(nested(() => HexBoardInput), 'The board.')
  readonly board!: HexBoardInput;
}

/** What every position on a hex board has, besides its unit. */
export class HexPositionFields extends BoardFields {
  @required(hex, 'Where the unit stands.')
  readonly at!: HexInput;
}

/** What every question of sight on a hex board has, besides its units. */
export class HexSightFields extends BoardFields {
  @required(hex, 'Where the attacker stands.')
  readonly from!: HexInput;

  @required(hex, 'Where the target stands.')
  readonly to!: HexInput;
}

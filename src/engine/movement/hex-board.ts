import { type Hex, type HexGrid, hexKey, type HexSide, isOnGrid } from '../board/hexes';
import { groupBy } from '../core/lists';
import { badInput } from '../core/refusal';
import type { GivenPiece, Placed } from './table';

export const HEX_TERRAIN_KINDS = {
  COVER: 'Woods, hedges or other ordinary cover.',
  BUILDING: 'An intact building.',
  RUBBLE: 'A collapsed building.',
  IMPASSABLE: 'Ground that cannot be entered.',
  SMOKE: 'Smoke, over whatever else the hex holds.',
  FORTIFICATION: 'A fortification that covers some `facings`.',
  SHRED_MINE: 'A mine against infantry.',
  VOLCANO_MINE: 'A mine against vehicles.',
} as const;

export interface GivenHexTerrain extends Hex {
  readonly kind: keyof typeof HEX_TERRAIN_KINDS;
  readonly storeys?: number;
  readonly facings?: readonly HexSide[];
  readonly strength?: number;
  readonly side?: GivenPiece['side'];
}

interface GivenHexPiece extends Pick<GivenPiece, 'id' | 'side' | 'rules' | 'type'> {
  readonly at: Hex;
}

export interface GivenHexBoard extends HexGrid {
  readonly terrain: readonly GivenHexTerrain[];
  readonly others: readonly GivenHexPiece[];
  readonly deploymentZone?: readonly Hex[];
  readonly enemyDeploymentZone?: readonly Hex[];
}

export type HexPiece = Placed<GivenHexPiece>;

/** What one hex holds. */
export interface Spot {
  readonly terrain: readonly Placed<GivenHexTerrain>[];
  readonly others: readonly HexPiece[];
}

export interface HexBoard extends GivenHexBoard {
  readonly others: readonly HexPiece[];
  readonly spotAt: (hex: Hex) => Spot;
}

/** Every empty hex is this very object. */
const OPEN_GROUND: Spot = { terrain: [], others: [] };

export function mustBeOnBoard(grid: HexGrid, hex: Hex, path: string): void {
  if (isOnGrid(grid, hex)) return;
  const accepted = `give a column from 0 to ${grid.columns - 1} and a row from 0 to ${grid.rows - 1}`;
  throw badInput(path, `column ${hex.column}, row ${hex.row} is off the board: ${accepted}`);
}

/** The board of a request, checked. */
export function hexBoardOf(given: GivenHexBoard): HexBoard {
  const others = given.others.map((piece, index) => ({ ...piece, path: `board.others.${index}` }));
  const pieces = given.terrain.map((piece, index) => ({ ...piece, path: `board.terrain.${index}` }));
  for (const piece of pieces) mustBeOnBoard(given, piece, piece.path);
  for (const zone of ['deploymentZone', 'enemyDeploymentZone'] as const)
    given[zone]?.forEach((hex, index) => mustBeOnBoard(given, hex, `board.${zone}.${index}`));
  for (const { at, path } of others) mustBeOnBoard(given, at, `${path}.at`);
  const terrainIn = groupBy(pieces, (hex) => hexKey(given, hex));
  const othersIn = groupBy(others, ({ at }) => hexKey(given, at));
  const spotAt = (hex: Hex): Spot => {
    const [terrain, standing] = [terrainIn.get(hexKey(given, hex)), othersIn.get(hexKey(given, hex))];
    if (!isOnGrid(given, hex) || (!terrain && !standing)) return OPEN_GROUND;
    return { terrain: terrain ?? [], others: standing ?? [] };
  };
  return { ...given, others, spotAt };
}

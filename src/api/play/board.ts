import { anyWhole, id, length, list, nested, optional, output, required } from '../../engine/inputs';
import { HexTerrainKind } from '../../engine/inputs/hexes';
import { TerrainKind } from '../../engine/inputs/table';
import type { GivenHexTerrain } from '../../engine/movement/hex-board';
import type { GivenTerrain } from '../../engine/movement/table';
import { Point } from '../moves/types';

@output('A hex of the board.')
export class Hex {
  @required(anyWhole, 'From west to east.')
  readonly column!: number;

  @required(anyWhole, 'From north to south.')
  readonly row!: number;
}

@output('A piece of terrain on a measured table.')
class PlayTerrain {
  @optional(id, "The caller's own id for it.")
  readonly id?: string;

  @required(TerrainKind, 'What it is.')
  readonly kind!: GivenTerrain['kind'];

  @required(list(nested(() => Point)), 'Its corners, in order.')
  readonly outline!: readonly Point[];
}

@output("A game's measured table.")
export class PlayTable {
  @required(length, 'Along x.')
  readonly width!: number;

  @required(length, 'Along y.')
  readonly height!: number;

  @required(list(nested(() => PlayTerrain)), 'The terrain that is left on it.')
  readonly terrain!: readonly PlayTerrain[];
}

@output('Terrain in a hex.')
class PlayHexTerrain extends Hex {
  @required(HexTerrainKind, 'What it is.')
  readonly kind!: GivenHexTerrain['kind'];
}

@output("A game's hex board.")
export class PlayBoard {
  @required(anyWhole, 'Its width in hexes.')
  readonly columns!: number;

  @required(anyWhole, 'Its height in hexes.')
  readonly rows!: number;

  @required(list(nested(() => PlayHexTerrain)), 'Its terrain as it now is.')
  readonly terrain!: readonly PlayHexTerrain[];
}

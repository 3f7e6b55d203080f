// What a game needs to describe its movement and sight.
export { type Hex, hexDistance, type HexSide } from '../board/hexes';
export type { Base } from '../board/plane';
export { type HexView, look, lookAcross, type Sight, type View } from './sight';
export type {
  Area,
  KeepAway,
  TerrainEffect,
  HexEffect,
  HexMove,
  Movement,
  Moves,
  MoveTest,
  TableMove,
  Way,
} from './description';
export { type HexBoard, hexBoardOf, type HexPiece, type Spot } from './hex-board';
export { type Piece, type Table, tableOf, type Terrain } from './table';

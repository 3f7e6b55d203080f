import { args, nested, required } from '../../engine/inputs';
import { WithOptions } from '../options';
import { perGame } from '../per-game';

export const positions = perGame('PositionInput', 'A unit, where it stands, and the board.', (game) => game.position);

@args()
export class PositionArgs extends WithOptions {
  @required(nested(() => positions.input), 'The unit and the board.')
  readonly position!: object;
}

export const PICTURED = 'A picture of the board with this answer, as an SVG document. It is drawn only when asked for.';

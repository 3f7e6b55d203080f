import type { Shape } from '../engine/rules/question';
import { output, returned } from '../engine/inputs';
import { shapeOf } from '../engine/inputs/shapes';
import { fieldsFor } from '../engine/queries/per-game';
import type { ListedGame } from '../games';

/** An answer type with a field for each game, of which one is set. */
export function outputPerGame(
  name: string,
  description: string,
  shapeFor: (game: ListedGame) => Shape | undefined,
): Shape {
  return shapeOf(name, fieldsFor(shapeFor), output(`${description} One field is set.`));
}

export const Unit = outputPerGame('Unit', 'A unit, ready to be sent in the next request.', (game) =>
  returned(game.unit),
);

import { games } from '../../games';
import type { Query } from '../query';
import { legalMoves } from './legal-moves';
import { lineOfSight } from './line-of-sight';
import { checkMove, findRoute } from './routes';

export const moves: readonly Query[] = [
  ...(games.some((game) => game.position) ? [legalMoves, checkMove, findRoute] : []),
  ...(games.some((game) => game.sight) ? [lineOfSight] : []),
];

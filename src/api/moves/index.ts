import type { Query } from '../query';
import { legalMoves } from './legal-moves';
import { lineOfSight } from './line-of-sight';
import { checkMove, findRoute } from './routes';

export const moves: readonly Query[] = [legalMoves, checkMove, findRoute, lineOfSight];

import { LIMITS } from '../../../core/limits';
import { halves, whole } from '../../../inputs';

export const hexes = whole(0, 1000);
export const actionCost = halves(0, 10);
export const memberNumber = whole(0, LIMITS.models - 1);
export const MOST_ESSENCE = 99;
export const essencePoints = whole(0, MOST_ESSENCE);

export { HexSide as hexSide } from '../../../inputs/hexes';

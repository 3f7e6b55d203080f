import { LIMITS } from '../../../engine/core/limits';
import { halves, type Kind, list, nested, whole } from '../../../engine/inputs';

export const hexes = whole(0, 1000);
export const actionCost = halves(0, 10);
export const memberNumber = whole(0, LIMITS.models - 1);
export const MOST_ESSENCE = 99;
export const essencePoints = whole(0, MOST_ESSENCE);

export { HexSide as hexSide } from '../../../engine/inputs/hexes';

/** A list of one kind of input. */
export function several(shape: new () => object, most?: Parameters<typeof list>[1], least?: number): Kind {
  const item = nested(() => shape);
  return list(item, most, least);
}

import { type Conclusion, type Plan, withoutDice } from '../../../engine/kit';
import { NO_DETAILS } from '../inputs/details';
import type { Card, Unit } from '../units';

export function after({ path, card }: Unit, changes: Partial<Card> = {}): Conclusion['units'][number] {
  return { path, unit: { ...card, ...changes } };
}

/** `withoutDice`, with this game's details filled in. */
export function outright(key: string, conclusion: Conclusion): Plan {
  return withoutDice(key, { details: NO_DETAILS, ...conclusion });
}

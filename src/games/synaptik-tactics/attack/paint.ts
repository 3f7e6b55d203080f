import { counted } from '../../../engine/core/lists';
import { note } from '../../../engine/dice';
import { MOST_TOKENS } from '../inputs/kinds';
import { type Card, nameOf, type Unit } from '../units';

export const PAINTING = note(
  'paint',
  'Each hit places a Paint token on the target, and does no damage. No saves are rolled.',
);

/** A target's Paint once the painter's hits are added. */
export function painted({ card }: Unit, { card: { id } }: Unit, hits: number): Partial<Card> {
  const tokens = Math.min(hits, MOST_TOKENS - card.paintTokens);
  const own = card.paintedBy.find(({ unitId }) => unitId === id);
  const others = card.paintedBy.filter((each) => each !== own);
  const placed = id === undefined ? [] : [{ unitId: id, tokens: Math.min(tokens + (own?.tokens ?? 0), MOST_TOKENS) }];
  return { paintTokens: card.paintTokens + tokens, paintedBy: [...others, ...placed] };
}

export function paintInWords(target: Unit, hits: number): string[] {
  return hits > 0 ? [`${nameOf(target)} gains ${counted(hits, 'Paint token')}`] : [];
}

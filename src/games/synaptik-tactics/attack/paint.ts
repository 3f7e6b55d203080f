import { counted } from '../../../engine/core/lists';
import { note } from '../../../engine/dice';
import { MOST_TOKENS } from '../inputs/kinds';
import type { Unit, UnitInput } from '../types';
import { nameOf } from '../unit';

export const PAINTING = note(
  'paint',
  'Each hit places a Paint token on the target, and does no damage. No saves are rolled.',
);

export type Paint = Pick<UnitInput, 'paintTokens' | 'paintedBy'>;

/** A target's Paint once the painter's hits are added. */
export function painted(input: Paint, { input: { id } }: Unit, hits: number): Paint {
  const tokens = Math.min(hits, MOST_TOKENS - input.paintTokens);
  const own = input.paintedBy.find(({ unitId }) => unitId === id);
  const others = input.paintedBy.filter((each) => each !== own);
  const placed = id === undefined ? [] : [{ unitId: id, tokens: Math.min(tokens + (own?.tokens ?? 0), MOST_TOKENS) }];
  return { paintTokens: input.paintTokens + tokens, paintedBy: [...others, ...placed] };
}

export function paintInWords(target: Unit, hits: number): string[] {
  return hits > 0 ? [`${nameOf(target)} gains ${counted(hits, 'Paint token')}`] : [];
}

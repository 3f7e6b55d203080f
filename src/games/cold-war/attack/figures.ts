import { allNeeded, type Need, needed } from '../../../engine/core/refusal';
import type { Referee } from '../hooks';

const missing = new WeakMap<Referee, Need[]>();

/** Planning goes on with this in place of a missing figure, only to find what else is missing. */
const STAND_IN = 4;

/** A figure that the ruling cannot be given without. */
export function figure(value: number | undefined, path: string, accepted: string, referee: Referee): number {
  const noted = missing.get(referee);
  if (value !== undefined || !noted) return needed(value, path, accepted);
  noted.push([value, path, accepted]);
  return STAND_IN;
}

/** Runs `plan`, and then refuses once for every figure that it lacked. */
export function withAllFigures<T>(referee: Referee, plan: () => T): T {
  const noted: Need[] = [];
  missing.set(referee, noted);
  try {
    return plan();
  } finally {
    missing.delete(referee);
    allNeeded(noted);
  }
}

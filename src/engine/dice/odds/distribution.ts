/** The chance of each whole number from 0 up, indexed by the number. */
export type Distribution = readonly number[];

export const ZERO: Distribution = [1];

function zeros(length: number): number[] {
  return new Array<number>(length).fill(0);
}

/** TargetAdder up targets that each apply or stand is the commonest sum, and takes one pass. */
function plusOneOrNone(a: Distribution, none: number, one: number): Distribution {
  const total = a.slice();
  let carried = 0;
  for (let value = 0; value < total.length; value++) {
    const chance = total[value] ?? 0;
    total[value] = chance * none + carried;
    carried = chance * one;
  }
  total.push(carried);
  return total;
}

/** The distribution of the sum of two independent numbers. */
export function convolve(a: Distribution, b: Distribution): Distribution {
  if (a === ZERO) return b;
  if (b === ZERO) return a;
  if (b.length === 2) return plusOneOrNone(a, b[0] ?? 0, b[1] ?? 0);
  const total = zeros(a.length + b.length - 1);
  for (let shift = 0; shift < b.length; shift++) addInto(total, a, b[shift] ?? 0, shift);
  return total;
}

/** Adds `weight` times `part`, moved up by `shift`, to `total`. */
export function addInto(total: number[], part: Distribution, weight: number, shift = 0): void {
  if (weight === 0) return;
  while (total.length < part.length + shift) total.push(0);
  for (let value = 0; value < part.length; value++) {
    total[value + shift] = (total[value + shift] ?? 0) + (part[value] ?? 0) * weight;
  }
}

/** Works outwards from the likeliest count, so that nothing overflows and the tails keep their precision. */
export function binomial(trials: number, failure: number, success: number): Distribution {
  const chances = zeros(trials + 1);
  const mode = Math.min(trials, Math.floor(((trials + 1) * success) / (failure + success)));
  let total = (chances[mode] = 1);
  for (let count = mode + 1, chance = 1; count <= trials; count++) {
    total += chances[count] = chance *= ((trials - count + 1) * success) / (count * failure);
  }
  for (let count = mode - 1, chance = 1; count >= 0; count--) {
    total += chances[count] = chance *= ((count + 1) * failure) / ((trials - count) * success);
  }
  return chances.map((chance) => chance / total);
}

export interface Odds {
  readonly mean: number;
  readonly outcomes: readonly { readonly value: number; readonly probability: number; readonly atLeast: number }[];
}

/** Sorts the outcomes, drops impossible ones, and scales them so that rounding never leaves a chance above 1. */
export function summarised(chances: ReadonlyMap<number, number>): Odds {
  const outcomes: { value: number; probability: number; atLeast: number }[] = [];
  chances.forEach((probability, value) => probability > 0 && outcomes.push({ value, probability, atLeast: 0 }));
  outcomes.sort((a, b) => a.value - b.value);
  const total = outcomes.reduceRight((tail, outcome) => (outcome.atLeast = tail + outcome.probability), 0);
  const mean = outcomes.reduceRight((sum, { value, probability }) => sum + value * probability, 0) / total;
  for (const outcome of outcomes) {
    outcome.probability /= total;
    outcome.atLeast /= total;
  }
  return { mean, outcomes };
}

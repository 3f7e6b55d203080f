import { allNeeded, Refusal } from '../../../engine/core/refusal';
import type { Keywords } from '../../../engine/kit';

export type Needs = Parameters<typeof allNeeded>[0];

/** The amounts that these keywords were written without. */
export function amountsOf(keywords: Keywords): Needs {
  return keywords.map(
    ({ rule, value, path }) =>
      rule.value && [value, path, `${rule.name} with its value in brackets, ${rule.value.accepted}`],
  );
}

/**
 * Plans a ruling. If it is refused for want of one of the figures in `needs`, the refusal names all that are missing.
 * They are not asked for beforehand, since a ruling that the rules forbid can be given without them.
 */
export function namingAllMissing<T>(plan: () => T, needs: () => Needs): T {
  try {
    return plan();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const all = needs();
    const first = all.find((need) => need && need[0] === undefined && need[1] === error.details.path);
    if (first) allNeeded([first, ...all]);
    throw error;
  }
}

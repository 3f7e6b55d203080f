import { remembered } from '../core/lists';
import { Refusal } from '../core/refusal';

/** A legal attack with some of a unit's weapons, planned and not yet worked out. */
interface Trial {
  readonly using: readonly string[];
  /** Means, of which each matters more than the next. */
  readonly worth: () => readonly number[];
}

const CLOSE_ENOUGH = 1e-9;

function bestFirst<T extends Trial>(trials: readonly T[]): T[] {
  const gap = (a: readonly number[], b: readonly number[]): number =>
    a.map((mean, index) => (b[index] ?? 0) - mean).find((each) => Math.abs(each) > CLOSE_ENOUGH) ?? 0;
  if (trials.length < 2) return [...trials];
  const weighed = trials.map((trial) => ({ trial, worth: trial.worth() }));
  return weighed.sort((a, b) => gap(a.worth, b.worth)).map(({ trial }) => trial);
}

/** The weapons that the attacker's `using` must choose among, if that is why a ruling was refused. */
export function choicesIn(error: unknown): readonly string[] | undefined {
  return error instanceof Refusal && error.details.path === 'using' ? error.details.choices : undefined;
}

/**
 * The attack with the best weapons that may be used together. Each weapon is joined by all that can go with it, the
 * better first, and the best of those sets wins. So a tank's machine-guns are weighed together against its gun.
 * `attempt` gives undefined where the rules forbid the attack.
 */
export function bestWeapons<T extends Trial>(
  names: readonly string[],
  attempt: (using: readonly string[]) => T | undefined,
): T | undefined {
  const trials = new Map<string, T[]>();
  const tried = (wanted: readonly string[]): T[] => {
    const using = names.filter((name) => wanted.includes(name));
    return remembered(trials, JSON.stringify(using), () => {
      try {
        const trial = attempt(using);
        return trial ? [trial] : [];
      } catch (error) {
        if (choicesIn(error)) return [];
        throw error;
      }
    });
  };
  const singles = bestFirst(names.flatMap((name) => tried([name])));
  const sets: T[] = [];
  for (const first of singles) {
    if (sets.some(({ using }) => first.using.every((name) => using.includes(name)))) continue;
    sets.push(singles.reduce((set, { using }) => tried([...set.using, ...using])[0] ?? set, first));
  }
  return bestFirst(sets)[0];
}

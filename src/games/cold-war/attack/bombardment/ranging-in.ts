import { type Counter, type Counters, effect, nothing, once, type Path, type Step } from '../../../../engine/dice';
import { rangeInOverSix } from '../../conventions';
import type { Referee } from '../../hooks';
import type { Unit } from '../../types';
import { checkStanding, ratingOf } from '../../unit';
import { against, test } from '../rolls';

export const ORDINALS = ['first', 'second', 'third'];

interface Spotting {
  readonly attemptsUsed: number;
  readonly night: boolean;
  readonly overTerrain: boolean;
  readonly throughSmoke?: boolean;
}

interface RangingIn {
  /** The attempt that succeeded, or 0. */
  readonly attempt: Counter;
  readonly possible: readonly number[];
  readonly steps: readonly Step[];
}

export function rangedInOn(attempt: number, counters: Counters): RangingIn {
  return { attempt: counters.add(ORDINALS.length, attempt), possible: [attempt], steps: [] };
}

/** A spotter has three attempts a turn, and a second battery goes on from where the first left off. */
export function rangeIn(
  battery: Unit,
  spotter: Unit | undefined,
  spotting: Spotting,
  counters: Counters,
  referee: Referee,
): RangingIn {
  const attempt = counters.add(ORDINALS.length);
  const possible = [1, 2, 3].slice(spotting.attemptsUsed);
  if (spotter) checkStanding(spotter, referee);
  const message = 'The spotter has used all three of its attempts to range in.';
  if (possible.length === 0) referee.object({ code: 'ALREADY_USED', message, path: 'attemptsUsed' });
  if (!referee.legal) return { attempt, possible, steps: [] };

  const { input, keywords } = spotter ?? battery;
  const skill = Math.max(ratingOf(battery, 'skill', referee), spotter ? ratingOf(spotter, 'skill', referee) : 0);
  const roll = against(skill, { key: 'range-in', text: '', roller: battery.path }, referee, [
    (spotting.overTerrain || spotting.throughSmoke) && { value: 1, reason: 'Template over terrain or smoke' },
    ...referee.ask('test', { unit: input, test: 'RANGE_IN', night: spotting.night }, { asUnit: keywords }),
  ]);
  const needs = referee.chooseIfItMatters(rangeInOverSix, (hardest) => Math.min(roll.needs, hardest));
  if (needs > 6) referee.warn(`Ranging in needs ${needs}, which cannot be rolled.`);
  const attempts = possible.reduceRight<Path>((next, number) => {
    const text = `Make the ${ORDINALS[number - 1] ?? ''} attempt to range in. If it fails, ${next === nothing ? 'nothing is fired' : 'try again'}.`;
    const rangedIn = effect((state) => attempt.set(state, number));
    return test({ ...roll, needs, text }, rangedIn, next);
  }, nothing);
  return { attempt, possible, steps: [once(attempts)] };
}

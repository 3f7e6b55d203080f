import { Counters, note } from '../../../engine/dice';
import { measures, type Plan } from '../../../engine/kit';
import type { Battery } from '../attack/bombardment/battery';
import { rangedInOn, rangeIn } from '../attack/bombardment/ranging-in';
import type { Referee } from '../hooks';
import type { ColdWarSpecialFireInput } from '../inputs/actions';
import type { Unit, UnitInput } from '../types';
import { readUnit } from '../unit';
import { concluded } from './action';

/** What a battery lays on its aiming point, once in a game. */
interface Laid {
  readonly key: string;
  readonly what: string;
  /** What the battery keeps if it fails to range in. */
  readonly rounds: string;
  readonly used: Partial<UnitInput>;
  readonly details?: object;
  /** It needs no ranging in. */
  readonly isSure?: boolean;
}

export function planSpecialFire(
  input: ColdWarSpecialFireInput,
  unit: Unit,
  battery: Battery | undefined,
  referee: Referee,
  laidBy: (battery: Battery) => Laid,
): Plan | undefined {
  const spotter = input.spotter && readUnit(input.spotter, 'spotter', referee);
  if (input.outOfSight)
    referee.object({ code: 'NO_LINE_OF_SIGHT', message: 'The spotter must see the aiming point.', path: 'outOfSight' });
  if (!battery || !referee.legal) return undefined;
  if (input.distance === undefined) referee.warn('The range to the aiming point was not checked: give `distance`.');
  const counters = new Counters();
  const { key, what, rounds, used, details, isSure } = laidBy(battery);
  const { attempt, steps } = isSure ? rangedInOn(1, counters) : rangeIn(unit, spotter, input, counters, referee);
  const fired = battery.after(false);
  return {
    counters,
    steps: [...steps, note(key, `Once ranged in, lay ${what}.`)],
    measures: measures({ SUCCESS: (state) => Math.min(1, attempt.of(state)) }),
    conclude({ state }) {
      const number = attempt.of(state);
      const laid = {
        summary: `Lay ${what}.`,
        unit: { ...fired, ...used },
        details: { rangedInOn: number, ...details },
      };
      const failed = { summary: `The battery fails to range in, and keeps its ${rounds}.`, unit: fired };
      const { units, ...rest } = concluded(unit, number > 0 ? laid : failed);
      return { ...rest, units: spotter ? [...units, { path: 'spotter', unit: spotter.input }] : units };
    },
  };
}

import { Counters, effect, nothing, once, type Path, type Step } from '../../engine/dice';
import { type Conclusion, measures, type ObjectionCode, type Plan, simplePlan } from '../../engine/kit';
import type { Card, Referee } from './hooks';
import { readUnit, type Unit } from './unit';

/** What an action came to. The unit is as it was unless given. */
export interface Upshot extends Pick<Conclusion, 'summary' | 'moves' | 'details'> {
  readonly unit?: Card;
}

/** An action that a unit takes alone. `legalActions` runs `check` by itself. */
export interface UnitAction<Input = unknown> {
  /** Objects if the unit may not take it now. */
  check(unit: Unit, referee: Referee): unknown;
  plan(unit: Unit, referee: Referee, input: Input): Plan | undefined;
}

export function taking<Input>(
  action: UnitAction<Input>,
): (input: Input & { readonly unit: Card }, referee: Referee) => Plan | undefined {
  return (input, referee) => {
    const unit = readUnit(input.unit, 'unit', referee);
    action.check(unit, referee);
    return referee.legal ? action.plan(unit, referee, input) : undefined;
  };
}

export function cannotAct({ path }: Unit, message: string, referee: Referee, code: ObjectionCode = 'CANNOT_ACT'): void {
  referee.object({ code, message, path });
}

export function concluded({ path, card }: Unit, { unit = card, ...rest }: Upshot): Conclusion {
  return { ...rest, units: [{ path, unit }] };
}

/** One test, passed or failed. */
export function passOrFail(
  unit: Unit,
  die: (passed: Path, failed: Path) => Path,
  passed: Upshot,
  failed: Upshot,
): Plan {
  const counters = new Counters();
  const success = counters.add(1);
  const wipedOut = failed.unit?.teams === 0;
  return {
    counters,
    steps: [
      once(
        die(
          effect((state) => success.set(state, 1)),
          nothing,
        ),
      ),
    ],
    measures: measures({ SUCCESS: success.of, DESTROYED: (state) => Number(wipedOut && !success.of(state)) }),
    conclude: ({ state }) => concluded(unit, success.of(state) ? passed : failed),
  };
}

/** An action without dice. */
export function certain(unit: Unit, upshot: Upshot, ...steps: Step[]): Plan {
  return simplePlan(steps, () => concluded(unit, upshot), { DESTROYED: () => Number(upshot.unit?.teams === 0) });
}

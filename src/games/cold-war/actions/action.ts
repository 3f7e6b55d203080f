import { Counters, effect, nothing, once, type Path, type Step } from '../../../engine/dice';
import { actionsOf, type Conclusion, measures, type ObjectionCode, type Plan, simplePlan } from '../../../engine/kit';
import type { Referee } from '../hooks';
import type { Unit, UnitInput } from '../types';
import { readUnit } from '../unit';

/** What an action came to. The unit is as it was unless given. */
export interface ActionResult extends Pick<Conclusion, 'summary' | 'moves' | 'details'> {
  readonly unit?: UnitInput;
}

export function cannotAct({ path }: Unit, message: string, referee: Referee, code: ObjectionCode = 'CANNOT_ACT'): void {
  referee.object({ code, message, path });
}

export function concluded({ path, input }: Unit, { unit = input, ...rest }: ActionResult): Conclusion {
  return { ...rest, units: [{ path, unit }] };
}

/** One test, passed or failed. */
export function passOrFail(
  unit: Unit,
  die: (passed: Path, failed: Path) => Path,
  passed: ActionResult,
  failed: ActionResult,
): Plan {
  const counters = new Counters();
  const success = counters.add(1);
  const wipedOut = failed.unit?.teams === 0;
  const pass = effect((state) => success.set(state, 1));
  return {
    counters,
    steps: [once(die(pass, nothing))],
    measures: measures({ SUCCESS: success.of, DESTROYED: (state) => Number(wipedOut && !success.of(state)) }),
    conclude: ({ state }) => concluded(unit, success.of(state) ? passed : failed),
  };
}

/** An action without dice. */
export function certain(unit: Unit, result: ActionResult, ...steps: Step[]): Plan {
  return simplePlan(steps, () => concluded(unit, result), { DESTROYED: () => Number(result.unit?.teams === 0) });
}

export const action = actionsOf<UnitInput, Unit, object, Referee>(readUnit);

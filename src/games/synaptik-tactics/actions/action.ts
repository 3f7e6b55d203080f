import { actionsOf, type Conclusion, type Plan, withoutDice } from '../../../engine/kit';
import type { Referee } from '../hooks';
import type { SynaptikTacticsRecipientInput } from '../inputs/actions';
import { NO_DETAILS } from '../inputs/details';
import type { Unit, UnitInput } from '../types';
import { readUnit } from '../unit';

/** What an action's request, or a `legalActions` situation, says of the unit's surroundings. */
interface Known {
  readonly unit: UnitInput;
  readonly target?: UnitInput;
  readonly transport?: UnitInput;
  readonly passengers?: readonly UnitInput[];
  /** Friends that it might activate, as against those that it does. */
  readonly candidates?: readonly SynaptikTacticsRecipientInput[];
}

export const action = actionsOf<UnitInput, Unit, Known, Referee>(readUnit, { plansDespiteObjections: true });

export function after({ path, input }: Unit, changes: Partial<UnitInput> = {}): Conclusion['units'][number] {
  return { path, unit: { ...input, ...changes } };
}

/** `withoutDice`, with this game's details filled in. */
export function instantPlan(key: string, conclusion: Conclusion): Plan {
  return withoutDice(key, { details: NO_DETAILS, ...conclusion });
}

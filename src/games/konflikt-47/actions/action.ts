import { actionsOf, type Conclusion } from '../../../engine/kit';
import type { Referee } from '../hooks';
import type { Konflikt47TestInput } from '../inputs/actions';
import type { Konflikt47UnitInput } from '../inputs/unit';
import type { Unit } from '../types';
import { readUnit, readUnits, unchanged } from '../unit';
import { keywordsOf, type Surroundings } from './morale';

/** What both an action's request and `legalActions` may say. */
export interface Known {
  readonly unit: Konflikt47UnitInput;
  readonly distance?: number;
  readonly weapon?: string;
}

/** Each plan runs whatever its check found, so that a caller hears every objection at once. */
export const action = actionsOf<Konflikt47UnitInput, Unit, Known, Referee>(readUnit, { plansDespiteObjections: true });

interface Tested {
  readonly around: Surroundings;
  readonly nearby: readonly Unit[];
  /** Every unit of the request, with the tested one as it ends up. */
  readonly units: (after: Konflikt47UnitInput) => Conclusion['units'];
}

/** Reads whatever is near a unit that takes a test. */
export function tested({ officerBonus, nearHorror, nearby }: Konflikt47TestInput, referee: Referee): Tested {
  const friends = readUnits(nearby, 'nearby', referee);
  return {
    nearby: friends,
    around: { officerBonus, nearHorror, friends: keywordsOf(friends) },
    units: (after) => [{ path: 'unit', unit: after }, ...unchanged(friends)],
  };
}

export function cannot(message: string, path: string, referee: Referee): void {
  referee.object({ code: 'CANNOT_ACT', message, path });
}

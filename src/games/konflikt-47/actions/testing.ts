import type { Conclusion } from '../../../engine/kit';
import type { Konflikt47TestInput } from '../inputs/actions';
import type { Konflikt47UnitInput } from '../inputs/unit';
import { keywordsOf, type Surroundings } from '../morale';
import type { Referee } from '../hooks';
import { objectIfDestroyed, readUnit, readUnits, unchanged, type Unit } from '../units';

export interface Tested {
  readonly unit: Unit;
  readonly around: Surroundings;
  /** Every unit of the request, with the tested one as it ends up. */
  readonly units: (after: Konflikt47UnitInput) => Conclusion['units'];
}

/** Reads the unit that acts, and objects if it is destroyed. */
export function acting(given: Konflikt47UnitInput, referee: Referee): Unit {
  const unit = readUnit(given, 'unit', referee);
  objectIfDestroyed(unit, referee);
  return unit;
}

export function tested({ unit, officerBonus, nearHorror, nearby }: Konflikt47TestInput, referee: Referee): Tested {
  const friends = readUnits(nearby, 'nearby', referee);
  return {
    unit: acting(unit, referee),
    around: { officerBonus, nearHorror, friends: keywordsOf(friends) },
    units: (after) => [{ path: 'unit', unit: after }, ...unchanged(friends)],
  };
}

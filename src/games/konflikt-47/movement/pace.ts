import type { UnitType } from '../inputs/unit';
import type { Gait, Referee } from '../points';
import type { Unit } from '../units';

const PACE: Readonly<Record<UnitType, Gait>> = {
  INFANTRY: { advance: 6, run: 12 },
  ARTILLERY: { advance: 0, run: 6 },
  WHEELED: { advance: 12, run: 24 },
  HALF_TRACK: { advance: 9, run: 18 },
  TRACKED: { advance: 9, run: 18 },
  WALKER: { advance: 12, run: 18 },
};

/** How far an assault reaches through rough ground. */
export const ROUGH_ASSAULT = 6;

export function paceOf(unit: Unit, referee: Referee): Gait {
  const { type } = unit.given;
  return (type === 'ARTILLERY' ? undefined : referee.one('gait', unit, { asUnit: unit.keywords })) ?? PACE[type];
}

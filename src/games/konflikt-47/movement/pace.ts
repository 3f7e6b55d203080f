import { holds, type SpecialRule } from '../../../engine/kit';
import type { UnitType } from '../inputs/unit';
import type { Gait, Referee } from '../hooks';
import { fast, slow } from '../rules/pace';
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

export interface Pace extends Gait {
  /** The rule that sets it, if its type does not. */
  readonly rule?: SpecialRule;
}

export function paceOf(unit: Unit, referee: Referee): Pace {
  const { type } = unit.given;
  const [gait] = type === 'ARTILLERY' ? [] : referee.ask('gait', unit, { asUnit: unit.keywords });
  if (gait?.rule === slow && holds(unit.keywords, fast))
    referee.warn(`${unit.path} is both Slow and Fast, and moves as Slow.`);
  return gait ? { ...gait.value, rule: gait.rule } : PACE[type];
}

import { sum } from '../../../engine/core/lists';
import type { Referee } from '../hooks';
import type { UnitType } from '../inputs/unit';
import type { Speeds, Unit } from '../types';

export const SPEEDS: Readonly<Record<UnitType, Speeds>> = {
  INFANTRY: { advance: 6, run: 12 },
  ARTILLERY: { advance: 0, run: 6 },
  WHEELED: { advance: 12, run: 24 },
  HALF_TRACK: { advance: 9, run: 18 },
  TRACKED: { advance: 9, run: 18 },
  WALKER: { advance: 12, run: 18 },
};

/** How far an assault reaches through rough ground. */
export const ROUGH_ASSAULT = 6;

function usualSpeeds(unit: Unit, referee: Referee): Speeds {
  const { type } = unit.input;
  if (type === 'ARTILLERY') return SPEEDS[type];
  const [set] = referee.ask('speeds', unit, { asUnit: unit.keywords });
  if (!set) return SPEEDS[type];
  const [, other] = referee.peek('speeds', unit, { asUnit: unit.keywords });
  if (other)
    referee.warn(`${unit.path} is both ${set.rule.name} and ${other.rule.name}, and moves as ${set.rule.name}.`);
  return { ...set.value, rule: set.rule };
}

export function speedsOf(unit: Unit, referee: Referee): Speeds {
  const speeds = usualSpeeds(unit, referee);
  const added = sum(referee.ask('move', { unit }, { asUnit: unit.keywords }), ({ value }) => value);
  return added === 0 ? speeds : { ...speeds, advance: Math.max(0, speeds.advance + added) };
}

export function recceRate({ keywords }: Unit, referee: Referee): 'advance' | 'run' {
  return referee.one('reversesAtRun', 'RECCE', { asUnit: keywords }) ? 'run' : 'advance';
}

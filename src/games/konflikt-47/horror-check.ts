import { check, type Path } from '../../dice';
import { moraleTest, type Surroundings } from './morale';
import type { Referee } from './points';
import type { Unit } from './units';

const text =
  'Assaulted by horrors: roll 2D6 against morale. If it is higher, the unit cannot react. Either way it strikes second.';

/** The check of a unit that horrors assault. */
export function horrorCheck(unit: Unit, around: Surroundings, passed: Path, referee: Referee): Path {
  return unit.unshakeable ? passed : check(moraleTest(unit, around, { key: 'horror-check', text }, referee)(), passed);
}

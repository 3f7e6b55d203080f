import { hitAndRunWhenStill } from '../conventions';
import type { Referee } from '../hooks';
import type { Unit } from '../types';
import { total } from '../unit';

/** The inches that a unit moves or charges. The figure from its card is asked for only if no rule takes its place. */
export function speedOf(referee: Referee, unit: Unit, onTheCard: () => number): number {
  const holders = { asUnit: unit.keywords };
  return referee.one('speeds', unit, holders) ?? Math.max(0, onTheCard() + total(referee.ask('move', unit, holders)));
}

/** The inches that a unit may move once it has fired, if it may. */
export function moveAfterShooting(referee: Referee, unit: Unit): number | undefined {
  const holders = { asUnit: unit.keywords };
  const distance = referee.one('freeMove', unit, holders);
  const isStill = distance && referee.peek('speeds', unit, holders).some(({ value }) => value === 0);
  return isStill && !referee.choose(hitAndRunWhenStill) ? undefined : distance;
}

import type { Referee } from './hooks';
import type { Squad, Unit } from './squad';

/** Pays for a spell. Its cost is asked for only if the unit's Essence is counted. */
export function essenceSpent({ unit, path }: Squad, cost: () => number, referee: Referee): Unit {
  if (unit.essence === undefined) return unit;
  const [actual, limit] = [cost(), unit.essence];
  if (actual > limit) {
    const message = `The spell takes ${actual} Essence, and the unit has ${limit}.`;
    referee.object({ code: 'OUT_OF_ESSENCE', message, path: `${path}.essence`, limit, actual });
  }
  return { ...unit, essence: limit - actual };
}

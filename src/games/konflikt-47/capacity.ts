import { sum } from '../../engine/core/lists';
import { checkQuota } from '../../engine/kit';
import type { Referee } from './hooks';
import type { Unit } from './units';

/** Objects if these units do not fit in a transport of this capacity. */
export function checkCapacity(passengers: readonly Unit[], most: number, path: string, referee: Referee): void {
  const sizes = passengers.map(({ models, keywords }) => ({
    models,
    size: referee.ask('places', undefined, { asUnit: keywords })[0],
  }));
  const actual = sum(sizes, ({ models, size }) => models * (size?.value ?? 1));
  const rule = sizes.find(({ size }) => size)?.size?.rule;
  checkQuota(referee, { code: 'OVER_CAPACITY', path, rule, what: 'places filled in this transport', actual, most });
}

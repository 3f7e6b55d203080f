import type { Work } from '../core/work';
import type { Feature } from './course';
import { passages } from './passage';
import { along, type Base, directionTo, distance, type Point, type Ring, turned } from './plane';
import { CURVE } from './regions';

/** Places across a base, in radii from its centre. */
const ACROSS = [-1, -0.5, 0, 0.5, 1];

/**
 * What each line goes through, of those that join five places across one base to five across the other. They are the
 * same lines from either end, so whatever is read from them is the same in both directions.
 */
export function sightLines<Tag>(
  one: Base,
  other: Base,
  features: readonly Feature<Tag>[],
  edge: Ring,
  work: Work,
): Tag[][] {
  if (distance(one, other) < CURVE) return [[]];
  const [a, b] = one.x < other.x || (one.x === other.x && one.y < other.y) ? [one, other] : [other, one];
  const aside = turned(directionTo(a, b), Math.PI / 2);
  const across = (base: Base): Point[] =>
    (base.radius > 0 ? ACROSS : [0]).map((share) => along(base, aside, share * base.radius));
  const width = Math.max(a.radius, b.radius) + CURVE;
  const widened = features.map((tag) => ({ outline: tag.outline, grow: tag.grow + width, closed: true, tag }));
  const near = passages([a, b], widened, work).map(({ feature }) => feature.tag);
  return across(a).flatMap((from) =>
    across(b).map((to) => passages([from, to], near, work, edge).map(({ feature }) => feature.tag)),
  );
}

import type { Work } from '../core/work';
import type { Feature } from './course';
import { passages } from './passage';
import { along, type Base, directionTo, distance, type Point, type Ring, turned } from './plane';

/** Places across a base, in radii from its centre. */
const ACROSS = [0, -1, 1, -0.5, 0.5];

/** A straight line between two bases, and what it goes through. */
export interface SightLine<F> {
  readonly through: readonly { readonly feature: F; readonly length: number }[];
}

/**
 * Lines between five places across each base, the line between their centres first. They are the same lines from
 * either end, so whatever is read from them is the same in both directions.
 */
export function sightLines<F extends Feature<unknown>>(
  one: Base,
  other: Base,
  features: readonly F[],
  edge: Ring,
  work: Work,
): [SightLine<F>, ...SightLine<F>[]] {
  if (distance(one, other) < 1e-6) return [{ through: [] }];
  const [a, b] = one.x < other.x || (one.x === other.x && one.y < other.y) ? [one, other] : [other, one];
  const aside = turned(directionTo(a, b), Math.PI / 2);
  const across = (base: Base): Point[] =>
    (base.radius > 0 ? ACROSS : [0]).map((share) => along(base, aside, share * base.radius));
  const near = passages([a, b], features.map((feature) => widened(feature, Math.max(a.radius, b.radius))), work);
  const line = (from: Point, to: Point): SightLine<F> => ({
    through: passages([from, to], near.map(({ feature }) => feature.tag), work, edge),
  });
  return [line(a, b), ...across(a).flatMap((from) => across(b).map((to) => [from, to] as const)).slice(1).map(([from, to]) => line(from, to))];
}

function widened<F extends Feature<unknown>>(feature: F, by: number): Feature<F> {
  return { outline: feature.outline, grow: feature.grow + by + 0.01, closed: true, tag: feature };
}

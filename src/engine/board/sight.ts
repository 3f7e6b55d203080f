import type { Work } from '../core/work';
import type { Feature } from './course';
import { passages } from './passage';
import { along, type Base, directionTo, distance, type Point, type Ring, seenFrom, type Shape, turned } from './plane';
import { CURVE } from './regions';

/** Places across a base, in radii from its centre. */
const ACROSS = [-1, -0.5, 0, 0.5, 1];

/** A line that misses or cuts a shape by this much is not merely grazing it. */
const PLAINLY = 0.1;

/** Undefined where the line comes so near the shape's edge that it must be felt along with care. */
function plainlyCrosses(from: Point, to: Point, { outline, grow }: Shape, work: Work): boolean | undefined {
  work.spend(15 + 5 * outline.length, 'following a line of sight');
  const [ahead, length] = [directionTo(from, to), distance(from, to)];
  const corners = outline.map((corner) => seenFrom(from, ahead, corner));
  if (corners.every(({ y }) => y > grow + PLAINLY) || corners.every(({ y }) => y < -grow - PLAINLY)) return false;
  const isBetweenEnds = (x: number): boolean => x > PLAINLY && x < length - PLAINLY;
  const isCut = (a: Point, b = a): boolean =>
    a === b
      ? Math.abs(a.y) < grow - PLAINLY && isBetweenEnds(a.x)
      : Math.min(a.y, b.y) < -PLAINLY &&
        Math.max(a.y, b.y) > PLAINLY &&
        isBetweenEnds(a.x + (a.y * (b.x - a.x)) / (a.y - b.y));
  return corners.some((corner, index) => isCut(corner, corners.at(index - 1))) || undefined;
}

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
  const crossed = (from: Point, to: Point): Tag[] => {
    const plain = near.map((feature) => plainlyCrosses(from, to, feature, work));
    const doubtful = near.filter((_, index) => plain[index] === undefined);
    const felt = passages([from, to], doubtful, work, edge).map(({ feature }) => feature);
    return near.filter((feature, index) => plain[index] ?? felt.includes(feature)).map(({ tag }) => tag);
  };
  const ends = across(b);
  return across(a).flatMap((from) => ends.map((to) => crossed(from, to)));
}

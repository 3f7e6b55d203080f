import { itemAt, sum } from '../core/lists';
import type { Work } from '../core/work';
import { type Feature, GRAZE, holds, judgedGrowth } from './course';
import { along, directionTo, distance, type Point, type Ring, turnBetween, turned } from './plane';
import { CURVE } from './regions';
import { type Mark, marksOf, merged, overlaps, type Stretch, stretchesIn } from './stretches';

/** How a route goes through one feature. */
export interface Passage<F> {
  readonly feature: F;
  /** How many times it goes in; starting inside is not one. */
  readonly entries: number;
  readonly length: number;
}

const TAPER = 0.05;
const PINCH = 0.01;

/** A line just to one side of a route. It closes in at both ends, so that a route may start or end in a corner. */
function sideLine(route: readonly Mark[], side: number): Mark[] {
  return route.flatMap((point, index): Mark[] => {
    const [before, after] = [route[index - 1], route[index + 1]];
    if (before && after) {
      const inwards = directionTo(before, point);
      const half = turnBetween(inwards, directionTo(point, after)) / 2;
      const mitre = GRAZE / Math.max(Math.cos(half), 0.1);
      return [{ ...along(point, turned(inwards, half + Math.PI / 2), side * mitre), run: point.run }];
    }
    const other = before ?? after ?? point;
    const [inwards, sign] = [directionTo(point, other), after ? 1 : -1];
    const taper = Math.min(TAPER, distance(point, other) / 3);
    const tip = { ...along(point, inwards, Math.min(GRAZE, taper)), run: point.run };
    const beside = along(along(point, inwards, taper), turned(inwards, Math.PI / 2), sign * side * GRAZE);
    const shoulder = { ...beside, run: point.run + sign * taper };
    return after ? [tip, shoulder] : [shoulder, tip];
  });
}

function outside(ring: Ring, line: readonly Mark[], work: Work): Stretch[] {
  const ends = [0, ...stretchesIn({ outline: ring, grow: 0 }, line, work).flat(), itemAt(line, line.length - 1).run];
  return ends.flatMap((from, index): Stretch[] =>
    index % 2 === 0 && itemAt(ends, index + 1) - from > 1e-6 ? [[from, itemAt(ends, index + 1)]] : [],
  );
}

/**
 * The features that a route of two or more distinct points goes through. It feels along both sides of the route: a
 * feature felt on one side is only grazed, unless another feature or the table's `edge` is on the other side there.
 */
export function passages<F extends Feature<unknown>>(
  points: readonly Point[],
  features: readonly F[],
  work: Work,
  edge?: Ring,
): Passage<F>[] {
  if (features.length === 0) return [];
  const route = marksOf(points);
  const [leftLine, rightLine] = [sideLine(route, 1), sideLine(route, -1)];
  const felt = features.flatMap((feature) => {
    const { outline, grow, closed } = feature;
    const visits = stretchesIn({ outline, grow: grow + 2 * CURVE }, route, work);
    if (visits.length === 0) return [];
    const shape = { outline, grow: judgedGrowth(feature) };
    const left = stretchesIn(shape, closed ? route : leftLine, work);
    const right = closed ? left : stretchesIn(shape, rightLine, work);
    work.spend(10 * left.length * right.length, 'following a route');
    return [{ feature, visits, left, right, inside: overlaps(left, right, PINCH) }];
  });
  const grazed = felt.filter(({ inside }) => inside.length === 0);
  const onLeft = merged([...grazed.flatMap(({ left }) => left), ...(edge ? outside(edge, leftLine, work) : [])]);
  const onRight = merged([...grazed.flatMap(({ right }) => right), ...(edge ? outside(edge, rightLine, work) : [])]);
  return felt.flatMap(({ feature, visits, left, right, inside }) => {
    const through = merged(
      inside.length > 0 ? inside : [...overlaps(left, onRight, PINCH), ...overlaps(right, onLeft, PINCH)],
    );
    if (through.length === 0) return [];
    // A route that skims the outline from inside has not left, so a new entry counts only after it was well clear.
    const entered = visits.filter((visit) => overlaps([visit], through).length > 0);
    const startsIn = holds(feature, itemAt(points, 0)) && entered[0]?.[0] === 0;
    return [{ feature, entries: entered.length - Number(startsIn), length: sum(through, ([from, to]) => to - from) }];
  });
}

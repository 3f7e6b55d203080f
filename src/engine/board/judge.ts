import { itemAt, sum } from '../core/lists';
import type { Work } from '../core/work';
import {
  boundsOf,
  type Course,
  DRIFT,
  type Feature,
  PADDING,
  holds,
  isOnTable,
  isPlaced,
  regionOf,
  type LocalCourse,
  localCourseOf,
  SLACK,
  stepClear,
  type Zone,
} from './course';
import { type Passage, passages } from './passage';
import {
  clearance,
  directionTo,
  headingOf,
  lengthOf,
  type Point,
  rectangle,
  seenFrom,
  turnBetween,
  withoutRepeats,
} from './plane';
import { CURVE, outsideBy } from './regions';
import { marksOf, merged, stretchesIn } from './stretches';

export type Fault<Tag> =
  | { readonly kind: 'STUCK' | 'ENTERS' | 'LEAVES' | 'ENDS_IN' | 'STRAYS' | 'ENDS_OUTSIDE'; readonly tag: Tag }
  | { readonly kind: 'OFF_TABLE' | 'TOO_FAR' | 'NOT_STRAIGHT' }
  | { readonly kind: 'PIVOTS'; readonly pivots: number };

export interface Judgement<Tag> {
  /** The route's length and its tolls; 0 for a base that is set down. */
  readonly cost: number;
  readonly faults: readonly Fault<Tag>[];
  readonly tolls: readonly Tag[];
}

/** The features that a base goes through on its way to each point in turn, or is set down in. */
export function crossings<F extends Feature<unknown>>(
  course: Course<unknown>,
  points: readonly Point[],
  features: readonly F[],
  work: Work,
): Passage<F>[] {
  const route = isPlaced(course) ? points.slice(-1) : withoutRepeats([course.start, ...points], SLACK / 10);
  if (route.length > 1) return passages(route, features, work, rectangle(...boundsOf(course)));
  return features
    .filter((each) => holds(each, itemAt(route, 0)))
    .map((feature) => ({ feature, entries: 0, length: 0 }));
}

/** The angle of each turn that a route makes from a heading. */
function turnsOf(route: readonly Point[], heading: Point): number[] {
  const turns: number[] = [];
  let [origin, ahead, last, progress] = [itemAt(route, 0), heading, itemAt(route, 0), 0];
  for (const point of route.slice(1)) {
    const { x, y } = seenFrom(origin, ahead, point);
    if (Math.abs(y) > DRIFT || x < progress - DRIFT) {
      const next = directionTo(last, point);
      turns.push(Math.abs(turnBetween(ahead, next)));
      [origin, ahead, progress] = [last, next, 0];
    }
    progress = Math.max(progress, seenFrom(origin, ahead, point).x);
    last = point;
  }
  return turns;
}

function steeringFaults({ start, straight, pivots }: Course<unknown>, route: readonly Point[]): Fault<never>[] {
  const faults: Fault<never>[] = [];
  if (straight && turnsOf(route, directionTo(start, itemAt(route, route.length - 1))).length > 0) {
    faults.push({ kind: 'NOT_STRAIGHT' });
  }
  if (pivots === undefined) return faults;
  const used = sum(turnsOf(route, headingOf(start)), (turn) => Math.max(1, Math.ceil(turn / (Math.PI / 2) - 0.002)));
  return used > pivots ? [...faults, { kind: 'PIVOTS', pivots: used }] : faults;
}

export function keepsTo({ shapes }: Zone<unknown>, route: readonly Point[], work: Work): boolean {
  const on = shapes.map((shape) => ({ ...shape, grow: shape.grow + 4 * PADDING, tag: undefined, closed: true }));
  const length = lengthOf(route);
  if (length === 0) return on.some((shape) => holds(shape, itemAt(route, 0)));
  const marks = marksOf(route);
  const [first] = merged(on.flatMap((shape) => stretchesIn(shape, marks, work)));
  return first !== undefined && first[1] - first[0] > length - 1e-6;
}

/** What is wrong with ending at a point, however the base gets there. */
export function endingFaults<Tag>(local: LocalCourse<Tag>, end: Point, work: Work): Fault<Tag>[] {
  const { touched, spot } = stepClear(local, local.noEnding, end);
  const under = [...local.noEnding.filter((feature) => holds(feature, end)), ...(spot ? [] : touched)];
  const missed = local.endIn.filter((zone) => outsideBy(regionOf(zone, work), end, work) > SLACK);
  return [
    ...under.map(({ tag }): Fault<Tag> => ({ kind: 'ENDS_IN', tag })),
    ...missed.map(({ tag }): Fault<Tag> => ({ kind: 'ENDS_OUTSIDE', tag })),
  ];
}

/** Judges the way points after the start exactly as given. */
export function judge<Tag>(course: Course<Tag>, points: readonly Point[], work: Work): Judgement<Tag> {
  const route = withoutRepeats([course.start, ...points], SLACK / 10);
  const [end, length] = [points.at(-1) ?? course.start, lengthOf(route)];
  const local = localCourseOf(course, work, isPlaced(course) ? Infinity : length);
  const faults = endingFaults(local, end, work);
  if (!(isPlaced(course) ? [end] : route).every((point) => isOnTable(course, point)))
    faults.push({ kind: 'OFF_TABLE' });
  if (isPlaced(course)) return { cost: 0, faults, tolls: [] };

  faults.push(...local.stuckIn.map((tag): Fault<Tag> => ({ kind: 'STUCK', tag })));
  for (const { feature, entries } of crossings(course, points, local.barriers, work)) {
    if (entries > 0) faults.push({ kind: 'ENTERS', tag: feature.tag });
  }
  for (const { feature, entries } of crossings(course, points, local.traps ?? [], work)) {
    const endsIn = clearance(feature.outline, end) <= feature.grow + 2 * CURVE;
    if (entries > Number(endsIn)) faults.push({ kind: 'LEAVES', tag: feature.tag });
  }
  if (course.keepTo && !keepsTo(course.keepTo, route, work)) faults.push({ kind: 'STRAYS', tag: course.keepTo.tag });
  faults.push(...steeringFaults(course, route));
  const paid = crossings(course, points, local.tolls, work).filter(({ entries }) => entries > 0);
  const cost = length + sum(paid, ({ feature, entries }) => feature.toll * entries);
  if (cost > course.allowance + SLACK) faults.push({ kind: 'TOO_FAR' });
  return { cost, faults, tolls: paid.map(({ feature }) => feature.tag) };
}

import { listOf, sum } from '../core/lists';
import type { Work } from '../core/work';
import { along, type Base, clearance, directionAt, distance, type Point, type Shape, type TableSize } from './plane';
import { CURVE, grown, type Region, shrunk, united } from './regions';

/** A shape that the centre of the moving base is measured against, so `grow` includes that base's radius. */
export interface Feature<Tag> extends Shape {
  /** Handed back with a fault, to say what caused it. */
  readonly tag: Tag;
  /** Its very edge counts as inside, as in "within 8 inches". Otherwise a route may graze it. */
  readonly closed?: boolean;
}

export interface Barrier<Tag> extends Feature<Tag> {
  /**
   * For a base that starts in it. NO_NEARER: it may go no deeper, and is stuck if its centre is inside the outline.
   * LEAVE: it may move about in it and out of it, but not back in. STUCK: it cannot move.
   */
  readonly ifInside: 'NO_NEARER' | 'LEAVE' | 'STUCK';
}

export interface Toll<Tag> extends Feature<Tag> {
  /** Paid each time the base enters. */
  readonly toll: number;
}

/** An area made of several shapes, which may overlap. */
export interface Zone<Tag> {
  readonly shapes: readonly Shape[];
  readonly tag: Tag;
  /** How far inside the centre of the base must be. */
  readonly margin?: number;
}

/** One way of making a move on a measured table. The region, the check and the search all read this. */
export interface Course<Tag> {
  readonly table: TableSize;
  readonly start: Base;
  /** Infinity for a base that is set down rather than moved: only where it ends is judged. */
  readonly allowance: number;
  readonly barriers: readonly Barrier<Tag>[];
  readonly tolls: readonly Toll<Tag>[];
  /** A base that enters one of these cannot leave it. */
  readonly traps?: readonly Feature<Tag>[];
  readonly noEnding: readonly Feature<Tag>[];
  /** The whole route lies in this. */
  readonly keepTo?: Zone<Tag>;
  /** The route ends in every one of these. */
  readonly endIn: readonly Zone<Tag>[];
  /** The route is one straight line. */
  readonly straight?: boolean;
  /** The base goes where it is heading, and has this many turns of up to 90 degrees. Left out, it turns freely. */
  readonly pivots?: number;
}

/** How deep a route may cut into an outline and still be grazing it. */
export const GRAZE = 0.0005;
/** How much a search grows every outline, so that no route slips between two pieces that touch. */
export const PADDING = 0.0006;
/** How far a route may overrun its allowance, or a base the table's edge: enough for rounded coordinates. */
export const SLACK = 0.001;
/** How far a vehicle may stray from its heading without a pivot. */
export const DRIFT = 0.02;

const NARROWEST_BASE = 0.01;

/** The growth that a route is judged by: a little under the truth, so that a base fits a gap of its own width. */
export function judgedGrowth({ grow, closed }: Feature<unknown>): number {
  if (closed) return grow + 1e-9;
  return grow > NARROWEST_BASE ? grow - 4 * GRAZE : 0;
}

/** The growth that a search steers by: a little over the judged one, so that what it finds passes the check. */
export function searchedGrowth({ grow, closed }: Feature<unknown>): number {
  if (closed) return grow + PADDING;
  return grow > NARROWEST_BASE ? grow - GRAZE : PADDING;
}

export function holds(feature: Feature<unknown>, point: Point): boolean {
  return clearance(feature.outline, point) < (judgedGrowth(feature) || -GRAZE);
}

/** A point with no size, which nothing can run into. */
function hasNoSize(feature: Feature<unknown>): boolean {
  return feature.outline.length === 1 && judgedGrowth(feature) === 0;
}

export function isPlaced(course: Course<unknown>): boolean {
  return course.allowance === Infinity;
}

/** Where the centre may be. A base that starts over the edge may overhang as far as it does, and no further. */
export function boundsOf(course: Course<unknown>): [left: number, bottom: number, right: number, top: number] {
  const { x, y, radius } = course.start;
  const { width, height } = course.table;
  if (isPlaced(course)) return [radius, radius, width - radius, height - radius];
  return [Math.min(radius, x), Math.min(radius, y), Math.max(width - radius, x), Math.max(height - radius, y)];
}

export function isOnTable(course: Course<unknown>, { x, y }: Point, slack = SLACK): boolean {
  const [left, bottom, right, top] = boundsOf(course);
  return x >= left - slack && x <= right + slack && y >= bottom - slack && y <= top + slack;
}

const drawn = new WeakMap<Zone<unknown>, { readonly work: Work; readonly region: Region }>();

/** A request draws each zone once, however many places it tries in it. */
export function regionOf(zone: Zone<unknown>, work: Work): Region {
  const known = drawn.get(zone);
  if (known?.work === work) return known.region;
  const { shapes, margin = 0 } = zone;
  const rings = shapes.flatMap(({ outline, grow }) => grown({ outline, grow: grow + PADDING / 4 }, work, CURVE / 5));
  const whole = united(rings, work);
  const region = margin > 0 ? shrunk(whole, margin, work) : whole;
  drawn.set(zone, { work, region });
  return region;
}

const NUDGES = [2, 4, 16].map((paddings) =>
  listOf(16, (step) => along({ x: 0, y: 0 }, directionAt((step * Math.PI) / 8), paddings * PADDING)),
);

/** The outlines that a point lies on, and a spot beside it that is clear of them. A seam between pieces has none. */
export function stepClear<F extends Feature<unknown>>(
  course: Course<unknown>,
  features: readonly F[],
  point: Point,
): { touched: F[]; spot?: Point } {
  const isClear = ({ outline }: F, spot: Point): boolean => clearance(outline, spot) > 1.8 * PADDING;
  const touched = features.filter((each) => judgedGrowth(each) === 0 && !isClear(each, point) && !holds(each, point));
  if (touched.length === 0) return { touched, spot: point };
  const isFree = (spot: Point): boolean => isOnTable(course, spot, 0) && touched.every((each) => isClear(each, spot));
  for (const ring of NUDGES) {
    const free = ring.map((nudge) => along(point, nudge, 1)).filter(isFree);
    // The middle one is best: beside a corner, it is the spot from which both sides can be seen.
    const offCentre = (spot: Point): number => sum(free, (other) => distance(spot, other));
    if (free.length > 0) return { touched, spot: free.reduce((a, b) => (offCentre(b) < offCentre(a) ? b : a)) };
  }
  return { touched };
}

/** A course cut down to the features within reach, and adjusted for any barrier that the base starts in. */
export interface LocalCourse<Tag> extends Course<Tag> {
  /** The barriers that the base starts in and may not leave. */
  readonly stuckIn: readonly Tag[];
}

export function localCourseOf<Tag>(course: Course<Tag>, work: Work, reach = course.allowance): LocalCourse<Tag> {
  const { start } = course;
  const near = <F extends Feature<Tag>>(features: readonly F[]): F[] =>
    features.filter((feature) => {
      work.spend(20 + 6 * feature.outline.length, 'measuring the table');
      return !hasNoSize(feature) && clearance(feature.outline, start) - feature.grow <= reach + CURVE;
    });
  if (isPlaced(course)) {
    return {
      ...course,
      barriers: [],
      tolls: [],
      noEnding: near([...course.barriers, ...course.noEnding]),
      stuckIn: [],
    };
  }
  const stuckIn: Tag[] = [];
  const barriers = near(course.barriers).map((barrier) => {
    if (barrier.ifInside === 'LEAVE' || !holds(barrier, start)) return barrier;
    const room = clearance(barrier.outline, start);
    if (barrier.ifInside === 'NO_NEARER' && room >= -GRAZE) return { ...barrier, grow: room, closed: false };
    stuckIn.push(barrier.tag);
    return barrier;
  });
  const solid = barriers.filter((barrier) => !hasNoSize(barrier));
  const { touched, spot } = stepClear(course, solid, start);
  if (!spot) stuckIn.push(...touched.filter(({ ifInside }) => ifInside !== 'LEAVE').map(({ tag }) => tag));
  const traps = near(course.traps ?? []).filter((trap) => !holds(trap, start));
  return { ...course, traps, barriers: solid, tolls: near(course.tolls), noEnding: near(course.noEnding), stuckIn };
}

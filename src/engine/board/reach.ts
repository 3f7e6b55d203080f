import { itemAt, listOf, sum } from '../core/lists';
import type { Work } from '../core/work';
import {
  boundsOf,
  isPlaced,
  judgedGrowth,
  localCourseOf,
  PADDING,
  regionOf,
  searchedGrowth,
  stepClear,
} from './course';
import type { Course, Feature, LocalCourse } from './course';
import { endingFaults, judge, type Judgement, keepsTo } from './judge';
import { boxesMeet, boxOf, distance, encloses, lengthOf, type Point, rectangle, type Ring, signedArea } from './plane';
import { CURVE, curveAmong, grown, type Region, shared, united, without } from './regions';
import { type Reached, searchFreely } from './free-turning';
import { searchPivoting } from './limited-turning';
import { type Mark, marksOf, stretchesIn } from './stretches';
import { wallsOf } from './walls';

export interface Route<Tag> extends Judgement<Tag> {
  /** The way points after the start. */
  readonly points: readonly Point[];
}

/** A search rounds curves a little widely, so it looks this far past the allowance. The check then judges its route. */
const LEEWAY = 0.05;
const [WIDE, BATCH] = [3, 16];

function clearOfOutlines(local: LocalCourse<unknown>, point: Point): Point {
  return (
    stepClear(local, [...local.barriers, ...local.tolls, ...(local.traps ?? [])], point).spot ??
    stepClear(local, local.barriers, point).spot ??
    point
  );
}

function search(local: LocalCourse<unknown>, start: Point, work: Work, goal?: Point): Reached {
  const { keepTo, straight, pivots } = local;
  if (local.stuckIn.length > 0 || local.allowance <= 0) return { fans: [] };
  if (keepTo && !keepsTo(keepTo, [local.start], work)) return { fans: [] };
  const around = { walls: wallsOf(local, goal ? [start, goal] : [start], work), routes: [], goal, work };
  const allowance = local.allowance + (goal ? LEEWAY : -distance(start, local.start));
  if (straight || pivots !== undefined) return searchPivoting(local, start, allowance, around);
  return searchFreely(start, allowance, around);
}

/** Whether a ring is only a sliver, such as rounding leaves where two fans meet. */
function isSliver(ring: Ring): boolean {
  return Math.abs(signedArea(ring)) < (PADDING / 2) * lengthOf(ring);
}

/** Rings, which may overlap, that cover everywhere the centre of the base can get to, whether or not it may stop. */
export function sweptBy(course: Course<unknown>, work: Work): Region {
  if (isPlaced(course)) {
    const [left, bottom, right, top] = boundsOf(course);
    return left < right && bottom < top ? [rectangle(left, bottom, right, top)] : [];
  }
  const local = localCourseOf(course, work);
  return search(local, clearOfOutlines(local, course.start), work).fans;
}

/** The ring round each feature. Wide ones are united in batches, since a crowd of them crosses too often to clip. */
function ringsRound(features: readonly Feature<unknown>[], work: Work): Region {
  const round = (feature: Feature<unknown>): Region =>
    grown({ outline: feature.outline, grow: searchedGrowth(feature) }, work, curveAmong(features.length));
  const wide = features.filter(({ grow }) => grow >= WIDE);
  if (wide.length <= BATCH) return features.flatMap(round);
  work.spend(2 * wide.length * features.length, 'drawing a region');
  const discs = wide.filter(({ outline }) => outline.length === 1);
  const shows = ({ outline, grow }: Feature<unknown>): boolean =>
    !discs.some((disc) => outline.every((corner) => distance(itemAt(disc.outline, 0), corner) + grow < disc.grow));
  wide.sort((a, b) => itemAt(a.outline, 0).x - itemAt(b.outline, 0).x);
  const batches = listOf(Math.ceil(wide.length / BATCH), (batch) => wide.slice(batch * BATCH, (batch + 1) * BATCH));
  return [
    ...batches.flatMap((batch) => united(batch.flatMap(round), work)),
    ...features.filter((feature) => feature.grow < WIDE && shows(feature)).flatMap(round),
  ];
}

/** Where the centre of the base may end. */
export function reachOf(course: Course<unknown>, work: Work, swept = sweptBy(course, work)): Region {
  if (swept.length === 0) return [];
  let region = swept;
  for (const zone of course.endIn) region = shared(region, regionOf(zone, work), work);
  const box = boxOf(region);
  const near = localCourseOf(course, work).noEnding.filter(({ outline, grow }) =>
    boxesMeet(box, boxOf([outline]), grow + CURVE),
  );
  const barred = ringsRound(near, work);
  if (barred.length > 0 || course.endIn.length === 0) region = without(region, barred, work);
  return region.filter((ring) => !isSliver(ring));
}

/** The features that some ring touches. */
export function touchedBy<F extends Feature<unknown>>(rings: Region, features: readonly F[], work: Work): F[] {
  if (features.length === 0) return [];
  const rims = rings.map((ring) => ({ ring, box: boxOf([ring]), marks: marksOf([...ring, itemAt(ring, 0)]) }));
  return features.filter((feature) => {
    const shape = { outline: feature.outline, grow: judgedGrowth(feature) };
    const [box, corner] = [boxOf([shape.outline]), itemAt(shape.outline, 0)];
    const near = rims.filter((rim) => boxesMeet(rim.box, box, shape.grow));
    work.spend(rims.length + 6 * sum(near, ({ ring }) => ring.length), 'measuring the table');
    const winding = sum(near, ({ ring }) => (encloses(ring, corner) ? Math.sign(signedArea(ring)) : 0));
    const meets = (a: Mark, b: Mark): boolean =>
      Math.min(a.x, b.x) <= box.right + shape.grow &&
      Math.max(a.x, b.x) >= box.left - shape.grow &&
      Math.min(a.y, b.y) <= box.top + shape.grow &&
      Math.max(a.y, b.y) >= box.bottom - shape.grow &&
      stretchesIn(shape, [a, b], work).length > 0;
    return winding > 0 || near.some(({ marks }) => marks.some((mark, index) => meets(marks[index - 1] ?? mark, mark)));
  });
}

function rounded({ x, y }: Point): Point {
  return { x: Math.round(x * 100) / 100, y: Math.round(y * 100) / 100 };
}

/** The cheapest route to a point that passes the check. */
export function routeTo<Tag>(course: Course<Tag>, goal: Point, work: Work): Route<Tag> | undefined {
  const judged = (points: Point[]): Route<Tag> => ({ points, ...judge(course, points, work) });
  const direct = judged([goal]);
  const fallback = direct.faults.length === 0 ? direct : undefined;
  if (isPlaced(course) || (fallback && direct.tolls.length === 0)) return fallback;
  const local = localCourseOf(course, work);
  if (distance(course.start, goal) > course.allowance + LEEWAY) return undefined;
  if (endingFaults(local, goal, work).length > 0) return undefined;

  const [start, end] = [clearOfOutlines(local, course.start), clearOfOutlines(local, goal)];
  const { via } = search(local, start, work, end);
  if (!via) return fallback;
  // Rounding puts way points back on the corners that the caller drew, where the check allows it.
  const passing = [via.map(rounded), via, [start, ...via, end]]
    .map((points) => judged([...points, goal]))
    .filter(({ faults }) => faults.length === 0);
  const cheapest = Math.min(...passing.map(({ cost }) => cost));
  return [...(fallback ? [fallback] : []), ...passing].find(({ cost }) => cost <= cheapest + PADDING);
}

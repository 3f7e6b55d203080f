import { itemAt } from '../core/lists';
import { type Course, DRIFT } from './course';
import {
  along,
  directionTo,
  distance,
  encloses,
  headingOf,
  type Point,
  type Ring,
  seenFrom,
  turnBetween,
  turned,
} from './plane';
import { beamsRound, type Findings, ringOf } from './roaming';
import { type Beam, type Side, type Sighting, type Surroundings, Sweep } from './sweep';
import type { Corner } from './walls';

/** The last straight leg of a family of routes. */
interface Leg extends Beam {
  readonly pivots: number;
  /** The way points that lead up to a ray in this direction. */
  readonly via: (direction: Point) => Point[];
}

const RIGHT_ANGLE = Math.PI / 2;
const SIDES = [1, -1] as const;
/** How many places are tried for each pivot after the first. */
const LATER_PIVOTS = 40;

function quarterTurn(at: Point, from: Point, side: Side, left: number): Beam {
  return { at, from: turned(from, -side * 1e-4), to: turned(from, side * RIGHT_ANGLE), side, left };
}

function strip(start: Point, heading: Point, length: number): Ring {
  const [end, aside] = [along(start, heading, length), turned(heading, RIGHT_ANGLE)];
  const half = DRIFT / 2;
  return [along(start, aside, half), along(start, aside, -half), along(end, aside, -half), along(end, aside, half)];
}

/**
 * The routes that drive ahead, pivot, and then just clear a corner. Pivoting at once reaches everything else that one
 * pivot can, so these are all that driving ahead first adds.
 */
function pastCorner(
  corner: Corner,
  start: Point,
  heading: Point,
  run: number,
  left: number,
  around: Surroundings,
): Leg[] {
  const { x: ahead, y } = seenFrom(start, heading, corner);
  const [side, aside]: [Side, number] = [y > 0 ? 1 : -1, Math.abs(y)];
  if (ahead <= 0 || aside < 1e-6 || distance(start, corner) >= left || !corner.convex) return [];
  const angleOf = (direction: Point): number => side * turnBetween(heading, direction);
  const [behind, beyond] = side === 1 ? [corner.before, corner.after] : [corner.after, corner.before];
  const entering = angleOf(directionTo(behind, corner));
  const leaving = entering + Math.abs(turnBetween(directionTo(behind, corner), directionTo(corner, beyond)));
  const low = Math.max(entering, Math.atan2(aside, ahead));
  const high = Math.min(leaving, Math.atan2(aside, ahead - run), RIGHT_ANGLE);
  if (low >= high) return [];
  around.work.spend(10 * around.walls.length, 'searching the table');
  const isBuried = around.walls.some(
    (wall) => !wall.corners.includes(corner) && encloses(wall.corners, corner) !== encloses(wall.corners, start),
  );
  if (isBuried) return [];

  const back = ({ x, y }: Point): number => aside / Math.abs(y * heading.x - x * heading.y);
  const pivot = (direction: Point): Point => along(corner, direction, -back(direction));
  const leftAlong = (direction: Point): number => left - distance(start, pivot(direction)) - back(direction);
  const [from, to] = [turned(heading, side * low + Math.PI), turned(heading, side * high + Math.PI)];
  const { rim } = new Sweep({ at: corner, from, to, side, left, leftAlong: back }, { ...around, goal: undefined });
  const legs: Leg[] = [];
  for (let first = 0, last = 0; first < rim.length; first = ++last) {
    if (itemAt(rim, first).stop) continue;
    while (last + 1 < rim.length && !itemAt(rim, last + 1).stop) last++;
    const [from, to] = [directionTo(itemAt(rim, first), corner), directionTo(itemAt(rim, last), corner)];
    const via = (direction: Point): Point[] => [pivot(direction)];
    if (last > first && leftAlong(from) > 0) {
      legs.push({ at: corner, from, to, side, left: leftAlong(from), leftAlong, pivots: 1, via });
    }
  }
  return legs;
}

/** Pivots a little way past a corner: enough to clear its curve with half a right angle, with a whole one, and more. */
function pivotsPast(leg: Leg, { from, to, left, direction, side }: Sighting): Leg[] {
  return [0.45 * from.rounding + 0.01, 1.05 * from.rounding + 0.01, from.rounding + 1, from.rounding + 3].flatMap(
    (run) => {
      if (run >= distance(from, to)) return [];
      const at = along(along(from, direction, run), turned(direction, RIGHT_ANGLE), -side * 1e-5);
      const via = (): Point[] => [...leg.via(direction), at];
      return [{ ...quarterTurn(at, direction, side, left - run), pivots: leg.pivots + 1, via }];
    },
  );
}

function firstLegs({ straight, pivots, ...course }: Course<unknown>, start: Point, left: number): Leg[] {
  const atOnce = (beam: Beam, used: number): Leg => ({ ...beam, pivots: used, via: () => [] });
  if (pivots === undefined || (straight && pivots > 1)) return beamsRound(start, left).map((beam) => atOnce(beam, 0));
  const heading = headingOf(course.start);
  return SIDES.flatMap((side) => [
    atOnce(quarterTurn(start, heading, side, left), 1),
    atOnce(quarterTurn(start, turned(heading, side * RIGHT_ANGLE), side, left), 2),
  ]).filter((leg) => leg.pivots <= pivots);
}

/**
 * The reach of a base that goes in straight lines with few pivots or none. With up to one it is the whole reach; with
 * more, it is what a route was found for.
 */
export function steer(course: Course<unknown>, start: Point, left: number, around: Surroundings): Findings {
  const { straight, pivots = 0 } = course;
  const fans: Ring[] = [];
  let legs = firstLegs(course, start, left);
  if (course.pivots !== undefined) {
    const heading = headingOf(course.start);
    const ahead: Beam = { at: start, from: heading, to: turned(heading, 1e-7), side: 1, left };
    const run = itemAt(new Sweep(ahead, around).rim, 0).length;
    if (pivots === 0) fans.push(strip(start, heading, run));
    else if (!straight) {
      const corners = around.walls.flatMap((wall) => wall.corners);
      legs.push(...corners.flatMap((corner) => pastCorner(corner, start, heading, run, left, around)));
    }
  }
  let best: { left: number; via: Point[] } | undefined;
  const trails: Sighting[] = [];
  const tried = new Set<string>();
  for (let later = false; legs.length > 0; later = true) {
    const next: Leg[] = [];
    for (const leg of legs) {
      const { rim, sightings, leftAtGoal } = new Sweep(leg, later ? { ...around, trails } : around);
      // The second point of the spine laps over the neighbouring fan.
      fans.push(ringOf({ side: leg.side, rim, spine: [along(leg.at, leg.from, -DRIFT / 10), leg.at] }));
      if (around.goal && leftAtGoal !== undefined && leftAtGoal > (best?.left ?? -1)) {
        best = { left: leftAtGoal, via: leg.via(directionTo(leg.at, around.goal)) };
      }
      trails.push(...sightings);
      if (!straight && leg.pivots < pivots) next.push(...sightings.flatMap((sighting) => pivotsPast(leg, sighting)));
    }
    legs = next
      .sort((a, b) => b.left - a.left)
      .filter(({ at, side }) => {
        const place = `${Math.round(3 * distance(start, at))} ${Math.round(30 * turnBetween(headingOf(course.start), directionTo(start, at)))} ${side}`;
        return !tried.has(place) && tried.add(place);
      })
      .slice(0, LATER_PIVOTS);
  }
  return { fans, via: best?.via };
}

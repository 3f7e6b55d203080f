import { itemAt } from '../core/lists';
import { type Course, DRIFT } from './course';
import type { Beam, Side } from './beam';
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
import { beamsRound, type Reached, ringOf } from './free-turning';
import { type Sighting, type Surroundings, Sweep } from './sweep';
import type { Corner, Wall } from './walls';

/** The last straight leg of a family of routes. */
interface Leg extends Beam {
  readonly pivots: number;
  /** The corner that its last ray runs past, where that ray runs along a wall. */
  readonly skirts?: Corner;
  /** The way points that lead up to a ray in this direction. */
  readonly via: (direction: Point) => Point[];
}

const RIGHT_ANGLE = Math.PI / 2;
const SIDES = [1, -1] as const;
/** How many places are tried for each pivot after the first. */
const LATER_PIVOTS = 24;

function quarterTurn(at: Point, from: Point, side: Side, left: number): Beam {
  return { at, from: turned(from, -side * 1e-4), to: turned(from, side * RIGHT_ANGLE), side, left };
}

function surrounds(wall: Wall, point: Point): boolean {
  return distance(wall, point) <= wall.radius && encloses(wall.corners, point);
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
  around.work.spend(3 * around.walls.length, 'searching the table');
  const isBuried = around.walls.some(
    (wall) => wall !== corner.wall && surrounds(wall, corner) !== surrounds(wall, start),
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
    const skirts = angleOf(to) > leaving - 1e-3 ? beyond : undefined;
    if (last > first && leftAlong(from) > 0) {
      legs.push({ at: corner, from, to, side, left: leftAlong(from), leftAlong, pivots: 1, via, skirts });
    }
  }
  return legs;
}

/** Tries pivots at four distances past a corner: room to turn 45 degrees, room to turn 90, and two further on. */
function pivotsPast(leg: Leg, { from, to, left, direction, side }: Sighting): Leg[] {
  const { rounding } = from.wall;
  return [0.45 * rounding + 0.01, 1.05 * rounding + 0.01, rounding + 1.5, rounding + 4].flatMap((run) => {
    if (run >= distance(from, to)) return [];
    const at = along(
      along(leg.at, direction, distance(leg.at, from) + run),
      turned(direction, RIGHT_ANGLE),
      -side * 1e-5,
    );
    const via = (): Point[] => [...leg.via(direction), at];
    return [{ ...quarterTurn(at, direction, side, left - run), pivots: leg.pivots + 1, via }];
  });
}

/** The run along a wall with which a leg ends, as a sighting of the wall's far corner. */
function skirted({ skirts, at, to: direction, side }: Leg, sweep: Sweep): Sighting[] {
  if (!skirts) return [];
  const left = sweep.leftAtEnd(along(at, direction, distance(at, skirts)));
  const to = itemAt(sweep.rim, sweep.rim.length - 1);
  return left > 0 ? [{ from: skirts, to, left, arriving: left, direction, side }] : [];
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
export function searchPivoting(course: Course<unknown>, start: Point, left: number, around: Surroundings): Reached {
  const { straight, pivots = 0 } = course;
  const heading = headingOf(course.start);
  const fans: Ring[] = [];
  let legs = firstLegs(course, start, left);
  if (course.pivots !== undefined) {
    const ahead: Beam = { at: start, from: heading, to: turned(heading, 1e-7), side: 1, left };
    const run = itemAt(new Sweep(ahead, around).rim, 0).length;
    if (pivots === 0) fans.push(strip(start, heading, run));
    else if (!straight) {
      const corners = around.walls.flatMap((wall) => wall.corners);
      around.work.spend(50 * corners.length, 'searching the table');
      legs.push(...corners.flatMap((corner) => pastCorner(corner, start, heading, run, left, around)));
    }
  }
  let best: { left: number; via: Point[] } | undefined;
  const tried = new Set<string>();
  while (legs.length > 0) {
    const next: Leg[] = [];
    for (const leg of legs) {
      const sweep = new Sweep(leg, around);
      const { rim, leftAtGoal } = sweep;
      const sightings = [...sweep.sightings, ...skirted(leg, sweep)];
      fans.push(ringOf({ side: leg.side, rim, spine: [leg.at] }));
      if (around.goal && leftAtGoal !== undefined && leftAtGoal > (best?.left ?? -1)) {
        best = { left: leftAtGoal, via: leg.via(directionTo(leg.at, around.goal)) };
      }
      if (!straight && leg.pivots < pivots) next.push(...sightings.flatMap((sighting) => pivotsPast(leg, sighting)));
    }
    legs = next
      .sort((a, b) => b.left - a.left)
      .filter(({ at, side }) => {
        const { x, y } = seenFrom(start, heading, at);
        const place = [Math.round(3 * x), Math.round(3 * side * y), side].join();
        return !tried.has(place) && tried.add(place);
      })
      .slice(0, LATER_PIVOTS);
  }
  return { fans, via: best?.via };
}

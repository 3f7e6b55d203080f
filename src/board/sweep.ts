import { itemAt } from '../core/lists';
import type { Work } from '../core/work';
import { along, directionTo, distance, type Point } from './plane';
import { CURVE } from './regions';
import type { Corner, Wall } from './walls';

/** 1 is to the left, and -1 to the right. */
export type Side = 1 | -1;

/** The straight lines from a point, turning by less than 180 degrees from one direction to another. */
export interface Beam {
  readonly at: Point;
  readonly from: Point;
  readonly to: Point;
  readonly side: Side;
  /** The allowance left at `at`. */
  readonly left: number;
  /** Where what is left depends on the direction; `left` is then the most that it can be. */
  readonly leftAlong?: (direction: Point) => number;
}

/** A line along which some route is known, with `left` to spare at its start. */
export interface Trail {
  readonly from: Point;
  readonly to: Point;
  readonly left: number;
}

/** A corner that a beam reaches and can go on past. */
export interface Sighting extends Trail {
  readonly from: Corner;
  readonly direction: Point;
  /** The side of the line on which the corner's wall lies. */
  readonly side: Side;
  /** What is left at the corner, before any toll further on. */
  readonly arriving: number;
}

export interface Surroundings {
  readonly walls: readonly Wall[];
  /** A ray stops at a trail that has more left than it has, since all beyond is reached better from there. */
  readonly trails: readonly Trail[];
  readonly goal?: Point;
  readonly work: Work;
}

/** An edge or a trail as a beam meets it, between two bearings. */
interface Screen {
  readonly low: number;
  readonly high: number;
  /** A ray in direction d meets it after `offset / (d × (x, y))`. */
  readonly x: number;
  readonly y: number;
  readonly offset: number;
  readonly toll: number;
  readonly trail: Trail | undefined;
}

/** Where a ray ends: at a screen, or else where its allowance runs out. */
export interface RayEnd extends Point {
  readonly bearing: number;
  readonly length: number;
  readonly stop: Screen | undefined;
  readonly paid: number;
}

interface Landmark {
  readonly bearing: number;
  readonly corner: Corner | undefined;
  /** Its wall lies on the side that the beam has yet to sweep. */
  readonly opens: boolean;
}

/** How far a ray runs on past a better trail, so that neighbouring fans overlap. */
const OVERLAP = 0.01;
const SEARCHING = 'searching the table';

/** Finds where every ray of a beam ends, and the corners that it sees past. */
export class Sweep {
  readonly rim: RayEnd[] = [];
  readonly sightings: Sighting[] = [];
  /** What is left on reaching the goal, if the beam does. */
  leftAtGoal: number | undefined;

  private readonly screens: Screen[] = [];
  private readonly landmarks: Landmark[] = [];
  private readonly active: Screen[] = [];
  private readonly width: number;
  private readonly longestChord: number;
  private effort = 100;

  /** `to` is a point, not a direction, when the beam ends along a wall: the two then have exactly the same bearing. */
  constructor(
    private readonly beam: Beam,
    private readonly around: Surroundings,
    towards: Point = along(beam.at, beam.to, 1),
  ) {
    this.width = Math.max(this.bearingOf(towards), 0);
    this.longestChord = beam.leftAlong ? 0.2 : Math.min(Math.sqrt(4 * CURVE * beam.left), 0.09 * beam.left + 0.02);
    for (const wall of around.walls) if (this.mayMeet(wall)) this.face(wall);
    for (const trail of around.trails) this.addScreen(trail.from, trail.to, 0, trail);
    this.effort += 2 * around.walls.length + 3 * around.trails.length + 40 * this.screens.length;
    this.turn();
    around.work.spend(this.effort, SEARCHING);
  }

  /** What is left at a point on the beam's last ray; negative if the ray stops short. */
  leftAtEnd(point: Point): number {
    return this.leftAt(point, itemAt(this.rim, this.rim.length - 1));
  }

  /** Grows with the angle from the first ray: 1 at a right angle and 2 straight behind. Negative on the wrong side. */
  private bearingOf(point: Point): number {
    const { at, from, side } = this.beam;
    const x = point.x - at.x;
    const y = point.y - at.y;
    const ahead = x * from.x + y * from.y;
    const aside = side * (y * from.x - x * from.y);
    const bearing = 1 - ahead / (Math.abs(ahead) + Math.abs(aside));
    return aside < 0 ? -bearing : bearing;
  }

  private mayMeet({ x, y, radius }: Wall): boolean {
    const { at, from, to, side, left } = this.beam;
    const dx = x - at.x;
    const dy = y - at.y;
    return (
      side * (dy * from.x - dx * from.y) > -radius &&
      side * (dy * to.x - dx * to.y) < radius &&
      dx * (from.x + to.x) + dy * (from.y + to.y) > -2 * radius &&
      dx * dx + dy * dy < (left + radius) ** 2
    );
  }

  private face({ corners, toll }: Wall): void {
    const { at, side, left } = this.beam;
    const facesBeam = (a: Corner, b: Corner): boolean => (a.x - at.x) * (b.y - at.y) < (a.y - at.y) * (b.x - at.x);
    let faced = facesBeam(itemAt(corners, 0).before, itemAt(corners, 0));
    for (const corner of corners) {
      const { before, after } = corner;
      const faces = facesBeam(corner, after);
      if (faces) this.addScreen(corner, after, toll, undefined);
      if (faces !== faced && corner !== at && before !== at && after !== at && distance(at, corner) < left) {
        const bearing = this.bearingOf(corner);
        const opens = faces === (side === -1);
        if (bearing >= 0 && bearing <= this.width) this.landmarks.push({ bearing, corner, opens });
      }
      faced = faces;
    }
    this.effort += 4 * corners.length;
  }

  private addScreen(a: Point, b: Point, toll: number, trail: Trail | undefined): void {
    const { at, from, side, left } = this.beam;
    const ax = a.x - at.x;
    const ay = a.y - at.y;
    const x = b.x - a.x;
    const y = b.y - a.y;
    const asideA = side * (ay * from.x - ax * from.y);
    if (asideA < 0 && asideA + side * (y * from.x - x * from.y) < 0) return;
    const offset = ax * y - ay * x;
    if (a === at || b === at || (trail && Math.abs(offset) < 1e-9)) return;
    const nearest = Math.min(Math.max(-(ax * x + ay * y) / (x * x + y * y), 0), 1);
    if ((ax + x * nearest) ** 2 + (ay + y * nearest) ** 2 > left * left) return;
    const forwards = side * offset > 0;
    const low = Math.max(this.bearingOf(forwards ? a : b), 0);
    if (low >= this.width) return;
    const last = this.bearingOf(forwards ? b : a);
    const high = last < 0 ? 2 : last;
    if (high > low) this.screens.push({ low, high, x, y, offset, toll, trail });
  }

  /** Goes from each bearing at which something begins or ends to the next, so that the same screens span each slice. */
  private turn(): void {
    const { screens, landmarks, active, width } = this;
    const { goal } = this.around;
    const goalBearing = goal ? this.bearingOf(goal) : -1;
    if (goalBearing > -1e-9 && goalBearing < width + 1e-9) {
      landmarks.push({ bearing: Math.min(Math.max(goalBearing, 0), width), corner: undefined, opens: goalBearing > 0 });
    }
    screens.sort((a, b) => b.low - a.low);
    landmarks.sort((a, b) => b.bearing - a.bearing);
    let low = 0;
    do {
      let kept = 0;
      for (const screen of active) if (screen.high > low) active[kept++] = screen;
      active.length = kept;
      for (let next = screens.at(-1); next && next.low <= low; next = screens.at(-1)) {
        active.push(next);
        screens.pop();
      }
      let high = Math.min(width, screens.at(-1)?.low ?? width);
      for (const screen of active) high = Math.min(high, screen.high);
      const first = this.cast(low);
      for (let mark = landmarks.at(-1); mark && mark.bearing <= low; mark = landmarks.at(-1)) {
        if (!mark.opens) this.sight(mark, first);
        landmarks.pop();
      }
      high = Math.min(high, landmarks.at(-1)?.bearing ?? width);
      const last = this.cast(high);
      for (let index = landmarks.length - 1; index >= 0 && itemAt(landmarks, index).bearing <= high; index--) {
        if (itemAt(landmarks, index).opens) this.sight(itemAt(landmarks, index), last);
      }
      this.draw(first);
      this.drawUpTo(first, last);
      low = high;
    } while (low < width);
  }

  private sight({ corner, opens }: Landmark, ray: RayEnd): void {
    const { at, side } = this.beam;
    const arriving = this.leftAt(corner ?? this.around.goal ?? at, ray);
    if (arriving < 0) return;
    if (!corner) this.leftAtGoal = arriving;
    else {
      const direction = directionTo(at, corner);
      const left = this.allowanceAlong(direction) - distance(at, corner) - ray.paid;
      const wallSide = opens === (side === 1) ? 1 : -1;
      this.sightings.push({ from: corner, to: ray, left, direction, side: wallSide, arriving });
    }
  }

  private allowanceAlong(direction: Point): number {
    return this.beam.leftAlong ? this.beam.leftAlong(direction) : this.beam.left;
  }

  private leftAt(point: Point, ray: RayEnd): number {
    const length = distance(this.beam.at, point);
    if (length > ray.length + 1e-9) return -1;
    const direction = directionTo(this.beam.at, point);
    let left = this.allowanceAlong(direction) - length;
    if (ray.paid > 0) {
      for (const { x, y, offset, toll } of this.active) {
        if (offset / (direction.x * y - direction.y * x) < length - 1e-9) left -= toll;
      }
    }
    return left;
  }

  private cast(bearing: number): RayEnd {
    const { at, from, side, leftAlong } = this.beam;
    const ahead = 1 - bearing;
    const aside = side * (1 - Math.abs(ahead));
    const scale = 1 / Math.sqrt(ahead * ahead + aside * aside);
    const dx = (from.x * ahead - from.y * aside) * scale;
    const dy = (from.y * ahead + from.x * aside) * scale;
    const left = leftAlong ? Math.max(leftAlong({ x: dx, y: dy }), 0) : this.beam.left;
    let length = left;
    let stop: Screen | undefined;
    let gates: { reach: number; screen: Screen }[] | undefined;
    for (const screen of this.active) {
      const reach = Math.abs(screen.offset / (dx * screen.y - dy * screen.x));
      const { trail, toll } = screen;
      if (!(reach < length)) continue;
      if (trail) {
        const run = Math.sqrt((at.x + dx * reach - trail.from.x) ** 2 + (at.y + dy * reach - trail.from.y) ** 2);
        if (reach + OVERLAP >= length || trail.left - run < left - reach + 1e-6) continue;
        length = reach + OVERLAP;
        stop = screen;
      } else if (toll === Infinity) {
        length = reach;
        stop = screen;
      } else (gates ??= []).push({ reach, screen });
    }
    let paid = 0;
    if (gates) {
      for (const { reach, screen } of gates.sort((a, b) => a.reach - b.reach)) {
        if (reach >= length) break;
        if (reach + paid + screen.toll >= left) [length, stop] = [reach, screen];
        else paid += screen.toll;
        if (left - paid < length) [length, stop] = [left - paid, undefined];
      }
      this.effort += 20 * gates.length;
    }
    this.effort += 20 + 3 * this.active.length;
    if (this.effort > 1e5) {
      this.around.work.spend(this.effort, SEARCHING);
      this.effort = 0;
    }
    return { x: at.x + dx * length, y: at.y + dy * length, bearing, length, stop, paid };
  }

  /** Whether a straight line from one end to the other is true to the rays between them. */
  private joins(a: RayEnd, b: RayEnd): boolean {
    return a.stop === b.stop && a.paid === b.paid && (a.stop !== undefined || distance(a, b) <= this.longestChord);
  }

  private drawUpTo(a: RayEnd, b: RayEnd): void {
    const spread = (b.bearing - a.bearing) * 2 * Math.max(a.length, b.length, 1);
    if (this.joins(a, b) || spread < CURVE / 2) this.draw(b);
    else {
      const middle = this.cast((a.bearing + b.bearing) / 2);
      this.drawUpTo(a, middle);
      this.drawUpTo(middle, b);
    }
  }

  private draw(ray: RayEnd): void {
    const { rim } = this;
    const count = rim.length;
    if (count > 1 && this.joins(itemAt(rim, count - 2), ray) && this.joins(itemAt(rim, count - 1), ray)) rim.pop();
    rim.push(ray);
  }
}

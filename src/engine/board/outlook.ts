import { clamp, itemAt } from '../core/lists';
import { along, type Point } from './plane';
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
  /** The next corner, for a beam that ends along its own wall: the two then have exactly the same bearing. */
  readonly endsAt?: Corner;
}

/** A line along which some route is known, with `left` to spare at its start. */
export interface Trail {
  readonly from: Point;
  readonly to: Point;
  readonly left: number;
}

/** An edge or a trail as a beam meets it, between two bearings. */
export interface Screen {
  readonly low: number;
  readonly high: number;
  /** A ray in direction d meets it after `offset / (d × (x, y))`. */
  readonly x: number;
  readonly y: number;
  readonly offset: number;
  readonly toll: number;
  readonly start: Point;
  readonly trail: Trail | undefined;
}

/** A corner at which a wall turns out of sight or, with no corner, the goal. */
export interface Landmark {
  readonly bearing: number;
  readonly corner: Corner | undefined;
  /** Its wall lies on the side that the beam has yet to sweep. */
  readonly opens: boolean;
}

/** How far a ray runs on past a better trail, so that neighbouring fans overlap. */
export const OVERLAP = 0.01;

export function reachTo({ x, y, offset }: Screen, dx: number, dy: number): number {
  return Math.abs(offset / (dx * y - dy * x));
}

/** Whether a trail has more left than a ray has where they cross, `reach` along the ray. */
export function outdoes(
  { from, left: spare }: Trail,
  at: Point,
  dx: number,
  dy: number,
  reach: number,
  left: number,
): boolean {
  return spare - Math.sqrt((at.x + dx * reach - from.x) ** 2 + (at.y + dy * reach - from.y) ** 2) > left - reach + 1e-4;
}

/** What lies in a beam's way. */
export class Outlook {
  readonly screens: Screen[] = [];
  readonly landmarks: Landmark[] = [];
  /** The bearing of the last ray. */
  readonly width: number;
  effort: number;
  /** No ray gets further than this, so nothing beyond it need be looked at. */
  private horizon: number;
  // Points come in many classes, which is slow to read in a tight loop, so the beam's origin is copied.
  private readonly x: number;
  private readonly y: number;

  constructor(
    private readonly beam: Beam,
    walls: readonly Wall[],
    trails: readonly Trail[],
  ) {
    const { at, to, left, endsAt } = beam;
    this.x = at.x;
    this.y = at.y;
    this.width = Math.max(this.bearingOf(endsAt ?? along(at, to, 1)), 0);
    this.horizon = left;
    this.effort = 3 * walls.length + 4 * trails.length;
    for (const trail of trails) if (this.mayCross(trail.from, trail.to)) this.addTrail(trail);
    const near: { wall: Wall; gap: number }[] = [];
    for (const wall of walls) {
      if (!this.mayMeet(wall) || (wall.convex && wall === endsAt?.wall)) continue;
      const entry = { wall, gap: this.rangeOf(wall) - wall.radius };
      let place = near.length;
      for (; place > 0 && itemAt(near, place - 1).gap > entry.gap; place--) near[place] = itemAt(near, place - 1);
      this.effort += near.length - place;
      near[place] = entry;
    }
    for (const { wall, gap } of near) if (gap < this.horizon) this.addWall(wall);
    this.effort += 70 * this.screens.length;
  }

  /** Grows with the angle from the first ray: 1 at a right angle and 2 straight behind. Negative on the wrong side. */
  bearingOf(point: Point): number {
    const { from, side } = this.beam;
    const x = point.x - this.x;
    const y = point.y - this.y;
    const ahead = x * from.x + y * from.y;
    const aside = side * (y * from.x - x * from.y);
    const bearing = 1 - ahead / (Math.abs(ahead) + Math.abs(aside));
    return aside < 0 ? -bearing : bearing;
  }

  private rangeOf({ x, y }: Corner | Wall): number {
    return Math.sqrt((x - this.x) ** 2 + (y - this.y) ** 2);
  }

  private mayMeet({ x, y, radius }: Wall): boolean {
    const { from, to, side } = this.beam;
    const dx = x - this.x;
    const dy = y - this.y;
    return (
      side * (dy * from.x - dx * from.y) > -radius &&
      side * (dy * to.x - dx * to.y) < radius &&
      dx * (from.x + to.x) + dy * (from.y + to.y) > -2 * radius &&
      dx * dx + dy * dy < (this.horizon + radius) ** 2
    );
  }

  private mayCross(a: Point, b: Point): boolean {
    const { from, to, side } = this.beam;
    const ax = side * (a.x - this.x);
    const ay = side * (a.y - this.y);
    const bx = side * (b.x - this.x);
    const by = side * (b.y - this.y);
    return (
      (ay * from.x >= ax * from.y || by * from.x >= bx * from.y) && (ay * to.x <= ax * to.y || by * to.x <= bx * to.y)
    );
  }

  private addTrail(trail: Trail): void {
    const screen = this.addScreen(trail.from, trail.to, 0, trail);
    if (!screen || screen.low > 0 || screen.high < this.width) return;
    const { at, from, to, left } = this.beam;
    const first = reachTo(screen, from.x, from.y);
    const last = reachTo(screen, to.x, to.y);
    if (outdoes(trail, at, from.x, from.y, first, left) && outdoes(trail, at, to.x, to.y, last, left)) {
      this.horizon = Math.min(this.horizon, Math.max(first, last) + 2 * OVERLAP);
    }
  }

  private addWall({ corners, toll, convex }: Wall): void {
    const { at, side } = this.beam;
    const facesBeam = (a: Corner, b: Corner): boolean =>
      (a.x - this.x) * (b.y - this.y) < (a.y - this.y) * (b.x - this.x);
    let faced = facesBeam(itemAt(corners, 0).before, itemAt(corners, 0));
    let [low, high, farthest] = [Infinity, 0, 0];
    for (const corner of corners) {
      const { before, after } = corner;
      const faces = facesBeam(corner, after);
      const screen = faces && this.mayCross(corner, after) ? this.addScreen(corner, after, toll, undefined) : undefined;
      if (screen) {
        low = Math.min(low, screen.low);
        high = Math.max(high, screen.high);
        farthest = Math.max(farthest, this.rangeOf(corner), this.rangeOf(after));
      }
      if (faces !== faced && corner !== at && before !== at && after !== at && this.rangeOf(corner) < this.horizon) {
        const bearing = this.bearingOf(corner);
        const opens = faces === (side === -1);
        if (bearing >= 0 && bearing <= this.width) this.landmarks.push({ bearing, corner, opens });
      }
      faced = faces;
    }
    if (convex && toll === Infinity && low === 0 && high >= this.width) this.horizon = Math.min(this.horizon, farthest);
    this.effort += 3 * corners.length;
  }

  private addScreen(a: Point, b: Point, toll: number, trail: Trail | undefined): Screen | undefined {
    const { at, side } = this.beam;
    const ax = a.x - this.x;
    const ay = a.y - this.y;
    const x = b.x - a.x;
    const y = b.y - a.y;
    const offset = ax * y - ay * x;
    if (a === at || b === at || (trail && Math.abs(offset) < 1e-9)) return undefined;
    const nearest = clamp(-(ax * x + ay * y) / (x * x + y * y), 0, 1);
    if ((ax + x * nearest) ** 2 + (ay + y * nearest) ** 2 > this.horizon ** 2) return undefined;
    const forwards = side * offset > 0;
    const first = this.bearingOf(forwards ? a : b);
    const last = this.bearingOf(forwards ? b : a);
    const low = Math.max(first, 0);
    const high = last < 0 && first >= 0 ? 2 : last;
    if (low >= this.width || high <= low) return undefined;
    const screen = { low, high, x, y, offset, toll, start: a, trail };
    this.screens.push(screen);
    return screen;
  }
}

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
  /** The movement allowance that remains at `at`. */
  readonly left: number;
  /** The allowance in each direction, for a beam where that varies. `left` is then the most that it can be. */
  readonly leftAlong?: (direction: Point) => number;
  /** The next corner, for a beam that ends along its own wall: the two then have exactly the same bearing. */
  readonly endsAt?: Corner;
}

/** A line along which some route is known, with `left` to spare at its start. */
export interface KnownRoute {
  readonly from: Point;
  readonly to: Point;
  readonly left: number;
}

/** A wall's edge or a known route as a beam meets it, between two bearings. */
export interface BeamEdge {
  readonly low: number;
  readonly high: number;
  /** A ray in direction d meets it after `offset / (d × (x, y))`. */
  readonly x: number;
  readonly y: number;
  readonly offset: number;
  readonly toll: number;
  readonly start: Point;
  readonly known: KnownRoute | undefined;
}

/** A corner at which a wall turns out of sight or, with no corner, the goal. */
export interface Silhouette {
  readonly bearing: number;
  readonly corner: Corner | undefined;
  /** Its wall lies on the side that the beam has yet to sweep. */
  readonly opens: boolean;
}

/** How far a ray runs on past a better known route, so that neighbouring fans overlap. */
export const OVERLAP = 0.01;

export function reachTo({ x, y, offset }: BeamEdge, dx: number, dy: number): number {
  return Math.abs(offset / (dx * y - dy * x));
}

/** Whether a known route has more left than a ray has where they cross, `reach` along the ray. */
export function outdoes(
  { from, left: spare }: KnownRoute,
  at: Point,
  dx: number,
  dy: number,
  reach: number,
  left: number,
): boolean {
  return spare - Math.sqrt((at.x + dx * reach - from.x) ** 2 + (at.y + dy * reach - from.y) ** 2) > left - reach + 1e-4;
}

/** The edges, known routes and corners that lie in a beam's way. */
export class BeamObstacles {
  readonly edges: BeamEdge[] = [];
  readonly silhouettes: Silhouette[] = [];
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
    routes: readonly KnownRoute[],
  ) {
    const { at, to, left, endsAt } = beam;
    this.x = at.x;
    this.y = at.y;
    this.width = Math.max(this.bearingOf(endsAt ?? along(at, to, 1)), 0);
    this.horizon = left;
    this.effort = 3 * walls.length + 4 * routes.length;
    for (const known of routes) if (this.mayCross(known.from, known.to)) this.addKnownRoute(known);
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
    this.effort += 70 * this.edges.length;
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

  private addKnownRoute(known: KnownRoute): void {
    const edge = this.addEdge(known.from, known.to, 0, known);
    if (!edge || edge.low > 0 || edge.high < this.width) return;
    const { at, from, to, left } = this.beam;
    const first = reachTo(edge, from.x, from.y);
    const last = reachTo(edge, to.x, to.y);
    if (outdoes(known, at, from.x, from.y, first, left) && outdoes(known, at, to.x, to.y, last, left)) {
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
      const edge = faces && this.mayCross(corner, after) ? this.addEdge(corner, after, toll, undefined) : undefined;
      if (edge) {
        low = Math.min(low, edge.low);
        high = Math.max(high, edge.high);
        farthest = Math.max(farthest, this.rangeOf(corner), this.rangeOf(after));
      }
      if (faces !== faced && corner !== at && before !== at && after !== at && this.rangeOf(corner) < this.horizon) {
        const bearing = this.bearingOf(corner);
        const opens = faces === (side === -1);
        if (bearing >= 0 && bearing <= this.width) this.silhouettes.push({ bearing, corner, opens });
      }
      faced = faces;
    }
    if (convex && toll === Infinity && low === 0 && high >= this.width) this.horizon = Math.min(this.horizon, farthest);
    this.effort += 3 * corners.length;
  }

  private addEdge(a: Point, b: Point, toll: number, known: KnownRoute | undefined): BeamEdge | undefined {
    const { at, side } = this.beam;
    const ax = a.x - this.x;
    const ay = a.y - this.y;
    const x = b.x - a.x;
    const y = b.y - a.y;
    const offset = ax * y - ay * x;
    if (a === at || b === at || (known && Math.abs(offset) < 1e-9)) return undefined;
    const nearest = clamp(-(ax * x + ay * y) / (x * x + y * y), 0, 1);
    if ((ax + x * nearest) ** 2 + (ay + y * nearest) ** 2 > this.horizon ** 2) return undefined;
    const forwards = side * offset > 0;
    const first = this.bearingOf(forwards ? a : b);
    const last = this.bearingOf(forwards ? b : a);
    const low = Math.max(first, 0);
    const high = last < 0 && first >= 0 ? 2 : last;
    if (low >= this.width || high <= low) return undefined;
    const edge = { low, high, x, y, offset, toll, start: a, known };
    this.edges.push(edge);
    return edge;
  }
}

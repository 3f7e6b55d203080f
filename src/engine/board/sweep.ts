import { clamp, itemAt } from '../core/lists';
import type { Work } from '../core/work';
import type { Beam, BeamEdge, KnownRoute, Side, Silhouette } from './beam';
import { BeamObstacles, outdoes, OVERLAP, reachTo } from './beam';
import { directionTo, distance, type Point } from './plane';
import { CURVE } from './regions';
import type { Corner, Wall } from './walls';

/** A corner that a beam reaches and can go on past. */
export interface Sighting extends KnownRoute {
  readonly from: Corner;
  readonly direction: Point;
  /** The side of the line on which the corner's wall lies. */
  readonly side: Side;
  /** What is left at the corner, before any toll further on. */
  readonly arriving: number;
}

export interface Surroundings {
  readonly walls: readonly Wall[];
  /** A ray stops at a known route that has more left than it has, since all beyond is reached better from there. */
  readonly routes: readonly KnownRoute[];
  readonly goal?: Point;
  readonly work: Work;
}

/** Where a ray ends: at an edge, or else where its allowance runs out. */
export interface RayEnd extends Point {
  readonly bearing: number;
  readonly length: number;
  readonly stop: BeamEdge | undefined;
  readonly paid: number;
}

const SEARCHING = 'searching the table';

/** Finds where every ray of a beam ends, and the corners that it sees past. */
export class Sweep {
  readonly sightings: Sighting[] = [];
  /** What is left on reaching the goal, if the beam does. */
  leftAtGoal: number | undefined;

  private readonly obstacles: BeamObstacles;
  private readonly active: BeamEdge[] = [];
  private readonly longestChord: number;
  private effort: number;

  constructor(
    private readonly beam: Beam,
    private readonly around: Surroundings,
    /** A beam that carries on from another adds to that one's rim. */
    readonly rim: RayEnd[] = [],
  ) {
    this.obstacles = new BeamObstacles(beam, around.walls, around.routes);
    this.effort = 150 + this.obstacles.effort;
    this.longestChord = beam.leftAlong ? 0.2 : Math.min(Math.sqrt(4 * CURVE * beam.left), 0.09 * beam.left + 0.02);
    this.turn();
    around.work.spend(this.effort, SEARCHING);
  }

  /** What is left at a point on the beam's last ray; negative if the ray stops short. */
  leftAtEnd(point: Point): number {
    return this.leftAt(point, itemAt(this.rim, this.rim.length - 1));
  }

  /** Goes from each bearing at which something begins or ends to the next, so that the same edges span each slice. */
  private turn(): void {
    const { active, obstacles } = this;
    const { edges, silhouettes, width } = obstacles;
    const { goal } = this.around;
    const goalBearing = goal ? obstacles.bearingOf(goal) : -1;
    if (goalBearing > -1e-9 && goalBearing < width + 1e-9) {
      silhouettes.push({ bearing: clamp(goalBearing, 0, width), corner: undefined, opens: goalBearing > 0 });
    }
    edges.sort((a, b) => b.low - a.low);
    silhouettes.sort((a, b) => b.bearing - a.bearing);
    let low = 0;
    do {
      let kept = 0;
      for (const edge of active) if (edge.high > low) active[kept++] = edge;
      while (active.length > kept) active.pop();
      for (let next = edges.at(-1); next && next.low <= low; next = edges.at(-1)) {
        active.push(next);
        edges.pop();
      }
      let high = Math.min(width, edges.at(-1)?.low ?? width);
      for (const edge of active) high = Math.min(high, edge.high);
      const first = this.cast(low);
      for (let mark = silhouettes.at(-1); mark && mark.bearing <= low; mark = silhouettes.at(-1)) {
        if (!mark.opens) this.sight(mark, first);
        silhouettes.pop();
      }
      high = Math.min(high, silhouettes.at(-1)?.bearing ?? width);
      const last = this.cast(high);
      for (let index = silhouettes.length - 1; index >= 0 && itemAt(silhouettes, index).bearing <= high; index--) {
        if (itemAt(silhouettes, index).opens) this.sight(itemAt(silhouettes, index), last);
      }
      this.draw(first);
      this.drawUpTo(first, last);
      low = high;
    } while (low < width);
  }

  private sight({ corner, opens }: Silhouette, ray: RayEnd): void {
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
      for (const edge of this.active) {
        if (reachTo(edge, direction.x, direction.y) < length - 1e-9) left -= edge.toll;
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
    let stop: BeamEdge | undefined;
    let gates: { reach: number; edge: BeamEdge }[] | undefined;
    for (const edge of this.active) {
      const reach = reachTo(edge, dx, dy);
      const { known, toll } = edge;
      if (!(reach < length)) continue;
      if (known) {
        if (reach + OVERLAP >= length || !outdoes(known, at, dx, dy, reach, left)) continue;
        length = reach + OVERLAP;
        stop = edge;
      } else if (toll === Infinity) {
        length = reach;
        stop = edge;
      } else (gates ??= []).push({ reach, edge });
    }
    let paid = 0;
    if (gates) {
      for (const { reach, edge } of gates.sort((a, b) => a.reach - b.reach)) {
        if (reach >= length) break;
        if (reach + paid + edge.toll >= left) [length, stop] = [reach, edge];
        else paid += edge.toll;
        if (left - paid < length) [length, stop] = [left - paid, undefined];
      }
      this.effort += 20 * gates.length;
    }
    this.effort += 20 + 5 * this.active.length;
    if (this.effort > 1e5) {
      this.around.work.spend(this.effort, SEARCHING);
      this.effort = 0;
    }
    return { x: at.x + dx * length, y: at.y + dy * length, bearing, length, stop, paid };
  }

  /** Whether a straight line from one end to the other is true to the rays between them. */
  private joins(a: RayEnd, b: RayEnd): boolean {
    if (a.paid !== b.paid) return false;
    if (a.stop && b.stop) return a.stop.start === b.stop.start && a.stop.known === b.stop.known;
    return a.stop === b.stop && distance(a, b) <= this.longestChord;
  }

  private drawUpTo(a: RayEnd, b: RayEnd): void {
    const gap = (b.bearing - a.bearing) * 2 * Math.max(a.length, b.length, 1);
    if (this.joins(a, b) || gap < CURVE / 2) this.draw(b);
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

import { clamp, itemAt } from '../core/lists';

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** A round base. A heading of 0 points along +x, and 90 along +y. */
export interface Base extends Point {
  readonly radius: number;
  readonly heading?: number;
}

export interface TableSize {
  readonly width: number;
  readonly height: number;
}

export type Ring = readonly Point[];

/** Everything within `grow` of an outline. An outline of one point makes a disc. */
export interface Shape {
  readonly outline: Ring;
  readonly grow: number;
}

export function distance(a: Point, b: Point): number {
  return Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);
}

/** From the edge of one base to the edge of the other; negative where they overlap. */
export function gapBetween(a: Base, b: Base): number {
  return distance(a, b) - a.radius - b.radius;
}

/** The gap between a base and the nearest of some others. */
export function gapTo(base: Base, others: readonly Base[]): number {
  return Math.min(...others.map((other) => gapBetween(base, other)));
}

export function along(from: Point, direction: Point, length: number): Point {
  return { x: from.x + direction.x * length, y: from.y + direction.y * length };
}

export function directionTo(from: Point, to: Point): Point {
  const length = distance(from, to) || 1;
  return { x: (to.x - from.x) / length, y: (to.y - from.y) / length };
}

export function directionAt(radians: number): Point {
  return { x: Math.cos(radians), y: Math.sin(radians) };
}

export function headingOf({ heading = 0 }: Base): Point {
  return directionAt((heading * Math.PI) / 180);
}

export function turned({ x, y }: Point, radians: number): Point {
  const [cos, sin] = [Math.cos(radians), Math.sin(radians)];
  return { x: x * cos - y * sin, y: x * sin + y * cos };
}

/** The angle between two directions in radians, positive from +x towards +y, which this folder calls left. */
export function turnBetween(from: Point, to: Point): number {
  return Math.atan2(from.x * to.y - from.y * to.x, from.x * to.x + from.y * to.y);
}

/** A point as seen from `origin` looking in `direction`: x is ahead, and y is to the left. */
export function seenFrom(origin: Point, direction: Point, point: Point): Point {
  const [x, y] = [point.x - origin.x, point.y - origin.y];
  return { x: x * direction.x + y * direction.y, y: y * direction.x - x * direction.y };
}

/** Positive where a, b, c bend to the left. */
export function bend(a: Point, b: Point, c: Point): number {
  return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
}

export function eachEdge(ring: Ring, visit: (a: Point, b: Point) => void): void {
  let a = itemAt(ring, ring.length - 1);
  for (const b of ring) {
    visit(a, b);
    a = b;
  }
}

export function lengthOf(route: readonly Point[]): number {
  return route.reduce((total, point, index) => total + distance(route[index - 1] ?? point, point), 0);
}

/** Positive for a ring that keeps its inside on the left. */
export function signedArea(ring: Ring): number {
  let twice = 0;
  eachEdge(ring, (a, b) => (twice += a.x * b.y - a.y * b.x));
  return twice / 2;
}

export function encloses(ring: Ring, { x, y }: Point): boolean {
  let inside = false;
  eachEdge(ring, (a, b) => {
    if (a.y > y !== b.y > y && x < a.x + ((y - a.y) * (b.x - a.x)) / (b.y - a.y)) inside = !inside;
  });
  return inside;
}

function distanceToEdge(point: Point, a: Point, b: Point): number {
  const [x, y] = [b.x - a.x, b.y - a.y];
  const share = clamp(((point.x - a.x) * x + (point.y - a.y) * y) / (x * x + y * y || 1), 0, 1);
  return Math.sqrt((a.x + x * share - point.x) ** 2 + (a.y + y * share - point.y) ** 2);
}

/** How far a point is from an outline; negative inside it. */
export function clearance(outline: Ring, point: Point): number {
  let nearest = Infinity;
  eachEdge(outline, (a, b) => (nearest = Math.min(nearest, distanceToEdge(point, a, b))));
  return encloses(outline, point) ? -nearest : nearest;
}

/** Drops each point that repeats the one before it. */
export function withoutRepeats(points: readonly Point[], apart = 1e-9): Point[] {
  const kept: Point[] = [];
  for (const point of points) {
    const last = kept.at(-1);
    if (!last || distance(last, point) > apart) kept.push(point);
  }
  return kept;
}

/** An outline in either winding, closed or not, as a ring of distinct corners with its inside on the left. */
export function cornersOf(outline: Ring): Ring {
  const ring = withoutRepeats(outline);
  if (ring.length > 1 && distance(itemAt(ring, 0), itemAt(ring, ring.length - 1)) <= 1e-9) ring.pop();
  return ring.length > 2 && signedArea(ring) < 0 ? ring.reverse() : ring;
}

/** Whether two edges of a ring of distinct corners cross, touch or double back on each other. */
export function crossesItself(ring: Ring): boolean {
  const edges: (Box & { readonly from: Point; readonly to: Point })[] = [];
  eachEdge(ring, (from, to) => {
    const { left, bottom, right, top } = boxOf([[from, to]]);
    edges.push({ from, to, left, bottom, right: right + 1e-9, top: top + 1e-9 });
  });
  return edges.some(({ from: a, to: b, left, bottom, right, top }) => {
    for (const other of edges) {
      if (other.right < left || other.left > right || other.top < bottom || other.bottom > top) continue;
      const { from: c, to: d } = other;
      if (c === a || c === b) continue;
      if (distanceToEdge(c, a, b) < 1e-9) return true;
      if (bend(a, b, c) * bend(a, b, d) < -1e-18 && bend(c, d, a) * bend(c, d, b) < -1e-18) return true;
    }
    return false;
  });
}

export interface Box {
  readonly left: number;
  readonly bottom: number;
  readonly right: number;
  readonly top: number;
}

export function boxOf(rings: readonly Ring[]): Box {
  let [left, bottom, right, top] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const ring of rings) {
    for (const { x, y } of ring) {
      left = Math.min(left, x);
      bottom = Math.min(bottom, y);
      right = Math.max(right, x);
      top = Math.max(top, y);
    }
  }
  return { left, bottom, right, top };
}

export function boxesMeet(a: Box, b: Box, gap = 0): boolean {
  return a.left <= b.right + gap && b.left <= a.right + gap && a.bottom <= b.top + gap && b.bottom <= a.top + gap;
}

export function rectangle(left: number, bottom: number, right: number, top: number): Ring {
  return [
    { x: left, y: bottom },
    { x: right, y: bottom },
    { x: right, y: top },
    { x: left, y: top },
  ];
}

import { itemAt } from '../core/lists';
import type { Work } from '../core/work';
import { directionTo, distance, eachEdge, type Point, seenFrom, type Shape } from './plane';

/** Part of a route, as distances from its start. */
export type Stretch = readonly [from: number, to: number];

/** Sorts the stretches, and joins those that overlap or meet. */
export function merged(stretches: readonly Stretch[]): Stretch[] {
  const joined: [number, number][] = [];
  for (const [from, to] of stretches.toSorted((a, b) => a[0] - b[0])) {
    const last = joined.at(-1);
    if (last && from <= last[1] + 1e-9) last[1] = Math.max(last[1], to);
    else joined.push([from, to]);
  }
  return joined;
}

/** Where two lists of stretches overlap, or come within `slack` of it. */
export function overlaps(some: readonly Stretch[], others: readonly Stretch[], slack = 0): Stretch[] {
  return some.flatMap(([from, to]) =>
    others.flatMap((other): Stretch[] => {
      const [start, end] = [Math.max(from, other[0]), Math.min(to, other[1])];
      return start <= end + slack ? [[Math.min(start, end), Math.max(start, end)]] : [];
    }),
  );
}

/** Where the x axis runs inside a ring. */
function axisInRing(ring: readonly Point[]): Stretch[] {
  const crossings: number[] = [];
  eachEdge(ring, (a, b) => {
    if (a.y > 0 !== b.y > 0) crossings.push(a.x + (a.y * (b.x - a.x)) / (a.y - b.y));
  });
  crossings.sort((a, b) => a - b);
  return crossings.flatMap((x, index): Stretch[] => (index % 2 === 0 ? [[x, itemAt(crossings, index + 1)]] : []));
}

/** Where the x axis runs inside a shape: its outline, a disc at each corner and a band along each edge near 0 to `length`. */
function axisInShape({ outline, grow }: Shape, length: number): Stretch[] {
  const found = axisInRing(outline);
  if (grow <= 0) return found;
  eachEdge(outline, (a, b) => {
    if (Math.min(a.y, b.y) > grow || Math.max(a.y, b.y) < -grow) return;
    if (Math.min(a.x, b.x) > length + grow || Math.max(a.x, b.x) < -grow) return;
    const half = Math.sqrt(grow ** 2 - b.y ** 2);
    if (half >= 0) found.push([b.x - half, b.x + half]);
    const { x, y } = directionTo(a, b);
    const beside = (end: Point, side: number): Point => ({ x: end.x - y * side, y: end.y + x * side });
    if (a !== b) found.push(...axisInRing([beside(a, grow), beside(a, -grow), beside(b, -grow), beside(b, grow)]));
  });
  return found;
}

/** A point of a line that shadows a route, and how far along the route it stands for. */
export interface Mark extends Point {
  readonly run: number;
}

export function marksOf(route: readonly Point[]): Mark[] {
  let run = 0;
  return route.map((point, index) => {
    run += distance(route[index - 1] ?? point, point);
    return { x: point.x, y: point.y, run };
  });
}

const WORK_A_STRETCH = 150;

export function stretchesIn(shape: Shape, line: readonly Mark[], work: Work): Stretch[] {
  work.spend(line.length * (15 + 5 * shape.outline.length), 'following a route');
  const found: Stretch[] = [];
  for (let index = 1; index < line.length; index++) {
    const [a, b] = [itemAt(line, index - 1), itemAt(line, index)];
    const [length, ahead] = [distance(a, b), directionTo(a, b)];
    const outline = shape.outline.map((corner) => seenFrom(a, ahead, corner));
    if (length === 0 || outline.every(({ y }) => y > shape.grow) || outline.every(({ y }) => y < -shape.grow)) continue;
    const scale = (b.run - a.run) / length;
    const stretches = axisInShape({ outline, grow: shape.grow }, length);
    work.spend(WORK_A_STRETCH * stretches.length, 'following a route');
    for (const [from, to] of stretches) {
      if (to > 0 && from < length)
        found.push([a.run + Math.max(from, 0) * scale, a.run + Math.min(to, length) * scale]);
    }
  }
  return found.length > 1 ? merged(found) : found;
}

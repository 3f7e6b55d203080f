import {
  along,
  type Base,
  clearance,
  distance,
  gapBetween,
  type Point,
  type Ring,
  type TableSize,
  turned,
} from '../board/plane';
import { itemAt } from '../core/lists';
import type { Work } from '../core/work';
import type { GivenTable } from '../movement/table';

/** The gap between neighbouring bases that Umpire sets down, where cohesion asks for no less. */
export const ELBOW_ROOM = 0.1;

/** To the thousandth of an inch, which is finer than a move is judged and keeps the state short. */
export function rounded({ x, y }: Point): Point {
  return { x: Math.round(x * 1000) / 1000 + 0, y: Math.round(y * 1000) / 1000 + 0 };
}

/** A rectangle about a point, with its length along `direction`. */
export function boxRound(centre: Point, direction: Point, length: number, width: number): Ring {
  const across = turned(direction, Math.PI / 2);
  const corner = (ahead: number, aside: number): Point =>
    rounded(along(along(centre, direction, (ahead * length) / 2), across, (aside * width) / 2));
  return [corner(1, 1), corner(-1, 1), corner(-1, -1), corner(1, -1)];
}

export function overlaps(base: Base, others: readonly Base[]): boolean {
  return others.some((other) => gapBetween(base, other) < -0.001);
}

/** About `count` places packed like a honeycomb round a centre, nearest first. */
export function spotsRound(centre: Point, step: number, count: number): Point[] {
  const rings = Math.ceil(Math.sqrt(count / 3));
  const spots: Point[] = [];
  for (let row = -rings; row <= rings; row++) {
    for (let column = Math.max(-rings, -rings - row); column <= Math.min(rings, rings - row); column++) {
      spots.push(rounded({ x: centre.x + step * (column + row / 2), y: centre.y + (step * row * Math.sqrt(3)) / 2 }));
    }
  }
  const remoteness = (spot: Point): number => Math.round((100 * distance(centre, spot)) / step);
  return spots.sort((a, b) => remoteness(a) - remoteness(b));
}

/**
 * Adds bases round the first until there are `count`, on free ground where there is any. No rule of movement is asked:
 * this is for a place that the players named, and for models that a unit gains.
 */
export function standingRound(
  bases: readonly Base[],
  count: number,
  { width, height, terrain }: GivenTable & TableSize,
  others: readonly Base[],
  work: Work,
): readonly Base[] {
  if (bases.length >= count) return bases;
  const first = itemAt(bases, 0);
  const { radius } = first;
  // A base keeps out of solid ground and buildings, unless the first stands in that very piece.
  const solid = terrain.filter(
    ({ kind, outline }) => ['IMPASSABLE', 'BUILDING', 'WATER'].includes(kind) && clearance(outline, first) >= 0,
  );
  const placed = [...bases];
  for (const spot of spotsRound(first, 2 * radius + ELBOW_ROOM, 12 * count + 60)) {
    if (placed.length === count) break;
    work.spend(50 + 5 * (others.length + placed.length) + 100 * solid.length, 'setting units down');
    const base = { ...first, ...spot };
    const fits = Math.min(spot.x, spot.y, width - spot.x, height - spot.y) >= radius;
    const isFree = fits && !overlaps(base, others) && !overlaps(base, placed);
    if (isFree && solid.every(({ outline }) => clearance(outline, spot) >= radius)) placed.push(base);
  }
  return placed;
}

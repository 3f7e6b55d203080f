import { booleanOp, ClipType, FillRule, type Paths64 } from 'clipper2-ts';
import { itemAt, sum } from '../core/lists';
import type { Work } from '../core/work';
import {
  along,
  bend,
  clearance,
  cornersOf,
  directionAt,
  directionTo,
  encloses,
  type Point,
  type Ring,
  type Shape,
  signedArea,
  turnBetween,
  turned,
} from './plane';
import { payForCrossings } from './clipping-cost';

/** Rings with the inside on their left, so that holes wind the other way. */
export type Region = readonly Ring[];

/** How far the polygon that stands for a curve may stray from it. */
export const CURVE = 0.01;

/** Among very many shapes, curves are drawn with fewer corners, and still within the promised 0.05 inch. */
export function curveAmong(shapes: number): number {
  return shapes > 100 ? 3 * CURVE : CURVE;
}

const GRID = 1e5;
const WORK_PER_CORNER = 120;
const DRAWING = 'drawing a region';

function onGrid(region: Region, grid: number): Paths64 {
  return region.map((ring) => ring.map(({ x, y }) => ({ x: Math.round(x * grid), y: Math.round(y * grid) })));
}

function offGrid(paths: Paths64, grid: number): Region {
  return paths.map((path) => path.map(({ x, y }) => ({ x: x / grid, y: y / grid })));
}

function cornersIn(region: Region): number {
  return sum(region, (ring) => ring.length);
}

function clipped(operation: ClipType, subject: Region, clip: Region, work: Work, grid = GRID): Region {
  // Clipper keeps a list of the edges that cross its scan line, so a corner costs more among more corners.
  const corners = cornersIn(subject) + cornersIn(clip);
  work.spend(corners * (WORK_PER_CORNER + 3 * Math.sqrt(corners)), DRAWING);
  payForCrossings([...subject, ...clip], work);
  return offGrid(booleanOp(operation, onGrid(subject, grid), onGrid(clip, grid), FillRule.Positive), grid);
}

/** Here, and in `without` and `shared`, the rings that are given may overlap. */
export function united(rings: Region, work: Work): Region {
  return clipped(ClipType.Union, rings, [], work);
}

export function without(rings: Region, removed: Region, work: Work): Region {
  return clipped(ClipType.Difference, rings, removed, work);
}

export function shared(rings: Region, others: Region, work: Work): Region {
  return clipped(ClipType.Intersection, rings, others, work);
}

/** The corners of the tangents to an arc round `centre`. One tangent faces each of `facing`. */
function roundCorner(
  centre: Point,
  grow: number,
  from: Point,
  turn: number,
  curve: number,
  facing: Ring,
  work: Work,
): Point[] {
  const widest = Math.min(Math.PI / 2, 2 * Math.acos(grow / (grow + curve)));
  const needed = Math.max(1, Math.ceil(turn / widest - 1e-6));
  // A disc has a flat side towards each axis, so that bases in a row leave the gap that they really leave.
  const steps = turn > 6 ? 4 * Math.ceil(needed / 4) : needed;
  work.spend(40 * steps, DRAWING);
  const angles: number[] = [];
  for (let step = 0; step <= steps; step++) angles.push((turn * step) / steps);
  for (const point of facing) {
    const angle = (turnBetween(from, directionTo(centre, point)) + 2 * Math.PI) % (2 * Math.PI);
    if (angle < turn && angles.every((other) => Math.abs(other - angle) > 1e-4)) angles.push(angle);
  }
  if (facing.length > 0) angles.sort((a, b) => a - b);
  return angles.slice(1).map((angle, index) => {
    const half = (angle - itemAt(angles, index)) / 2;
    return along(centre, turned(from, angle - half), grow / Math.cos(half));
  });
}

/** A ring moved to its right. At a hollow corner it crosses itself, in loops that a union takes away. */
function offset(corners: Ring, grow: number, curve: number, facing: Ring, work: Work): { ring: Ring; convex: boolean } {
  work.spend(100 * corners.length, DRAWING);
  const ring: Point[] = [];
  let convex = true;
  for (const [index, corner] of corners.entries()) {
    const before = itemAt(corners, (index + corners.length - 1) % corners.length);
    const after = itemAt(corners, (index + 1) % corners.length);
    const from = turned(directionTo(before, corner), -Math.PI / 2);
    const to = turned(directionTo(corner, after), -Math.PI / 2);
    const turn = Math.abs(turnBetween(from, to));
    if (turn < 1e-9) continue;
    if (bend(before, corner, after) >= 0) ring.push(...roundCorner(corner, grow, from, turn, curve, facing, work));
    else {
      convex = false;
      ring.push(along(corner, from, grow), corner, along(corner, to, grow));
    }
  }
  return { ring, convex };
}

export function shrunk(region: Region, by: number, work: Work): Region {
  const inwards = (ring: Ring): Ring => offset(ring.toReversed(), by, CURVE / 5, [], work).ring.toReversed();
  return united(region.map(inwards), work);
}

/**
 * A polygon that holds the whole shape, and strays no more than `curve` outside it. It hugs the shape where it faces
 * one of the points in `facing`, so that a point outside the shape is outside the polygon too.
 */
export function grown({ outline, grow }: Shape, work: Work, curve = CURVE, facing: Ring = []): Region {
  const corners = cornersOf(outline);
  if (grow <= 0) return corners.length > 2 ? [corners] : [];
  if (corners.length === 1)
    return [roundCorner(itemAt(corners, 0), grow, directionAt(0), 2 * Math.PI, curve, facing, work)];
  const { ring, convex } = offset(corners, grow, curve, facing, work);
  return convex ? [ring] : clipped(ClipType.Union, [ring], [], work, 10 * GRID);
}

/** How far a point is outside a region; negative inside it. */
export function outsideBy(region: Region, point: Point, work?: Work): number {
  work?.spend(6 * cornersIn(region), DRAWING);
  const clearances = region.map((ring) => clearance(ring, point));
  const nearest = clearances.reduce((least, each) => Math.min(least, Math.abs(each)), Infinity);
  return clearances.filter((each) => each < 0).length % 2 === 1 ? -nearest : nearest;
}

export function areaOf(region: Region): number {
  return sum(region, signedArea);
}

/** Each outer ring followed by its holes. */
export function polygonsOf(region: Region): Ring[][] {
  const polygons = region
    .filter((ring) => signedArea(ring) > 0)
    .sort((a, b) => signedArea(b) - signedArea(a))
    .map((ring) => [ring]);
  for (const hole of region.filter((ring) => signedArea(ring) < 0)) {
    // A hole may touch its outer ring at a corner, but not along an edge.
    const [a, b] = [itemAt(hole, 0), itemAt(hole, 1)];
    const onEdge = { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 };
    polygons.findLast((polygon) => encloses(itemAt(polygon, 0), onEdge))?.push(hole);
  }
  return polygons;
}

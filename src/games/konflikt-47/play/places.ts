// Points of a measured table that are not the end of a move: where a shell is aimed, and where it lands.
import {
  along,
  clearance,
  directionAt,
  directionTo,
  eachEdge,
  type Point,
  rectangle,
  cornersOf,
  type Ring,
} from '../../../engine/board/plane';
import { grown, type Region, shared, without } from '../../../engine/board/regions';
import { clamp } from '../../../engine/core/lists';
import { pickPoint, rounded, terrainOf, USUAL_TABLE } from '../../../engine/play';
import type { Konflikt47Details } from '../inputs/details';
import { blocksSight } from '../movement/sight';
import type { Match, Played } from './types';

/** A region's curves stray this little outside the true ones. */
export const SLACK = 0.05;

export function wholeTable(match: Match): Region {
  const { width, height } = match.table ?? USUAL_TABLE;
  return [rectangle(0, 0, width, height)];
}

export function discs(match: Match, centres: readonly Point[], radius: number): Region {
  return centres.flatMap((centre) => grown({ outline: [centre], grow: radius }, match.sitting.work));
}

/** The part of the table that is within `most` of a point, and further than `least` from all of `clearOf`. */
export function ring(
  match: Match,
  centre: Point,
  most: number,
  least = 0,
  clearOf: readonly Point[] = [centre],
): Region {
  const { work } = match.sitting;
  return without(shared(wholeTable(match), discs(match, [centre], most), work), discs(match, clearOf, least), work);
}

/** The part of the table that no terrain or smoke hides from the unit's first base. */
export function inSightOf(match: Match, { bases: [from] }: Played): Region {
  if (!from) return [];
  const { width, height } = match.table ?? USUAL_TABLE;
  const behind = (point: Point): Point => along(point, directionTo(from, point), 2 * (width + height));
  const shadows: Ring[] = [];
  for (const piece of terrainOf(match)) {
    const hides = piece.kind === 'SMOKE' || (piece.blocksSight ?? blocksSight(piece));
    if (!hides || clearance(piece.outline, from) <= SLACK) continue;
    eachEdge(cornersOf(piece.outline), (a, b) => {
      const [toA, toB] = [directionTo(from, a), directionTo(from, b)];
      const middle = along(from, { x: toA.x + toB.x, y: toA.y + toB.y }, 1);
      shadows.push(cornersOf([a, b, behind(b), behind(middle), behind(a)]));
    });
  }
  return without(wholeTable(match), shadows, match.sitting.work);
}

/** Where a point ends up that a ruling has moved: by the dice if it gives a bearing, and else as `player` likes. */
export function shifted(match: Match, at: Point, { distance = 0, bearing }: Konflikt47Details, player: string): Point {
  if (distance === 0) return at;
  if (bearing === undefined) {
    const text = `Move the point up to ${match.referee.length(distance)}.`;
    return pickPoint(match, { player, key: 'support-point', text }, () => ring(match, at, distance), 'Leave it') ?? at;
  }
  const { width, height } = match.table ?? USUAL_TABLE;
  const { x, y } = along(at, directionAt((bearing * Math.PI) / 180), distance);
  // It may leave the table, though no further than a marker can be kept.
  return rounded({ x: clamp(x, -width, 2 * width), y: clamp(y, -height, 2 * height) });
}

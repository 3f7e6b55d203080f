import { settingOf } from '../board/course';
import { keepsTo } from '../board/judge';
import { distance } from '../board/plane';
import { reachOf, sweptBy, touchedBy } from '../board/reach';
import { outsideBy, united } from '../board/regions';
import type { RulingLog } from '../rules/ruling-log';
import { distinct, MOST_FAULTS, NO_ENEMY_IN_REACH, NOWHERE_TO_GO, type Reach } from './answers';
import type { MoveTest, TableMove, TableMovement } from './description';
import { objectionTo } from './faults';
import { inFormation } from './formation';
import { type MoveProfile, gaitsOf, type Ground, NEAR_ENOUGH, targetsOf } from './profiles';

export function testOf({ piece, going }: Ground, length?: number): MoveTest[] {
  const test = going.test?.(length);
  return test ? [{ ...test, path: piece.path }] : [];
}

export function warnOfPivots(gaits: readonly MoveProfile[], log: RulingLog): void {
  if (gaits.some(({ pivots = 0, straight, barriers }) => pivots > 1 && !straight && barriers.length > 0)) {
    log.warn('With two or more pivots, only what a route was found for is offered. `checkMove` may accept more.');
  }
}

function objectToNoReach(gait: MoveProfile, isCharge: boolean, log: RulingLog): void {
  const { keepTo, start, endIn } = gait;
  const offTrack = keepTo && !keepsTo(keepTo, [start], log.work) ? [keepTo.tag] : [];
  const faults = [
    ...settingOf(gait, log.work).stuckIn.map((tag) => ({ kind: 'STUCK', tag }) as const),
    ...offTrack.map((tag) => ({ kind: 'STRAYS', tag }) as const),
    ...(isCharge ? [] : endIn).map(({ tag }) => ({ kind: 'ENDS_OUTSIDE', tag }) as const),
  ];
  for (const fault of faults.slice(0, MOST_FAULTS)) log.object(objectionTo(fault, gait, 0, log));
  if (faults.length === 0) log.object(isCharge ? NO_ENEMY_IN_REACH : NOWHERE_TO_GO);
}

export function tableReach(move: TableMove, { table, at }: TableMovement, log: RulingLog): Reach {
  const { work } = log;
  const gaits = gaitsOf(move, table, at, log);
  warnOfPivots(gaits, log);
  const reaches = gaits.flatMap((gait) => {
    const swept = gait.endIn.some(({ shapes }) => shapes.length === 0) ? [] : sweptBy(gait, work);
    const region = reachOf(gait, work, swept);
    if (region.length === 0) return [];
    const testing = gait.ground.filter(({ tag }) => tag.going.test);
    const touched = touchedBy(
      gait.endIn.length + gait.noEnding.length > 0 && gait.allowance < Infinity ? swept : region,
      testing,
      work,
    );
    return [{ region, tests: [...(gait.way.tests ?? []), ...touched.flatMap(({ tag }) => testOf(tag))] }];
  });
  const rings = reaches.flatMap(({ region }) => region);
  const region = inFormation(reaches.length > 1 ? united(rings, work) : rings, move, table, at, log);
  const furthest = Math.max(...gaits.map(({ allowance }) => allowance));
  const enemies = targetsOf(move, table, at)
    .filter(({ piece, contact }) => distance(at, piece.at) - contact <= furthest + 1e-6)
    .filter(({ piece, contact }) => outsideBy(region, piece.at, work) <= contact + NEAR_ENOUGH)
    .map(({ piece: { path, id } }) => ({ path, id }));
  const slowest = gaits.findLast(({ way }) => way === move);
  // A move with no allowance is a turn on the spot, and needs nowhere to go.
  if (slowest && move.allowance > 0 && log.legal && (move.charge ? enemies : region).length === 0)
    objectToNoReach(slowest, move.charge !== undefined, log);
  return { region, enemies, tests: distinct(reaches.flatMap(({ tests }) => tests)) };
}

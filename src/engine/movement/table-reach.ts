import { localCourseOf } from '../board/course';
import { keepsTo } from '../board/judge';
import { distance } from '../board/plane';
import { reachOf, sweptBy, touchedBy } from '../board/reach';
import { outsideBy, united } from '../board/regions';
import type { RulingLog } from '../rules/ruling-log';
import { distinct, MOST_FAULTS, NO_ENEMY_IN_REACH, NOWHERE_TO_GO, type Reach } from './answers';
import type { MoveTest, TableMove, TableMovement } from './description';
import { objectionTo } from './faults';
import { inFormation } from './formation';
import { type MoveProfile, profilesOf, type Ground, NEAR_ENOUGH, targetsOf } from './profiles';

export function testOf({ piece, effect }: Ground, length?: number): MoveTest[] {
  const test = effect.test?.(length);
  return test ? [{ ...test, path: piece.path }] : [];
}

export function warnOfPivots(profiles: readonly MoveProfile[], log: RulingLog): void {
  if (profiles.some(({ pivots = 0, straight, barriers }) => pivots > 1 && !straight && barriers.length > 0)) {
    log.warn('With two or more pivots, only what a route was found for is offered. `checkMove` may accept more.');
  }
}

function objectToNoReach(profile: MoveProfile, isCharge: boolean, log: RulingLog): void {
  const { keepTo, start, endIn } = profile;
  const offTrack = keepTo && !keepsTo(keepTo, [start], log.work) ? [keepTo.tag] : [];
  const faults = [
    ...localCourseOf(profile, log.work).stuckIn.map((tag) => ({ kind: 'STUCK', tag }) as const),
    ...offTrack.map((tag) => ({ kind: 'STRAYS', tag }) as const),
    ...(isCharge ? [] : endIn).map(({ tag }) => ({ kind: 'ENDS_OUTSIDE', tag }) as const),
  ];
  for (const fault of faults.slice(0, MOST_FAULTS)) log.object(objectionTo(fault, profile, 0, log));
  if (faults.length === 0) log.object(isCharge ? NO_ENEMY_IN_REACH : NOWHERE_TO_GO);
}

export function tableReach(move: TableMove, { table, at }: TableMovement, log: RulingLog): Reach {
  const { work } = log;
  const profiles = profilesOf(move, table, at, log);
  warnOfPivots(profiles, log);
  const reaches = profiles.flatMap((profile) => {
    const swept = profile.endIn.some(({ shapes }) => shapes.length === 0) ? [] : sweptBy(profile, work);
    const region = reachOf(profile, work, swept);
    if (region.length === 0) return [];
    const testing = profile.ground.filter(({ tag }) => tag.effect.test);
    const touched = touchedBy(
      profile.endIn.length + profile.noEnding.length > 0 && profile.allowance < Infinity ? swept : region,
      testing,
      work,
    );
    return [{ region, tests: [...(profile.way.tests ?? []), ...touched.flatMap(({ tag }) => testOf(tag))] }];
  });
  const rings = reaches.flatMap(({ region }) => region);
  const region = inFormation(reaches.length > 1 ? united(rings, work) : rings, move, table, at, log);
  const furthest = Math.max(...profiles.map(({ allowance }) => allowance));
  const enemies = targetsOf(move, table, at)
    .filter(({ piece, contact }) => distance(at, piece.at) - contact <= furthest + 1e-6)
    .filter(({ piece, contact }) => outsideBy(region, piece.at, work) <= contact + NEAR_ENOUGH)
    .map(({ piece: { path, id } }) => ({ path, id }));
  const slowest = profiles.findLast(({ way }) => way === move);
  // A move with no allowance is a turn on the spot, and needs nowhere to go.
  if (slowest && move.allowance > 0 && log.legal && (move.charge ? enemies : region).length === 0)
    objectToNoReach(slowest, move.charge !== undefined, log);
  return { region, enemies, tests: distinct(reaches.flatMap(({ tests }) => tests)) };
}

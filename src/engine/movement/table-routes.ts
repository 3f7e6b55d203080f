import { isPlaced, SLACK } from '../board/course';
import { crossings, type Fault, judge } from '../board/judge';
import { type Base, distance, type Point, withoutRepeats } from '../board/plane';
import { type Route, routeTo } from '../board/reach';
import { marksOf, merged, stretchesIn } from '../board/stretches';
import { groupBy, itemAt, sum } from '../core/lists';
import type { RulingLog } from '../rules/ruling-log';
import { type Journey, limited, MOST_FAULTS, type Named, NO_ENEMY_IN_REACH, NO_JOURNEY } from './answers';
import type { TableMove } from './description';
import { isOfRate, objectionTo } from './faults';
import { type Cause, type MoveProfile, profilesOf, NEAR_ENOUGH, targetsOf } from './profiles';
import type { Table } from './table';
import { testOf, warnOfPivots } from './table-reach';

interface Attempt extends Route<Cause> {
  readonly profile: MoveProfile;
}

/** The cheapest attempt that passes, or else the one that comes nearest to being what the player meant. */
function likeliest(attempts: readonly Attempt[]): Attempt {
  const rank = ({ faults }: Attempt): number => faults.length + 1000 * Number(faults.some(isOfRate));
  const cost = ({ faults, cost }: Attempt): number => (faults.length === 0 ? Math.round(cost * 1e6) : 0);
  return itemAt(
    attempts.toSorted((a, b) => rank(a) - rank(b) || cost(a) - cost(b) || b.profile.allowance - a.profile.allowance),
    0,
  );
}

function headingAfter({ profile, points }: Attempt, at: Base): number | undefined {
  const [before, end] = withoutRepeats([at, ...points], SLACK).slice(-2);
  if (profile.pivots === undefined) return undefined;
  if (profile.pivots === 0 || !before || !end) return at.heading;
  return (Math.round(((Math.atan2(end.y - before.y, end.x - before.x) * 180) / Math.PI + 360) * 100) % 36000) / 100;
}

/** Faults of the straight line that are faults of every route to the same end. */
const OF_THE_ENDS: readonly Fault<Cause>['kind'][] = ['STUCK', 'ENDS_IN', 'ENDS_OUTSIDE', 'OFF_TABLE'];

function objectToNoRoute({ profile, cost, faults }: Attempt, end: Point, log: RulingLog): void {
  const tooFar = distance(profile.start, end) > profile.allowance;
  const certain = faults.filter(({ kind }) => OF_THE_ENDS.includes(kind) || (kind === 'TOO_FAR' && tooFar));
  for (const fault of certain.slice(0, MOST_FAULTS)) log.object(objectionTo(fault, profile, cost, log));
  if (certain.length > 0) return;
  const { message, path, rule } = objectionTo(itemAt(faults, 0), profile, cost, log);
  log.object({
    code: 'NO_ROUTE',
    message: `No legal route reaches that point. Going straight there: ${message}`,
    path,
    rule,
  });
}

/** The enemies that a charge ends in reach of. What it leaves of the gap to one it touches must be in its allowance. */
function enemiesReached(move: TableMove, table: Table, { profile, cost, faults }: Attempt, end: Point): Named[] {
  const spare = faults.length === 0 ? profile.allowance - cost + NEAR_ENOUGH : Infinity;
  return targetsOf(move, table, profile.start)
    .filter(
      ({ piece, contact, touching }) => distance(end, piece.at) <= Math.min(touching + 3 * SLACK, contact + spare),
    )
    .map(({ piece: { path, id } }) => ({ path, id }));
}

/** How far a route runs in the pieces that share a test. Where they overlap, it counts once. */
function sharedLength({ profile, points }: Attempt, work: RulingLog['work']): number {
  const route = marksOf(withoutRepeats([profile.start, ...points], SLACK / 10));
  const sharing = profile.ground.filter(({ tag }) => tag.effect.sharesTest);
  const stretches = merged(sharing.flatMap((shape) => stretchesIn(shape, route, work)));
  return Math.round(sum(stretches, ([from, to]) => to - from) * 100) / 100;
}

function journeyOf(attempt: Attempt, at: Base, enemies: readonly Named[], { work }: RulingLog): Journey {
  const { profile, cost, points } = attempt;
  const byPiece = groupBy(crossings(profile, points, profile.ground, work), ({ feature }) => feature.tag);
  const crossed = [...byPiece].map(([ground, parts]) => ({
    ...ground,
    length: Math.round(sum(parts, ({ length }) => length) * 100) / 100,
  }));
  const [first, ...more] = crossed.filter(({ effect }) => effect.sharesTest);
  const tested = crossed
    .filter((ground) => !more.includes(ground))
    .map((ground) =>
      ground === first && more.length > 0 ? { ...ground, length: sharedLength(attempt, work) } : ground,
    );
  return {
    cost: isPlaced(profile) ? undefined : cost,
    allowance: limited(profile.allowance),
    points,
    heading: headingAfter(attempt, at),
    tests: [...(profile.way.tests ?? []), ...tested.flatMap((ground) => testOf(ground, ground.length))],
    crossed: crossed.map(({ piece: { path, id, kind }, effect: { removed = false }, length }) => ({
      path,
      id,
      kind,
      length,
      removed,
    })),
    enemies,
  };
}

/** One base's move: by the way points given, or with `find` by the cheapest route to the last of them. */
export function tableJourney(
  move: TableMove,
  table: Table,
  at: Base,
  given: readonly Point[],
  find: boolean,
  log: RulingLog,
): Journey {
  const end = given.at(-1) ?? at;
  const points = find ? [end] : given;
  const profiles = profilesOf(move, table, at, log);
  const found = (find ? profiles : []).flatMap((profile) => {
    const route = routeTo(profile, end, log.work);
    return route ? [{ ...route, profile }] : [];
  });
  const attempt = likeliest(
    found.length > 0 ? found : profiles.map((profile) => ({ profile, points, ...judge(profile, points, log.work) })),
  );
  const { profile, cost, faults } = attempt;
  if (find && faults.length > 0) {
    warnOfPivots(profiles, log);
    objectToNoRoute(attempt, end, log);
    return { ...NO_JOURNEY, allowance: limited(profile.allowance) };
  }
  for (const fault of faults.slice(0, MOST_FAULTS)) log.object(objectionTo(fault, profile, cost, log));
  const enemies = enemiesReached(move, table, attempt, end);
  if (move.charge && !move.charge.following && faults.length + enemies.length === 0) log.object(NO_ENEMY_IN_REACH);
  return journeyOf(attempt, at, enemies, log);
}

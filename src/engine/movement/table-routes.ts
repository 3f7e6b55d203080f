import { isPlaced, SLACK } from '../board/course';
import { crossings, type Fault, judge } from '../board/judge';
import { type Base, distance, type Point, withoutRepeats } from '../board/plane';
import { type Route, routeTo } from '../board/reach';
import { groupBy, itemAt, sum } from '../core/lists';
import type { RulingLog } from '../rules/ruling-log';
import { type Journey, limited, MOST_FAULTS, type Named, NO_ENEMY_IN_REACH, NO_JOURNEY } from './answers';
import type { TableMove } from './description';
import { isOfRate, objectionTo } from './faults';
import { type Cause, type MoveProfile, gaitsOf, NEAR_ENOUGH, targetsOf } from './profiles';
import type { Table } from './table';
import { testOf, warnOfPivots } from './table-reach';

interface Attempt extends Route<Cause> {
  readonly gait: MoveProfile;
}

/** The cheapest attempt that passes, or else the one that comes nearest to being what the player meant. */
function likeliest(attempts: readonly Attempt[]): Attempt {
  const rank = ({ faults }: Attempt): number => faults.length + 1000 * Number(faults.some(isOfRate));
  const cost = ({ faults, cost }: Attempt): number => (faults.length === 0 ? Math.round(cost * 1e6) : 0);
  return itemAt(
    attempts.toSorted((a, b) => rank(a) - rank(b) || cost(a) - cost(b) || b.gait.allowance - a.gait.allowance),
    0,
  );
}

function headingAfter({ gait, points }: Attempt, at: Base): number | undefined {
  const [before, end] = withoutRepeats([at, ...points], SLACK).slice(-2);
  if (gait.pivots === undefined) return undefined;
  if (gait.pivots === 0 || !before || !end) return at.heading;
  return (Math.round(((Math.atan2(end.y - before.y, end.x - before.x) * 180) / Math.PI + 360) * 100) % 36000) / 100;
}

/** Faults of the straight line that are faults of every route to the same end. */
const OF_THE_ENDS: readonly Fault<Cause>['kind'][] = ['STUCK', 'ENDS_IN', 'ENDS_OUTSIDE', 'OFF_TABLE'];

function objectToNoRoute({ gait, cost, faults }: Attempt, end: Point, log: RulingLog): void {
  const tooFar = distance(gait.start, end) > gait.allowance;
  const certain = faults.filter(({ kind }) => OF_THE_ENDS.includes(kind) || (kind === 'TOO_FAR' && tooFar));
  for (const fault of certain.slice(0, MOST_FAULTS)) log.object(objectionTo(fault, gait, cost, log));
  if (certain.length > 0) return;
  const { message, path, rule } = objectionTo(itemAt(faults, 0), gait, cost, log);
  log.object({
    code: 'NO_ROUTE',
    message: `No legal route reaches that point. Going straight there: ${message}`,
    path,
    rule,
  });
}

/** The enemies that a charge ends in reach of. What it leaves of the gap to one it touches must be in its allowance. */
function enemiesReached(move: TableMove, table: Table, { gait, cost, faults }: Attempt, end: Point): Named[] {
  const spare = faults.length === 0 ? gait.allowance - cost + NEAR_ENOUGH : Infinity;
  return targetsOf(move, table, gait.start)
    .filter(
      ({ piece, contact, touching }) => distance(end, piece.at) <= Math.min(touching + 3 * SLACK, contact + spare),
    )
    .map(({ piece: { path, id } }) => ({ path, id }));
}

function journeyOf(attempt: Attempt, at: Base, enemies: readonly Named[], { work }: RulingLog): Journey {
  const { gait, cost, points } = attempt;
  const byPiece = groupBy(crossings(gait, points, gait.ground, work), ({ feature }) => feature.tag);
  const crossed = [...byPiece].map(([ground, parts]) => ({
    ...ground,
    length: Math.round(sum(parts, ({ length }) => length) * 100) / 100,
  }));
  return {
    cost: isPlaced(gait) ? undefined : cost,
    allowance: limited(gait.allowance),
    points,
    heading: headingAfter(attempt, at),
    tests: [...(gait.way.tests ?? []), ...crossed.flatMap((ground) => testOf(ground, ground.length))],
    crossed: crossed.map(({ piece: { path, id, kind }, going: { removed = false }, length }) => ({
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
  const gaits = gaitsOf(move, table, at, log);
  const found = (find ? gaits : []).flatMap((gait) => {
    const route = routeTo(gait, end, log.work);
    return route ? [{ ...route, gait }] : [];
  });
  const attempt = likeliest(
    found.length > 0 ? found : gaits.map((gait) => ({ gait, points, ...judge(gait, points, log.work) })),
  );
  const { gait, cost, faults } = attempt;
  if (find && faults.length > 0) {
    warnOfPivots(gaits, log);
    objectToNoRoute(attempt, end, log);
    return { ...NO_JOURNEY, allowance: limited(gait.allowance) };
  }
  for (const fault of faults.slice(0, MOST_FAULTS)) log.object(objectionTo(fault, gait, cost, log));
  const enemies = enemiesReached(move, table, attempt, end);
  if (move.charge && !move.charge.following && faults.length + enemies.length === 0) log.object(NO_ENEMY_IN_REACH);
  return journeyOf(attempt, at, enemies, log);
}

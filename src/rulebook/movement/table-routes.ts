import { isPlaced, SLACK } from '../../board/course';
import { crossings, judge } from '../../board/judge';
import { type Base, distance, type Point, withoutRepeats } from '../../board/plane';
import { type Route, routeTo } from '../../board/reach';
import { groupBy, itemAt, sum } from '../../core/lists';
import type { Ledger } from '../ledger';
import { type Journey, limited } from './answers';
import type { TableMove } from './description';
import { isOfRate, objectionTo } from './faults';
import { type Cause, type Gait, gaitsOf, targetsOf, TOUCHING } from './gaits';
import type { Table } from './table';
import { testOf, warnOfPivots } from './table-reach';

interface Attempt extends Route<Cause> {
  readonly gait: Gait;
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

/** One base's move: by the way points given, or with `find` by the cheapest route to the last of them. */
export function tableJourney(
  move: TableMove,
  table: Table,
  at: Base,
  points: readonly Point[],
  find: boolean,
  ledger: Ledger,
): Journey {
  const { work } = ledger;
  const end = points.at(-1) ?? at;
  const gaits = gaitsOf(move, table, at, ledger);
  const reached = targetsOf(move, table, at).filter(
    ({ piece, contact }) =>
      distance(end, piece.at) <= Math.max(contact, at.radius + piece.at.radius + TOUCHING) + 3 * SLACK,
  );
  const found = (find ? gaits : []).flatMap((gait) => {
    const route = routeTo(gait, end, work);
    return route ? [{ ...route, gait }] : [];
  });
  const given = find ? [end] : points;
  const attempt = likeliest(
    found.length > 0 ? found : gaits.map((gait) => ({ gait, points: given, ...judge(gait, given, work) })),
  );
  const { gait, cost, faults } = attempt;
  if (find && found.length === 0) {
    warnOfPivots(gaits, ledger);
    // What is wrong with the straight line is wrong with every route, if it is about the start, the end or the distance.
    const tooFar = distance(at, end) > gait.allowance;
    const certain = faults.filter(
      ({ kind }) => ['STUCK', 'ENDS_IN', 'ENDS_OUTSIDE', 'OFF_TABLE'].includes(kind) || (kind === 'TOO_FAR' && tooFar),
    );
    const objections = (certain.length > 0 ? certain : faults).map((fault) => objectionTo(fault, gait, cost, ledger));
    if (certain.length > 0) for (const objection of objections) ledger.object(objection);
    else {
      const [{ message = '', path = undefined, rule = undefined } = {}] = objections;
      ledger.object({
        code: 'NO_ROUTE',
        message: `No legal route reaches that point. Going straight there: ${message}`,
        path,
        rule,
      });
    }
    return { allowance: limited(gait.allowance), tests: [], crossed: [], enemies: [] };
  }
  for (const fault of faults) ledger.object(objectionTo(fault, gait, cost, ledger));
  const crossed = [...groupBy(crossings(gait, attempt.points, gait.ground, work), ({ feature }) => feature.tag)].map(
    ([ground, parts]) => ({ ...ground, length: Math.round(sum(parts, ({ length }) => length) * 100) / 100 }),
  );
  return {
    cost: isPlaced(gait) ? undefined : cost,
    allowance: limited(gait.allowance),
    points: attempt.points,
    heading: headingAfter(attempt, at),
    tests: [...(gait.way.tests ?? []), ...crossed.flatMap((ground) => testOf(ground, ground.length))],
    crossed: crossed.map(({ piece: { path, id, kind }, going, length }) => ({
      path,
      id,
      kind,
      length,
      removed: going.removed ?? false,
    })),
    enemies: reached.map(({ piece: { path, id } }) => ({ path, id })),
  };
}

import type { Beam, Side, KnownRoute } from './beam';
import { along, directionAt, directionTo, type Point, type Ring, turned } from './plane';
import { Queue } from './queue';
import { type RayEnd, type Surroundings, Sweep } from './sweep';
import type { Corner } from './walls';

/** What a search found: overlapping rings that cover the reach, and the cheapest way points before the goal. */
export interface Reached {
  readonly fans: readonly Ring[];
  readonly via?: readonly Point[];
}

/** The beams from neighbouring corners of one wall, drawn as one ring. */
interface Fan {
  readonly side: Side;
  readonly rim: RayEnd[];
  readonly spine: Point[];
}

interface Arrival {
  readonly corner: Corner;
  readonly left: number;
  readonly direction: Point;
  readonly side: Side;
  readonly previous: Arrival | undefined;
  /** The fan that it carries on, having come along the wall. */
  readonly fan?: Fan;
}

/** How far a fan laps over the one before it, so that no crack shows between them. */
const LAP = 0.0003;

export function ringOf({ side, rim, spine }: Fan): Ring {
  const ring = [...rim, ...spine.toReversed()];
  const [apex, first] = [spine[0], rim[0]];
  if (apex && first) {
    const aside = turned(directionTo(apex, first), (-side * Math.PI) / 2);
    ring.push(along(apex, aside, LAP), along(first, aside, LAP));
  }
  return side === 1 ? ring : ring.reverse();
}

/** Four beams that go right round a point. They are askew, so that no corner is likely to lie on a boundary. */
export function beamsRound(at: Point, left: number): Beam[] {
  const direction = (quarter: number): Point => directionAt(0.0123 + (quarter * Math.PI) / 2);
  return [0, 1, 2, 3].map((quarter) => ({ at, from: direction(quarter), to: direction(quarter + 1), side: 1, left }));
}

/** The next corner of the wall, for a route that wraps round it. */
function onwards(corner: Corner, side: Side): Corner {
  return corner.convex === (side === 1) ? corner.after : corner.before;
}

/**
 * The reach of a base that turns freely. A cheapest route bends only round corners, so this visits them cheapest
 * first, and from each sweeps just the wedge that the corner hid from the one before.
 */
export function searchFreely(start: Point, allowance: number, surroundings: Surroundings): Reached {
  const routes: KnownRoute[] = [];
  const around = { ...surroundings, routes };
  const queue = new Queue<Arrival>();
  let best: { left: number; last: Arrival | undefined } | undefined;

  const offer = (arrival: Arrival): void => {
    if (arrival.left <= arrival.corner.left) return;
    arrival.corner.left = arrival.left;
    queue.add(arrival, -arrival.left);
  };
  const follow = (sweep: Sweep, previous?: Arrival): void => {
    const left = sweep.leftAtGoal;
    if (left !== undefined && left > (best?.left ?? -1)) best = { left, last: previous };
    for (const sighting of sweep.sightings) {
      const { from: corner, arriving, direction, side } = sighting;
      if (arriving > corner.left) routes.push(sighting);
      offer({ corner, left: arriving, direction, side, previous });
    }
  };

  const first = beamsRound(start, allowance).map((beam) => new Sweep(beam, around));
  for (const sweep of first) follow(sweep);
  const fans: Fan[] = [{ side: 1, rim: first.flatMap(({ rim }) => rim), spine: [] }];
  for (let arrival = queue.take(); arrival; arrival = queue.take()) {
    const { corner, left, direction, side } = arrival;
    if (left < corner.left) continue;
    if (best && left <= best.left) break;
    const next = onwards(corner, side);
    const to = directionTo(corner, next);
    const from = arrival.fan ? direction : turned(direction, -side * 1e-4);
    const fan = arrival.fan ?? { side, rim: [], spine: [] };
    if (!arrival.fan) fans.push(fan);
    const sweep = new Sweep({ at: corner, from, to, side, left, endsAt: next }, around, fan.rim);
    follow(sweep, arrival);
    fan.spine.push(corner);
    if (next.convex === corner.convex) {
      offer({ corner: next, left: sweep.leftAtEnd(next), direction: to, side, previous: arrival, fan });
    }
  }
  if (!surroundings.goal) return { fans: fans.map(ringOf) };
  const via: Point[] = [];
  for (let step = best?.last; step; step = step.previous) via.unshift({ x: step.corner.x, y: step.corner.y });
  return { fans: [], via: best && via };
}

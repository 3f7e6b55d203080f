import { type Course, localCourseOf } from '../board/course';
import { judge } from '../board/judge';
import { along, type Base, directionAt, directionTo, distance, gapBetween, lengthOf, type Point } from '../board/plane';
import { clamp, itemAt, listOf } from '../core/lists';
import type { TableMove } from '../movement/description';
import { checkFormation } from '../movement/formation';
import { profilesOf, targetsOf } from '../movement/profiles';
import type { Table } from '../movement/table';
import type { RulingLog } from '../rules/ruling-log';
import { ELBOW_ROOM, overlaps, rounded, spotsRound } from './spacing';

/** A base's way points after its start. It is empty for a base that stays. */
export type Route = readonly Point[];

/** Places that one base tries in earnest, so that a crowded table costs a bounded amount. */
const MOST_TRIES = 24;

interface Follower {
  readonly base: Base;
  readonly index: number;
  readonly courses: readonly Course<unknown>[];
}

export function endOf(base: Base, route: Route): Base {
  return { ...base, ...route.at(-1) };
}

/** Whether a unit that takes these routes ends as its game requires. */
export function keepsFormation(
  move: TableMove,
  bases: readonly Base[],
  routes: readonly Route[],
  log: RulingLog,
): boolean {
  const members = bases.map((base, index) => ({ ...endOf(base, routes[index] ?? []), path: '', moved: true }));
  return log.dryRun(() => checkFormation(members, move, log)).objections.length === 0;
}

/** A route cut short after so many inches. */
function cutShort(start: Point, route: Route, length: number): Route {
  const [next, ...rest] = route;
  if (!next || length <= 0) return [];
  const leg = distance(start, next);
  return leg > length
    ? [rounded(along(start, directionTo(start, next), length))]
    : [next, ...cutShort(next, rest, length - leg)];
}

/** Brings a unit's other bases after its first, each by a route that the move allows it. */
class Following {
  private readonly first: Base;
  private readonly end: Base;
  private readonly step: number;
  private readonly followers: readonly Follower[];
  /** Bases that are set down come from nowhere, so a place that is barred to one is barred to all. */
  private readonly barred = new Set<Point>();

  constructor(
    private readonly move: TableMove,
    private readonly table: Table,
    private readonly bases: readonly Base[],
    private readonly lead: Route,
    private readonly log: RulingLog,
  ) {
    this.first = itemAt(bases, 0);
    this.end = endOf(this.first, lead);
    const { within = Infinity, byCentre } = move.cohesion ?? {};
    const width = 2 * this.first.radius;
    this.step = width + clamp((byCentre ? within - width : within) / 2, 0.004, ELBOW_ROOM);
    const following = { ...move, charge: move.charge && { ...move.charge, following: true } };
    this.followers = bases.slice(1).map((base, index) => ({
      base,
      index: index + 1,
      courses: profilesOf(following, table, base, log).map((profile) => localCourseOf(profile, log.work)),
    }));
  }

  /** Every base copies the first one's route, which keeps the unit's shape. */
  inStep(): Route[] | undefined {
    const routes = this.followers.map(({ base }) =>
      this.lead.map(({ x, y }) => rounded({ x: x + base.x - this.first.x, y: y + base.y - this.first.y })),
    );
    const all = [this.lead, ...routes];
    const pass = (): boolean => this.followers.every((each, index) => this.allows(each, itemAt(routes, index)));
    return keepsFormation(this.move, this.bases, all, this.log) && pass() ? all : undefined;
  }

  /** Each base, nearest first, takes the best free place that it can get to. */
  gathered(): Route[] {
    const routes = this.bases.map((_, index) => (index === 0 ? this.lead : []));
    const placed = [this.end];
    const spots = [...this.contacts(), ...spotsRound(this.end, this.step, 6 * this.bases.length + 18)];
    for (const follower of this.followers.toSorted((a, b) => distance(a.base, this.end) - distance(b.base, this.end))) {
      const route = this.routeOf(follower, spots, placed);
      routes[follower.index] = route;
      placed.push(endOf(follower.base, route));
    }
    return routes;
  }

  /** In a charge, the places in reach of the enemies nearest to the first base. */
  private contacts(): Point[] {
    const targets = targetsOf(this.move, this.table, this.first);
    const near = targets.filter(({ piece, contact }) => distance(piece.at, this.end) <= contact + 2 * this.step);
    return near
      .flatMap(({ piece, contact }) =>
        listOf(12, (hour) => rounded(along(piece.at, directionAt((hour * Math.PI) / 6), contact + 0.002))),
      )
      .sort((a, b) => distance(a, this.end) - distance(b, this.end));
  }

  private allows({ base, courses }: Follower, route: Route, changes: Partial<Course<unknown>> = {}): boolean {
    // Judging a route with many turns is costly, so one that is plainly too long is spared that.
    const length = lengthOf([base, ...route]);
    return courses
      .map((course) => ({ ...course, ...changes }))
      .some((course) => length <= course.allowance + 0.1 && judge(course, route, this.log.work).faults.length === 0);
  }

  private routeOf(follower: Follower, spots: readonly Point[], placed: readonly Base[]): Route {
    const { base, courses } = follower;
    const allowance = Math.max(...courses.map((course) => course.allowance));
    const taken = [...placed, ...this.table.others.map(({ at }) => at)];
    const isFree = (spot: Point): boolean => {
      this.log.work.spend(4 * taken.length, 'bringing a unit along');
      return !overlaps({ ...base, ...spot }, taken);
    };
    const { within = Infinity, neighbours = 1, byCentre } = this.move.cohesion ?? {};
    const apart = byCentre ? distance : gapBetween;
    const isBeside = (spot: Point): boolean =>
      placed.filter((other) => apart({ ...base, ...spot }, other) <= within).length >=
      Math.min(neighbours, placed.length);
    const turns = this.lead.slice(0, -1);
    const ways = allowance === Infinity || turns.length === 0 ? [[]] : [[], turns, [this.first, ...turns].map(rounded)];
    const isClear = (way: Route): boolean =>
      way.length === 0 ||
      courses.some((course) => judge(course, way, this.log.work).faults.every(({ kind }) => kind !== 'ENTERS'));
    const clearWays = ways.filter(isClear);
    const firstOf = (routes: readonly Route[]): Route | undefined =>
      routes.find((route) => this.allows(follower, route));
    const reaching = (places: readonly Point[]): Route | undefined => {
      let tries = allowance === Infinity ? Infinity : MOST_TRIES;
      for (const spot of places) {
        if (this.barred.has(spot) || distance(base, spot) > allowance || !isBeside(spot) || !isFree(spot)) continue;
        const route = firstOf(clearWays.map((way) => [...way, spot]));
        if (route || --tries === 0) return route;
        if (allowance === Infinity) this.barred.add(spot);
      }
      return undefined;
    };
    const trailing = (): Route | undefined => {
      const furthest = Math.min(allowance - 0.002, distance(base, this.end) + 4);
      const routes = listOf(MOST_TRIES / 2, (back) => furthest * (1 - (2 * back) / MOST_TRIES)).flatMap((length) =>
        ways.map((way) => cutShort(base, [...way, this.end], length)),
      );
      return firstOf([...routes, []].filter((route) => isFree(endOf(base, route))));
    };
    const last = placed.at(-1) ?? this.end;
    const found =
      reaching(spots) ?? reaching(spotsRound(last, this.step, 18)) ?? (allowance === Infinity ? undefined : trailing());
    if (found) return found;
    // A base that is hemmed in, with its own place taken, is lifted to the nearest ground where it could stand.
    const lifted = spotsRound(this.end, this.step, 12 * this.bases.length + 120).filter(isFree);
    const whole = this.unnarrowed(base);
    const standing = (changes: Partial<Course<unknown>>): Point | undefined =>
      lifted.find((spot) => this.allows(follower, [spot], { ...whole, allowance: Infinity, ...changes }));
    const spot = standing({}) ?? standing({ endIn: [] });
    // One that is being set down has no place to stay in, so it gives up its distance from the enemy as well.
    if (allowance === Infinity) return [spot ?? standing({ endIn: [], noEnding: [] }) ?? rounded(this.end)];
    return spot ? [spot] : [];
  }

  /** A course keeps only what is within its allowance, and a base that is lifted may land beyond that. */
  private unnarrowed(base: Base): Partial<Course<unknown>> {
    const { barriers, noEnding } = itemAt(profilesOf(this.move, this.table, base, this.log), 0);
    return { barriers, noEnding };
  }
}

/** A route for every base of a unit, given the first one's: in its present shape if it can keep it, else gathered round. */
export function routesAfter(
  lead: Route,
  move: TableMove,
  table: Table,
  bases: readonly Base[],
  log: RulingLog,
): Route[] {
  if (bases.length < 2) return [lead];
  const following = new Following(move, table, bases, lead, log);
  const keepsShape = move.allowance < Infinity && !move.charge;
  return (keepsShape ? following.inStep() : undefined) ?? following.gathered();
}

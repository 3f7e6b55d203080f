import { type Base, distance, type Point } from '../board/plane';
import { outsideBy } from '../board/regions';
import { isRecord, itemAt } from '../core/lists';
import { badInput } from '../core/refusal';
import type { GivenMove, MoveOption } from '../movement/answers';
import type { TableMove } from '../movement/description';
import { judgeMove, moveOptions } from '../movement/moves';
import type { Table } from '../movement/table';
import { tableJourney } from '../movement/table-routes';
import { measure } from './board';
import { endOf, keepsFormation, type Route, routesAfter } from './formation';
import { Forbidden, Misfit, wrongAnswer } from './journal';
import type { Match, Types, UnitOf } from './match';
import { leftBehind, type Moved, movementOf, type MoveOrder, startsOf } from './move-order';
import type { Answer } from './prompt';
import { rounded } from './spacing';

/** A move as the state keeps it: a route for each base, and the way that the player wants the unit to face. */
export interface Routes {
  readonly routes: readonly Route[];
  readonly heading?: number;
}

const isPoint = (point: unknown): boolean =>
  isRecord(point) && [point.x, point.y].every((each) => typeof each === 'number' && Math.abs(each) <= 10_000);

export function isRoutes(stored: unknown): stored is Routes {
  if (!isRecord(stored) || !Array.isArray(stored.routes)) return false;
  const { routes, heading = 0 } = stored;
  const isHeading = typeof heading === 'number' && Math.abs(heading) <= 720;
  return isHeading && routes.every((route) => Array.isArray(route) && route.every(isPoint));
}

/** A base that `route.bases` names is the unit's base within this distance of the place given. */
const SAME_PLACE = 0.05;

/** One unit's move on a measured table: what it may do, what an answer comes to, and carrying that out. */
export class TableMoving<T extends Types> {
  private readonly starts: readonly Base[];
  private offered?: MoveOption;

  constructor(
    private readonly match: Match<T>,
    private readonly unit: UnitOf<T>,
    private readonly order: MoveOrder<T>,
  ) {
    this.starts = startsOf(match, unit, order);
  }

  option(): MoveOption {
    const referee = this.match.newReferee();
    this.offered ??= itemAt(
      moveOptions(movementOf(this.match, this.unit, this.order, referee), [this.order.kind], referee),
      0,
    );
    return this.offered;
  }

  /** Null where there is nowhere to go, and the move itself where the order leaves no choice. */
  unasked(): Routes | null | undefined {
    const { best } = this.order;
    const corners = (this.option().region ?? []).flat();
    if (corners.length === 0) return null;
    if (!best) return undefined;
    const settled = this.toPlace(corners.reduce((top, corner) => (best(corner) > best(top) ? corner : top)));
    return settled instanceof Forbidden ? null : settled;
  }

  accept(answer: Answer): Routes | Forbidden {
    if (answer.route) return this.byRoute(answer.route);
    if (!answer.at) throw wrongAnswer(answer, '`at` or `route`');
    return this.toPlace(answer.at);
  }

  /** Moves the bases. The routes were judged when they were given; here they are only read for what they call for. */
  carryOut({ routes, heading }: Routes): Moved<T> {
    const { match, unit, starts } = this;
    const { move, table } = this.described(match.referee);
    if (!move || routes.length !== starts.length) throw new Misfit();
    const { value: journeys, objections } = match.referee.dryRun(() =>
      starts.map((start, index) => tableJourney(move, table, start, itemAt(routes, index), false, match.referee)),
    );
    if (this.order.kind === 'DEPLOY' && objections.length > 0 && match.sitting.journal.live)
      match.referee.warn(
        `${unit.name} has too little room there, so some of its bases stand where the rules would not let them.`,
      );
    const from = { bases: unit.bases };
    const ends = starts.map((start, index) => endOf(start, itemAt(routes, index)));
    const facing = heading ?? this.towardsTheEnemy(itemAt(ends, 0));
    // A base that steers by pivots faces as its route leaves it, unless all that it did was turn on the spot.
    const steered = (index: number): number | undefined =>
      distance(itemAt(starts, index), itemAt(ends, index)) > SAME_PLACE ? journeys[index]?.heading : undefined;
    const arrived = ends.map((end, index) => ({ ...end, heading: steered(index) ?? facing }));
    unit.bases = [...arrived, ...leftBehind(unit, this.order)];
    if (!keepsFormation(move, starts, routes, match.referee) && match.sitting.journal.live) {
      match.referee.warn(`${unit.name} could not keep its formation, so its bases went as near as they could.`);
    }
    const crossings = journeys.flatMap(({ crossed }) => crossed);
    const gone = table.terrain.flatMap(({ path }, index) =>
      crossings.some((each) => each.removed && each.path === path) ? [index] : [],
    );
    if (match.table && gone.length > 0) {
      match.table = { ...match.table, terrain: match.table.terrain.filter((_, index) => !gone.includes(index)) };
    }
    const reached = journeys.flatMap(({ enemies }) => enemies.map(({ id }) => id));
    return {
      from,
      distance: Math.max(...journeys.map(({ cost = 0 }) => cost)),
      tests: journeys.flatMap(({ tests }) => tests),
      journeys: journeys.map(({ tests }, index) => ({
        route: [itemAt(starts, index), ...itemAt(routes, index)],
        tests,
      })),
      crossed: table.terrain.filter(({ path }) => crossings.some((each) => each.path === path)),
      enemies: match.units.filter((other) => reached.includes(other.id) || other === this.order.onto),
      hexes: [],
    };
  }

  private described(referee: T['referee']): { readonly move?: TableMove; readonly table: Table } {
    const { value } = referee.dryRun(() => {
      const movement = movementOf(this.match, this.unit, this.order, referee);
      if (!('table' in movement)) throw new Misfit();
      return { move: movement.moves[this.order.kind]?.(), table: movement.table };
    });
    return value;
  }

  private toPlace(place: Point & { readonly heading?: number }): Routes | Forbidden {
    const referee = this.match.newReferee();
    const { move, table } = this.described(referee);
    if (!move) throw new Misfit();
    const end = rounded(place);
    const found = referee.dryRun(() => tableJourney(move, table, itemAt(this.starts, 0), [end], true, referee));
    // A region and a route search each have their own tolerance, and a place that the prompt offered is never refused.
    const isOffered = (): boolean => outsideBy(this.option().region ?? [], end, referee.work) <= 0.002;
    if (found.objections.length > 0 && !isOffered()) return new Forbidden(found.objections);
    const lead = (found.objections.length === 0 ? found.value.points : undefined) ?? [end];
    const routes = routesAfter(lead, move, table, this.starts, referee);
    return { routes: routes.map((route) => route.map(({ x, y }) => ({ x, y }))), heading: place.heading };
  }

  private byRoute({ kind, points = [], bases }: GivenMove): Routes | Forbidden {
    const { starts, order } = this;
    if (kind !== order.kind) throw badInput('route.kind', `this move is ${order.kind}: give that`);
    const isSetDown = order.from !== undefined || kind === 'DEPLOY' || this.unit.bases.length === 0;
    if (isSetDown && bases.length !== starts.length - 1) {
      throw badInput('route.bases', `give a route for each of the unit's ${starts.length - 1} other bases`);
    }
    const routes: (Route | undefined)[] = starts.map((_, index) => (index === 0 ? points : undefined));
    bases.forEach(({ at, points: route }, given) => {
      const index = starts.findIndex(
        (start, each) => !routes[each] && (isSetDown || distance(start, at) <= SAME_PLACE),
      );
      if (index < 0)
        throw badInput(
          `route.bases.${given}.at`,
          "is not where another of the unit's bases stands: give one of `bases`",
        );
      routes[index] = route;
    });
    const referee = this.match.newReferee();
    const movement = movementOf(
      this.match,
      this.unit,
      order,
      referee,
      starts.filter((_, index) => !routes[index]),
    );
    const moving = starts.flatMap((at, index) => (index > 0 && routes[index] ? [{ at, points: routes[index] }] : []));
    judgeMove(movement, { kind, points, bases: moving }, false, referee);
    return referee.legal
      ? { routes: routes.map((route) => (route ?? []).map(({ x, y }) => ({ x, y }))) }
      : new Forbidden(referee.raised);
  }

  /** A unit that is given no heading faces the nearest enemy, or else the middle of the table. */
  private towardsTheEnemy(at: Base): number {
    const { match } = this;
    const place = { x: at.x, y: at.y };
    const [nearest] = match
      .enemiesOf(this.unit)
      .sort((a, b) => (measure(match, a, place) ?? 0) - (measure(match, b, place) ?? 0));
    const { x, y } = (this.order.kind === 'DEPLOY' ? undefined : nearest?.bases[0]) ?? {
      x: at.x,
      y: (match.table?.height ?? 0) / 2,
    };
    return Math.round((Math.atan2(y - at.y, x - at.x) * 180) / Math.PI + 360) % 360;
  }
}

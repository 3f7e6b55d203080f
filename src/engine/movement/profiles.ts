import type { Barrier, Course, Feature, Toll, Zone } from '../board/course';
import { type Base, boxesMeet, clearance, distance, type Ring, type Shape, signedArea } from '../board/plane';
import { without } from '../board/regions';
import type { ObjectionCode } from '../rules/objections';
import type { RulingLog } from '../rules/ruling-log';
import type { Clearance, TerrainEffect, Grounds, TableMove, Way } from './description';
import type { Piece, Table, Terrain } from './table';

/** What stands behind a fault. */
export interface Cause extends Grounds {
  readonly code: ObjectionCode;
  /** In a sentence: `the building at table.terrain.2`. */
  readonly name: string;
  readonly path?: string;
  /** It only rules out one rate of a move that has others. */
  readonly ofRate?: boolean;
}

export interface Ground {
  readonly piece: Terrain;
  readonly effect: TerrainEffect;
}

/** One way of moving at one rate. */
export interface MoveProfile extends Course<Cause> {
  readonly way: Way;
  /** Why it has this allowance. */
  readonly grounds: Grounds;
  /** Every piece of terrain, for telling which a route crosses. */
  readonly ground: readonly Feature<Ground>[];
}

/** An enemy that may be charged, and how near its centre the centre of the charging base must come. */
export interface Target {
  readonly piece: Piece;
  readonly contact: number;
  /** As far off as the charge may end. */
  readonly touching: number;
}

/** Bases this near each other are in contact, since nobody can set one down exactly against another. */
export const TOUCHING = 0.05;
/** How far short of contact a charge may fall, since a search keeps a little clear of curves. */
export const NEAR_ENOUGH = 0.015;

export function targetsOf({ charge }: TableMove, table: Table, at: Base): Target[] {
  if (!charge) return [];
  return table.others
    .filter((piece) => piece.side === 'ENEMY' && (charge.targets?.(piece) ?? true))
    .map((piece) => {
      const radii = at.radius + piece.at.radius;
      const contact = charge.byCentre ? Math.max(charge.within, radii) : charge.within + radii;
      return { piece, contact, touching: Math.max(contact, radii + TOUCHING) };
    });
}

function contactZone(targets: readonly Target[], at: Base, allowance: number): Zone<Cause> {
  const shapes = targets
    .filter(({ piece, contact }) => distance(at, piece.at) - contact <= allowance + 1e-6)
    .map(({ piece, touching }) => ({ outline: [piece.at], grow: touching }));
  const reason = 'A charge must end in reach of an enemy.';
  return { shapes, tag: { code: 'NO_ENEMY_IN_REACH', name: 'an enemy', reason } };
}

function outlinesOf({ piece, effect }: Ground, table: Table, { work }: RulingLog): readonly Ring[] {
  const { except = [] } = effect;
  if (except.length === 0) return [piece.outline];
  work.spend(2 * table.terrain.length, 'reading the table');
  const over = table.terrain.filter(
    (other) => other !== piece && boxesMeet(other.box, piece.box) && except.includes(other.kind),
  );
  if (over.length === 0) return [piece.outline];
  const parts = without(
    [piece.outline],
    over.map(({ outline }) => outline),
    work,
  );
  return parts.filter((ring) => signedArea(ring) > 0);
}

class Hindrances {
  readonly barriers: Barrier<Cause>[] = [];
  readonly tolls: Toll<Cause>[] = [];
  readonly traps: Feature<Cause>[] = [];
  readonly noEnding: Feature<Cause>[] = [];
  readonly slowing: (Barrier<Cause> & { readonly limit: number })[] = [];

  constructor(
    private readonly at: Base,
    private readonly log: RulingLog,
  ) {}

  /** `edge` is the other thing's own radius. */
  keepClear({ outline, grow }: Shape, edge: number, rule: Clearance, name: string, path?: string): void {
    const { keepAway, endAway, atLeast, notFromWithin, byCentre, reason } = rule;
    const extra = grow + (byCentre ? 0 : edge + this.at.radius);
    const feature = (gap: number): Feature<Cause> => {
      const within = gap === Infinity ? 'the present distance from' : `${this.log.length(gap)} of`;
      const tag: Cause = {
        code: 'TOO_CLOSE',
        name: `the ground within ${within} ${name}`,
        path,
        reason,
        rule: rule.rule,
      };
      if (gap === Infinity) return { outline, grow: Math.max(clearance(outline, this.at), 0), tag };
      return { outline, grow: gap + extra, closed: !atLeast, tag };
    };
    if (keepAway) this.barriers.push({ ...feature(keepAway), ifInside: notFromWithin ? 'STUCK' : 'NO_NEARER' });
    if (endAway) this.noEnding.push(feature(endAway));
  }

  terrain({ outline, grow, tag: { piece, effect } }: Feature<Ground>): void {
    const { barred, mayLeave, noEnding, stopsIn, toll, limit, reason, rule } = effect;
    const name = `the ${piece.kind.toLowerCase()} terrain at ${piece.path}`;
    const feature: Feature<Cause> = {
      outline,
      grow,
      tag: { code: 'BLOCKED_BY_TERRAIN', name, path: piece.path, reason, rule },
    };
    if (barred) this.barriers.push({ ...feature, ifInside: mayLeave ? 'LEAVE' : 'NO_NEARER' });
    if (noEnding) this.noEnding.push(feature);
    if (stopsIn) this.traps.push(feature);
    if (toll && !barred) this.tolls.push({ ...feature, toll });
    if (limit !== undefined && !barred) {
      this.slowing.push({ ...feature, tag: { ...feature.tag, ofRate: true }, ifInside: 'STUCK', limit });
    }
    this.keepClear({ outline, grow: 0 }, 0, effect, name, piece.path);
  }

  base(piece: Piece, way: Way, isTarget: boolean): void {
    const keepAwayFrom = way.others?.(piece) ?? {};
    if (keepAwayFrom.ignored) return;
    const { at, path, side } = piece;
    const name = `the ${side === 'ENEMY' ? 'enemy' : 'friendly'} base at ${path}`;
    const feature: Feature<Cause> = {
      outline: [at],
      grow: at.radius + this.at.radius,
      tag: { code: 'BLOCKED_BY_BASE', name, path },
    };
    const { keepAway = 0, endAway = 0, byCentre } = isTarget ? {} : keepAwayFrom;
    const covers = (gap: number): boolean => gap > (byCentre ? feature.grow : 0) && gap < Infinity;
    if (!keepAwayFrom.passable && !covers(keepAway)) this.barriers.push({ ...feature, ifInside: 'NO_NEARER' });
    const overlapped = distance(at, this.at) < feature.grow;
    if ((keepAwayFrom.passable || overlapped) && !covers(endAway)) this.noEnding.push(feature);
    if (!isTarget) this.keepClear({ outline: [at], grow: 0 }, at.radius, keepAwayFrom, name, path);
  }
}

function steeringOf(
  { reverse, pivots, straight }: Way,
  at: Base,
  log: RulingLog,
): Pick<MoveProfile, 'start' | 'pivots' | 'straight'> {
  if (!reverse && pivots === undefined) return { start: at, straight };
  if (at.heading !== undefined) {
    return reverse ? { start: { ...at, heading: at.heading + 180 }, pivots: 0 } : { start: at, pivots, straight };
  }
  log.warn('The base has no `heading`, so it was taken to face whichever way suits the move.');
  return { start: at, straight: reverse || pivots === 0 || straight };
}

function profilesOfWay(
  way: Way,
  isOther: boolean,
  move: TableMove,
  table: Table,
  at: Base,
  log: RulingLog,
): MoveProfile[] {
  log.work.spend(150 * (table.terrain.length + table.others.length), 'reading the table');
  const targets = targetsOf(move, table, at);
  const charged = new Set(targets.map(({ piece }) => piece));
  const ground = table.terrain.flatMap((piece) => {
    const tag = { piece, effect: way.terrain?.(piece) ?? {} };
    return outlinesOf(tag, table, log).map((outline) => ({
      outline,
      grow: tag.effect.byCentre ? 0 : at.radius,
      tag,
    }));
  });
  const hindrances = new Hindrances(at, log);
  for (const feature of ground) hindrances.terrain(feature);
  for (const piece of table.others) hindrances.base(piece, way, charged.has(piece));
  for (const place of way.keepFrom ?? []) hindrances.keepClear(place.shape, 0, place, place.name);
  const { barriers, tolls, traps, noEnding, slowing } = hindrances;

  const { keepTo, reason, rule } = way;
  const track: Zone<Cause> | undefined = keepTo && {
    shapes: table.terrain.filter(keepTo).map(({ outline }) => ({ outline, grow: 0 })),
    tag: { code: 'OFF_ITS_GROUND', name: 'the ground that this move must keep to', reason, rule, ofRate: isOther },
  };
  const zones = (way.endIn ?? []).map(({ shapes, wholly, ...tag }): Zone<Cause> => {
    return { shapes, margin: wholly ? at.radius : 0, tag: { ...tag, code: 'OUTSIDE_ZONE' } };
  });
  const slower = slowing.filter(({ limit }) => limit < way.allowance && way.allowance < Infinity);
  const rates = [...new Set([way.allowance, ...slower.map(({ limit }) => limit)])].sort((a, b) => b - a);
  return rates.map((allowance) => ({
    ...steeringOf(way, at, log),
    table,
    allowance,
    barriers: [...barriers, ...slower.filter(({ limit }) => limit < allowance)],
    tolls,
    traps,
    noEnding,
    keepTo: track,
    endIn: move.charge && !move.charge.following ? [...zones, contactZone(targets, at, allowance)] : zones,
    way,
    grounds: slower.find(({ limit }) => limit === allowance)?.tag ?? { rule },
    ground,
  }));
}

/** A move as the board's geometry takes it. A route is legal if any one of these allows it. */
export function profilesOf(move: TableMove, table: Table, at: Base, log: RulingLog): MoveProfile[] {
  const ways = [move, ...(move.or ?? []).map((differences) => ({ ...move, ...differences }))];
  return ways.flatMap((way, index) => profilesOfWay(way, index > 0, move, table, at, log));
}

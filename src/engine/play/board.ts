import { type Hex, hexDistance } from '../board/hexes';
import { type Base, boxesMeet, boxOf, distance, gapBetween, type Point, rectangle, type Ring } from '../board/plane';
import { checked } from '../inputs/validate';
import type { GivenHexBoard } from '../movement/hex-board';
import type { Sight } from '../movement/sight';
import type { GivenPiece, GivenTable, GivenTerrain } from '../movement/table';
import type { Match, Types, UnitOf } from './match';
import { bind } from './requests';

/** The size that a real table is taken to have, for working out allowances. */
export const USUAL_TABLE = { width: 72, height: 48 };

export const USUAL_ZONE_DEPTH = 12;
/** How many pairs of bases are tried before one unit is taken not to see another. */
const SIGHT_TRIES = 6;

/** The strip of the table along a player's own long edge. The first player has the edge at y = 0. */
export function edgeStrip<T extends Types>(match: Match<T>, player: string, depth: number): Ring {
  const { width, height } = match.table ?? USUAL_TABLE;
  return player === match.players[0] ? rectangle(0, 0, width, depth) : rectangle(0, height - depth, width, height);
}

/** The set-up's `deploymentZone` is the first player's, and its `enemyDeploymentZone` the second's. */
export function zoneOf<T extends Types>(match: Match<T>, player: string): Ring {
  const size = match.table ?? USUAL_TABLE;
  const given = player === match.players[0] ? match.table?.deploymentZone : match.table?.enemyDeploymentZone;
  const depth = Math.min(USUAL_ZONE_DEPTH, size.height / 3);
  return given ?? match.terms.scenario.zone?.(match, player, size) ?? edgeStrip(match, player, depth);
}

/** The table's own terrain, and then the markers that count as terrain. */
export function terrainOf<T extends Types>({ table, markers }: Match<T>): GivenTerrain[] {
  const marked = markers.flatMap(({ id, terrain: kind, outline }) => (kind && outline ? [{ id, kind, outline }] : []));
  return [...(table?.terrain ?? []), ...marked];
}

interface OtherPiece<T extends Types> {
  readonly other: UnitOf<T>;
  readonly piece: Omit<GivenPiece, 'at'>;
}

function piecesFor<T extends Types>(match: Match<T>, unit: UnitOf<T>, apart?: UnitOf<T>): OtherPiece<T>[] {
  return match.units.flatMap((other) => {
    const piece = other !== unit && other !== apart && other.onTable && match.terms.unitRules.piece(other);
    const side: GivenPiece['side'] = other.player === unit.player ? 'FRIEND' : 'ENEMY';
    return piece ? [{ other, piece: { id: other.id, side, rules: other.input.rules, ...piece } }] : [];
  });
}

/** The measured table as one unit has it, without its own bases or those of `apart`. A base's `id` is its unit's. */
export function tableFor<T extends Types>(match: Match<T>, unit: UnitOf<T>, apart?: UnitOf<T>): GivenTable {
  const objectives = match.markers.flatMap(({ key, at }) => (key === 'objective' && at ? [at] : []));
  return {
    ...(match.table ?? USUAL_TABLE),
    terrain: terrainOf(match),
    others: piecesFor(match, unit, apart).flatMap(({ other, piece }) => other.bases.map((at) => ({ ...piece, at }))),
    deploymentZone: zoneOf(match, unit.player),
    enemyDeploymentZone: zoneOf(match, match.opponentOf(unit.player)),
    objectives: objectives.length > 0 ? objectives : (match.table?.objectives ?? []),
  };
}

export function boardFor<T extends Types>(match: Match<T>, unit: UnitOf<T>, apart?: UnitOf<T>): GivenHexBoard {
  const others = piecesFor(match, unit, apart).flatMap(({ other: { hex }, piece }) =>
    hex ? [{ ...piece, at: hex }] : [],
  );
  const board = { ...(match.board ?? { columns: 30, rows: 30, terrain: [] }), others };
  return match.terms.unitRules.boardOf?.(match, unit, board) ?? board;
}

/** Where a unit is: in its transport, if it rides in one. */
export function standing<T extends Types>(match: Match<T>, unit: UnitOf<T>): UnitOf<T> {
  return match.find(unit.aboard) ?? unit;
}

/** A place that is not a unit: an objective, an aiming point. */
export type Place = Point | Hex;

/** Between the nearest bases, as the game measures, or in hexes. Undefined where Umpire cannot see one of the two. */
export function measure<T extends Types>(match: Match<T>, from: UnitOf<T>, to: UnitOf<T> | Place): number | undefined {
  const { bases, hex } = standing(match, from);
  const other = 'bases' in to ? standing(match, to) : undefined;
  const otherHex = 'column' in to ? to : other?.hex;
  if (hex && otherHex) return hexDistance(hex, otherHex);
  const others = 'x' in to ? [{ ...to, radius: 0 }] : (other?.bases ?? []);
  const apart = match.terms.unitRules.measuresFromCentres ? distance : gapBetween;
  let nearest = Infinity;
  for (const base of bases) for (const each of others) nearest = Math.min(nearest, apart(base, each));
  return nearest === Infinity ? undefined : Math.max(0, Math.round(nearest * 1e6) / 1e6);
}

/** Only what lies about the line between two bases can bear on their sight of each other. */
function narrowed(table: GivenTable, from: Base, to: Base): GivenTable {
  const [box, reach] = [boxOf([[from, to]]), Math.max(from.radius, to.radius)];
  return {
    ...table,
    terrain: table.terrain.filter(({ outline }) => boxesMeet(box, boxOf([outline]), reach)),
    others: table.others.filter(({ at }) => boxesMeet(box, boxOf([[at]]), reach + at.radius)),
  };
}

/**
 * What `lineOfSight` says of two units, by the nearest pair of their bases that see each other. `more` holds other
 * fields of the game's sight input, and may give `from` or `to` itself. Undefined on a real table.
 */
export function sight<T extends Types>(
  match: Match<T>,
  attacker: UnitOf<T>,
  target: UnitOf<T>,
  more: { readonly from?: Base; readonly to?: Base; readonly [field: string]: unknown } = {},
): Sight | undefined {
  const question = match.terms.game.sight;
  const [near, far] = [standing(match, attacker), standing(match, target)];
  if (!question || !match.measured) return undefined;
  const given = bind(match, { attacker, target, ...more }).plain;
  const read = (places: object): object => checked(question.input, { ...given, ...places }, match.sitting.work);
  const look = (input: object): Sight => question.answer(input, match.newReferee());
  if (near.hex && far.hex) {
    const input = read({ from: near.hex, to: far.hex, board: { columns: 1, rows: 1 } });
    return look({ ...input, board: boardFor(match, near, far) });
  }
  const [froms, tos] = [more.from ? [more.from] : near.bases, more.to ? [more.to] : far.bases];
  const pairs = froms.flatMap((from) => tos.map((to) => ({ from, to, gap: gapBetween(from, to) })));
  pairs.sort((a, b) => a.gap - b.gap);
  const [nearest] = pairs;
  if (!nearest) return undefined;
  const [input, table] = [read({ from: nearest.from, to: nearest.to }), tableFor(match, near, far)];
  const stride = Math.ceil(pairs.length / SIGHT_TRIES);
  let first: Sight | undefined;
  for (const { from, to } of pairs.filter((_, index) => index % stride === 0)) {
    const seen = look({ ...input, from, to, table: narrowed(table, from, to) });
    if (seen.visible) return seen;
    first ??= seen;
  }
  return first;
}

/** Whether one unit sees another on a measured table. What the target is has no bearing on that, so it is not read. */
export function sees<T extends Types>(
  match: Match<T>,
  unit: UnitOf<T>,
  target: UnitOf<T>,
  bases: { readonly from?: Base; readonly to?: Base } = {},
): boolean {
  return sight(match, unit, target, { ...bases, target: undefined })?.visible === true;
}

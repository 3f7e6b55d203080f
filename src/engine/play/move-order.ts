import type { Hex } from '../board/hexes';
import { type Base, gapBetween, type Point, type Ring } from '../board/plane';
import { listOf } from '../core/lists';
import { checked } from '../inputs/validate';
import type { HexMove, Movement, MoveTest, TableMove } from '../movement/description';
import { moveOptions } from '../movement/moves';
import type { GivenPiece, GivenTerrain } from '../movement/table';
import type { MoveKind } from '../rules/move-kinds';
import type { Objection } from '../rules/objections';
import type { RulingLog } from '../rules/ruling-log';
import { boardFor, tableFor, USUAL_TABLE } from './board';
import type { Match, Types, UnitOf } from './match';
import { bind, objectionsOfRefusal } from './requests';

/** A move that a unit is to make. */
export interface MoveOrder<T extends Types> {
  readonly kind: MoveKind;
  /** What the player is told, where "Move NAME" is not enough. */
  readonly text?: string;
  /** The player may leave the unit where it is. */
  readonly optional?: boolean;
  /** Other fields of the game's position input. It may give `unit.with(…)` as the unit. */
  readonly position?: object;
  /** For a charge: the only enemy that it may end on. */
  readonly onto?: UnitOf<T>;
  /** It starts from this transport or wreck, and is measured from the hull. */
  readonly from?: UnitOf<T>;
  /** For a DEPLOY on a table: in place of the player's own zone. */
  readonly zone?: Ring;
  /** On a board: the only hexes in which it may end. */
  readonly hexes?: (hex: Hex) => boolean;
  /** Narrows the move on a table, for what a scenario or a ruling adds. */
  readonly adjust?: (move: TableMove) => TableMove;
  /** For a move that leaves no choice: Umpire takes the place that scores highest, and does not ask. */
  readonly best?: (place: Point) => number;
  /** Whoever moves the unit, where that is not its owner. */
  readonly player?: string;
  /** On a table: so many of the unit's last bases cannot move, and stay where they are. */
  readonly staying?: number;
}

/** What came of a move. On a real table only the players know, and the lists are empty. */
export interface Moved<T extends Types> {
  /** The cost of the longest route, in inches or hexes. */
  readonly distance?: number;
  /** The rolls that it calls for: one for each base that must make it. */
  readonly tests: readonly MoveTest[];
  readonly crossed: readonly GivenTerrain[];
  /** On a table: each moving base's route from its start, and the rolls that it calls for. */
  readonly journeys?: readonly { readonly route: readonly Point[]; readonly tests: readonly MoveTest[] }[];
  /** The enemies that a charge ended in reach of. */
  readonly enemies: readonly UnitOf<T>[];
  /** The hexes that it entered. */
  readonly hexes: readonly Hex[];
  /** Where its bases stood, or the hex. */
  readonly from: { readonly bases: readonly Base[]; readonly hex?: Hex };
}

/** Where each base starts. In a charge the one nearest the enemy leads, since the unit gets there if any base does. */
export function startsOf<T extends Types>(
  match: Match<T>,
  unit: UnitOf<T>,
  { kind, from, onto, staying = 0 }: MoveOrder<T>,
): readonly Base[] {
  const { width, height } = match.table ?? USUAL_TABLE;
  if (from || kind === 'DEPLOY' || unit.bases.length === 0) {
    const { x = width / 2, y = height / 2 } = from?.bases[0] ?? {};
    return listOf(Math.max(match.terms.unitRules.bases(unit.input), 1), () => ({ x, y, radius: unit.radius }));
  }
  const gap = (base: Base): number => Math.min(...(onto?.bases ?? []).map((other) => gapBetween(base, other)));
  const moving = unit.bases.slice(0, Math.max(1, unit.bases.length - staying));
  return onto?.bases.length ? moving.toSorted((a, b) => gap(a) - gap(b)) : moving;
}

/** The bases that `staying` leaves behind. */
export function leftBehind<T extends Types>(unit: UnitOf<T>, { staying = 0 }: MoveOrder<T>): readonly Base[] {
  return unit.bases.slice(Math.max(1, unit.bases.length - staying));
}

function narrowed<T extends Types>(move: TableMove, { onto, from, adjust }: MoveOrder<T>): TableMove {
  const { charge, allowance, or } = move;
  const hull = from?.radius ?? 0;
  const shaped: TableMove = {
    ...move,
    allowance: allowance + hull,
    or: or?.map((way) => (way.allowance === undefined ? way : { ...way, allowance: way.allowance + hull })),
    charge:
      charge && onto
        ? { ...charge, targets: (piece) => piece.id === onto.id && (charge.targets?.(piece) ?? true) }
        : charge,
  };
  return adjust?.(shaped) ?? shaped;
}

/**
 * The game's own description of the move, as `legalMoves` would get it, narrowed by the order. `standing` are bases of
 * the unit that stay where they are. On a real table the unit is alone on a bare one.
 */
export function movementOf<T extends Types>(
  match: Match<T>,
  unit: UnitOf<T>,
  order: MoveOrder<T>,
  referee: T['referee'],
  standing: readonly Base[] = [],
): Movement {
  const { game, unitRules } = match.terms;
  if (!game.position) throw new Error('This game has no movement');
  const { input } = game.position;
  const given = bind(match, { unit, ...order.position }).plain;
  const read = (place: object): object => checked(input, { ...given, ...place }, match.sitting.work);
  const table = tableFor(match, unit);
  const own = [...standing, ...leftBehind(unit, order)].map((at): GivenPiece => ({
    at,
    side: 'FRIEND',
    rules: [],
    ownUnit: true,
  }));
  const position = unitRules.onHexes
    ? {
        ...read({ at: order.from?.hex ?? unit.hex ?? { column: 0, row: 0 }, board: { columns: 1, rows: 1 } }),
        board: boardFor(match, unit),
      }
    : {
        ...read({ at: startsOf(match, unit, order)[0] }),
        table: { ...table, deploymentZone: order.zone ?? table.deploymentZone, others: [...table.others, ...own] },
      };
  for (const topic of ['movement', order.kind]) referee.turnTo(topic);
  const movement = game.position.answer(position, referee);
  if (!('table' in movement)) return movement;
  const described = (): TableMove | undefined => {
    const move = movement.moves[order.kind]?.();
    return move && narrowed(move, order);
  };
  return { ...movement, moves: { [order.kind]: described } };
}

/** The move as the game describes it, or the reasons why the unit may not make it at all. */
export function described<T extends Types>(
  match: Match<T>,
  unit: UnitOf<T>,
  order: MoveOrder<T>,
  more?: (movement: Movement, log: RulingLog) => void,
): { readonly move?: TableMove | HexMove; readonly objections: readonly Objection[] } {
  const referee = match.newReferee();
  try {
    const movement = movementOf(match, unit, order, referee);
    const move = movement.moves[order.kind]?.();
    if (!move && referee.legal) referee.object({ code: 'CANNOT_MOVE', message: 'It has no such move.' });
    if (referee.legal) more?.(movement, referee);
    return { move, objections: referee.raised };
  } catch (error) {
    return { objections: objectionsOfRefusal(error) };
  }
}

/**
 * Why a unit may not make a move, for an option that offers it. Only for a charge on a measured table is the ground
 * searched as well; any other move that has nowhere to go is simply not made.
 */
export function objectionsToMove<T extends Types>(
  match: Match<T>,
  unit: UnitOf<T>,
  order: MoveOrder<T>,
): readonly Objection[] {
  const searches = match.table !== undefined && order.onto !== undefined;
  const search = (movement: Movement, log: RulingLog): unknown => searches && moveOptions(movement, [order.kind], log);
  return described(match, unit, order, search).objections;
}

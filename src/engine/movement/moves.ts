import { badInput, needed } from '../core/refusal';
import type { RulingLog } from '../rules/ruling-log';
import type { Objection } from '../rules/objections';
import { type GivenMove, type Journey, limited, type MoveOption, NO_JOURNEY, type Reach } from './answers';
import type { Movement, Moves, TableMove, TableMovement } from './description';
import { MOVE_KINDS, type MoveKind } from '../rules/move-kinds';
import { checkFormation, standingBy } from './formation';
import { mustBeOnBoard } from './hex-board';
import { hexJourney, hexReach } from './hex-moves';
import { mustBeOnTable } from './table';
import { tableReach } from './table-reach';
import { tableJourney } from './table-routes';

/** The kinds that the game has, or those of them that are `wanted`. */
export function kindsAmong(movement: Movement, wanted: readonly MoveKind[] | undefined, path: string): MoveKind[] {
  const kinds = Object.keys(movement.moves).filter((kind): kind is MoveKind => kind in MOVE_KINDS);
  const stranger = wanted?.find((kind) => !kinds.includes(kind));
  if (stranger) throw badInput(path, `this game has no ${stranger}: give ${kinds.join(', ')}`);
  const unlisted = 'table' in movement ? movement.unlisted : undefined;
  return kinds.filter((kind) => wanted?.includes(kind) ?? !unlisted?.includes(kind));
}

function mustStartOnBoard(movement: Movement, log: RulingLog): void {
  if ('table' in movement) mustBeOnTable(movement.table, movement.at, 'at', log);
  else mustBeOnBoard(movement.board, movement.at, 'at');
}

function optionOf<Move extends { readonly allowance: number }>(
  kind: MoveKind,
  moves: Moves<Move>,
  reachOf: (move: Move) => Reach,
  nowhere: Reach,
  barred: readonly Objection[],
  log: RulingLog,
): MoveOption {
  const { value, objections } = log.dryRun(() => {
    log.turnTo(kind);
    for (const objection of barred) log.object(objection);
    const move = moves[kind]?.();
    const reach = move && log.legal ? reachOf(move) : nowhere;
    return { ...(log.legal ? reach : nowhere), allowance: limited(move?.allowance ?? 0) };
  });
  for (const { rule } of value.tests) if (rule) log.cite(rule);
  return { ...value, kind, legal: objections.length === 0, objections };
}

/** Where each kind of move can go. The answer as a whole is legal if any of them is. */
export function moveOptions(movement: Movement, kinds: readonly MoveKind[], log: RulingLog): MoveOption[] {
  mustStartOnBoard(movement, log);
  const barred = log.raised;
  const nothing = { tests: [], enemies: [] };
  const options = kinds.map((kind) =>
    'table' in movement
      ? optionOf(
          kind,
          movement.moves,
          (move) => tableReach(move, movement, log),
          { ...nothing, region: [] },
          barred,
          log,
        )
      : optionOf(kind, movement.moves, (move) => hexReach(move, movement, log), { ...nothing, hexes: [] }, barred, log),
  );
  if (!options.some(({ legal }) => legal)) for (const objection of options[0]?.objections ?? []) log.object(objection);
  return options;
}

/** Refuses a move that is not of a kind, or in the terms, that the game has. Its paths start at the query's arguments. */
export function mustSuit(movement: Movement, move: GivenMove, find: boolean, log: RulingLog): void {
  kindsAmong(movement, [move.kind], 'move.kind');
  const [field, other] = 'table' in movement ? (['points', 'hexes'] as const) : (['hexes', 'points'] as const);
  if (move[other]?.length) throw badInput(`move.${other}`, `is not for this game's board: give \`${field}\``);
  const route = needed(move[field], `move.${field}`, `the ${field} of the route, after its start`);
  if (find && route.length === 0) throw badInput(`move.${field}`, 'is empty: give the place to find a route to');
  if ('table' in movement) {
    move.bases.forEach(({ at }, index) => mustBeOnTable(movement.table, at, `move.bases.${index}.at`, log));
  } else if (move.bases.length > 0) throw badInput('move.bases', 'is only for a measured table: leave it out');
}

function tableJourneys(
  move: TableMove,
  { table, at }: TableMovement,
  given: GivenMove,
  find: boolean,
  log: RulingLog,
): Journey[] {
  const bases = [
    { at, points: given.points ?? [], path: 'at', leader: false },
    ...given.bases.map((base, index) => ({ ...base, path: `move.bases.${index}` })),
  ];
  // A unit has charged if one of its bases has: the others only follow.
  const attempts = bases.map((base) => log.dryRun(() => tableJourney(move, table, base.at, base.points, find, log)));
  const charged = attempts.some(({ value }) => value.enemies.length > 0);
  const following = { ...move, charge: move.charge && { ...move.charge, following: true } };
  const journeys = bases.map((base, index) => {
    const own = attempts[index];
    const follows = !own || (charged && own.value.enemies.length === 0);
    const { value, objections } = follows
      ? log.dryRun(() => tableJourney(following, table, base.at, base.points, find, log))
      : own;
    for (const objection of objections) {
      log.object(
        index === 0 ? objection : { ...objection, message: `${base.path}: ${objection.message}`, path: base.path },
      );
    }
    return value;
  });
  const members = [
    ...bases.map((base) => ({ ...base, ...base.at, ...base.points.at(-1), moved: true })),
    ...standingBy(table),
  ];
  const inCommand = checkFormation(members, move, log);
  return journeys.map((journey, index) => ({ ...journey, inCommand: inCommand[index] }));
}

function journeys(movement: Movement, given: GivenMove, find: boolean, log: RulingLog): Journey[] {
  if ('table' in movement) {
    const move = movement.moves[given.kind]?.();
    return move && log.legal ? tableJourneys(move, movement, given, find, log) : [NO_JOURNEY];
  }
  const move = movement.moves[given.kind]?.();
  return [move && log.legal ? hexJourney(move, movement, given.hexes ?? [], find, log) : NO_JOURNEY];
}

/** What each base does: by the routes given, or with `find` by the cheapest routes to their ends. */
export function judgeMove(movement: Movement, given: GivenMove, find: boolean, log: RulingLog): Journey[] {
  mustStartOnBoard(movement, log);
  log.turnTo(given.kind);
  const made = journeys(movement, given, find, log);
  for (const { rule } of made.flatMap(({ tests }) => tests)) if (rule) log.cite(rule);
  return made;
}

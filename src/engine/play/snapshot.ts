import type { Base } from '../board/plane';
import { itemAt, listOf } from '../core/lists';
import { badInput, quoted } from '../core/refusal';
import { checked } from '../inputs/validate';
import { written } from '../inputs/written';
import { hexBoardOf, mustBeOnBoard } from '../movement/hex-board';
import { mustBeOnTable } from '../movement/table';
import { USUAL_TABLE } from './board';
import { SavedGame, type SavedUnit } from './inputs/saved';
import { type Entry, MOST_ENTRIES } from './journal';
import type { Match, Types, UnitOf } from './match';
import { Notes } from './notes';
import { PlayedUnit } from './played-unit';

/** Stands for a base that has no heading, and is outside the range of those that have. */
const NO_HEADING = 999;

/**
 * The game as it stands between two steps. It is cheap to take, since a unit's input and bases are replaced and never
 * changed, and only the last one of a request is written out.
 */
export function snapshotOf<T extends Types>(match: Match<T>): (journal: readonly Entry[]) => object {
  const { terms, turn, phase, seeds, outcome, table, board, markers } = match;
  const units = match.units.map((unit) => ({ ...unit, notes: unit.notes.saved() }));
  const [notes, known] = [match.notes.saved(), match.known.saved()];
  return (journal) =>
    written(SavedGame, {
      ...{ game: terms.game.rulebook.game, players: terms.players, scenario: terms.scenario.key, turns: terms.turns },
      ...{ options: terms.options, seed: terms.seed, table, board, turn, phase, seeds, markers, notes, known, journal },
      over: outcome !== undefined,
      winner: outcome?.winner,
      units: units.map(({ player, input, bases, ...unit }) => ({
        ...unit,
        side: terms.players.indexOf(player),
        unit: written(terms.unitRules.shape, input),
        bases: bases.length > 0 ? bases.flatMap(({ x, y, heading = NO_HEADING }) => [x, y, heading]) : undefined,
      })),
    });
}

export function journalOf({ journal = [] }: SavedGame): Entry[] {
  const isEntry = (entry: unknown): entry is Entry => Array.isArray(entry) && typeof entry[0] === 'string';
  if (Array.isArray(journal) && journal.length <= MOST_ENTRIES && journal.every(isEntry)) return journal;
  throw badInput('journal', 'is not a list of answers');
}

function basesOf({ bases = [], radius }: SavedUnit): Base[] {
  return listOf(Math.floor(bases.length / 3), (index) => {
    const [x = 0, y = 0, heading] = bases.slice(3 * index, 3 * index + 3);
    return { x, y, radius, heading: heading === NO_HEADING ? undefined : heading };
  });
}

function unitOf<T extends Types>(match: Match<T>, saved: SavedUnit, index: number): UnitOf<T> {
  const { unitRules } = match.terms;
  const input = checked(unitRules.shape, saved.unit, match.sitting.work, `units.${index}.unit.`);
  const enlisted = { ...saved, player: itemAt(match.players, saved.side) };
  const unit = new PlayedUnit(enlisted, index, input, (now) => unitRules.isDestroyed(now));
  return Object.assign(unit, {
    where: saved.where,
    aboard: saved.aboard,
    hex: saved.hex,
    bases: basesOf(saved),
    notes: new Notes(saved.notes),
  });
}

/** Refuses a unit that is nowhere that a unit could be. `path` is the unit's own. */
export function checkPlace<T extends Types>(match: Match<T>, unit: UnitOf<T>, path: string): void {
  const { table, board, referee } = match;
  if (unit.bases.length > 0 && !table) throw badInput(`${path}at`, 'is only for a game with a `table`: leave it out');
  if (unit.hex && !board) throw badInput(`${path}hex`, 'is only for a game with a `board`: leave it out');
  if (table) for (const base of unit.bases) mustBeOnTable(table, base, `${path}at`, referee);
  if (board && unit.hex) mustBeOnBoard(board, unit.hex, `${path}hex`);
  if (match.measured && unit.onTable && unit.bases.length === 0 && !unit.hex) {
    throw badInput(
      path + (table ? 'at' : 'hex'),
      `is needed for ${quoted(unit.id)}, which is on the table: give its place`,
    );
  }
  const transport = unit.aboard === undefined ? undefined : match.unit(unit.aboard, `${path}aboard`);
  if (transport && (transport === unit || transport.player !== unit.player || transport.aboard !== undefined)) {
    throw badInput(`${path}aboard`, "give another unit of the same player's, which is not itself aboard one");
  }
}

/** Fills a new match from a checked state. The paths of its refusals start inside the state. */
export function restore<T extends Types>(match: Match<T>, saved: SavedGame): void {
  const { turn, phase, seeds, over, winner, table, board, markers } = saved;
  Object.assign(match, { turn, phase, seeds, markers, notes: new Notes(saved.notes), known: new Notes(saved.known) });
  if (match.terms.unitRules.onHexes ? table : board) throw badInput(table ? 'table' : 'board', 'is not for this game');
  match.table = table && {
    ...table,
    width: table.width ?? USUAL_TABLE.width,
    height: table.height ?? USUAL_TABLE.height,
  };
  match.board = board;
  if (board) hexBoardOf(board);
  match.outcome = over ? { winner } : undefined;
  match.units = saved.units.map((unit, index) => unitOf(match, unit, index));
  if (new Set(match.units.map(({ id }) => id)).size < match.units.length) throw badInput('units', 'two have one id');
}

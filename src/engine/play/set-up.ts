import type { Hex } from '../board/hexes';
import type { Base } from '../board/plane';
import { badInput, quoted } from '../core/refusal';
import { checked } from '../inputs/validate';
import { hexBoardOf } from '../movement/hex-board';
import { tableOf } from '../movement/table';
import { USUAL_TABLE } from './board';
import type { SavedGame } from './inputs/saved';
import type { Match, Types } from './match';
import { PlayedUnit } from './played-unit';
import { checkPlace } from './snapshot';
import { overlaps, standingRound } from './spacing';

/** A unit as it joins a game, with its lengths in inches. */
export interface Joining {
  readonly id: string;
  readonly player: string;
  /** Where the set-up has it: `players.0.units.3`. */
  readonly path: string;
  readonly unit: object;
  readonly points?: number;
  readonly baseRadius?: number;
  readonly at?: Base;
  readonly hex?: Hex;
  readonly aboard?: string;
}

export interface Setup extends Pick<SavedGame, 'table' | 'board'> {
  readonly units: readonly Joining[];
}

function layBoard<T extends Types>(match: Match<T>, { table, board }: Setup): void {
  const [field, other] = match.terms.unitRules.onHexes ? (['board', table] as const) : (['table', board] as const);
  if (other)
    throw badInput(field === 'board' ? 'table' : 'board', `is not for this game: give \`${field}\`, or neither`);
  if ((table ?? board)?.others.length)
    throw badInput(`${field}.others`, "is not for a whole game: give them as a player's units");
  if (table) tableOf(table, match.referee);
  if (board) hexBoardOf(board);
  match.table = table && {
    ...table,
    width: table.width ?? USUAL_TABLE.width,
    height: table.height ?? USUAL_TABLE.height,
  };
  match.board = board;
}

/** Fills a new match from a set-up. The paths of its refusals start inside the set-up. */
export function setUp<T extends Types>(match: Match<T>, setup: Setup): void {
  const { unitRules, game } = match.terms;
  const { work } = match.sitting;
  layBoard(match, setup);
  match.units = setup.units.map((joining, index) => {
    const { id, path, at, hex, aboard, baseRadius } = joining;
    if (setup.units.findIndex((other) => other.id === id) < index) {
      throw badInput(`${path}.id`, `${quoted(id)} is taken: give each unit of the game an id of its own`);
    }
    if (aboard !== undefined && (at ?? hex))
      throw badInput(`${path}.aboard`, 'a passenger has no place of its own: give one or the other');
    const input = checked(unitRules.shape, { id, ...joining.unit }, work);
    unitRules.read(input, `${path}.unit.${game.field}`, match.referee);
    if (unitRules.isDestroyed(input)) throw badInput(`${path}.unit`, 'is destroyed: give a unit with somebody in it');
    const radius = baseRadius ?? (at?.radius ? at.radius : unitRules.baseRadius(input));
    const unit = new PlayedUnit({ ...joining, radius }, index, input, (now) => unitRules.isDestroyed(now));
    if ((at ?? hex ?? aboard) !== undefined) unit.where = 'TABLE';
    return Object.assign(unit, { aboard, hex, bases: at ? [{ x: at.x, y: at.y, radius, heading: at.heading }] : [] });
  });
  const placed = match.units.map((unit, index) => ({ unit, path: setup.units[index]?.path ?? '' }));
  for (const { unit, path } of placed) {
    checkPlace(match, unit, `${path}.`);
    const transport = match.find(unit.aboard);
    const [objection] = transport ? (unitRules.carrying?.(match, transport) ?? []) : [];
    if (objection) throw badInput(`${path}.aboard`, `${objection.message} Give a transport that can carry it`);
    const others = match.units.flatMap((other) => (other !== unit && unitRules.piece(other) ? other.bases : []));
    const [first] = unit.bases;
    if (!first || !match.table) continue;
    if (unitRules.piece(unit) && overlaps(first, others))
      throw badInput(`${path}.at`, "is on another unit's base: give a free place");
    unit.bases = standingRound([first], unitRules.bases(unit.input), match.table, others, work);
  }
}

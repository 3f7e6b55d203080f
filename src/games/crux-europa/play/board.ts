import { type Hex, hexDistance, hexesWithin, sameHex } from '../../../engine/board/hexes';
import { clamp, counted, listOf } from '../../../engine/core/lists';
import type { GivenHexBoard } from '../../../engine/movement/hex-board';
import { about, measure, pickHex } from '../../../engine/play';
import { urbanModule } from '../conventions';
import { sight, type Sighting } from '../movement/sight';
import { knownGround } from './ground';
import { terrainFor } from './markers';
import type { Actor, Match, Played } from './types';
import { isPresent } from './units';

const ZONE_DEPTH = 3;

export const isUrban = (match: Match): boolean => match.referee.choose(urbanModule);

/** Where the set-up gives no zones, the first player has the west edge and the second the east. */
function zoneFor(match: Match, { player }: Played, board: GivenHexBoard): readonly Hex[] {
  const isFirst = player === match.players[0];
  const depth = clamp(Math.floor(board.columns / 3), 1, ZONE_DEPTH);
  const hexAt = (index: number): Hex => ({
    column: (isFirst ? 0 : board.columns - depth) + (index % depth),
    row: Math.floor(index / depth),
  });
  return (isFirst ? board.deploymentZone : board.enemyDeploymentZone) ?? listOf(depth * board.rows, hexAt);
}

/** The board as one unit's move has it. On a real table it holds only what the players have said of the unit's hex. */
export function boardOf(match: Match, unit: Played, board: GivenHexBoard): GivenHexBoard {
  const said = knownGround(match, unit) === 'BUILDING' ? [{ column: 0, row: 0, kind: 'BUILDING' } as const] : [];
  return {
    ...board,
    terrain: match.board ? terrainFor(match, unit.player) : said,
    others: board.others.filter(({ id }) => isPresent(match, match.unit(id ?? '', 'id'))),
    deploymentZone: unit.where === 'RESERVE' ? zoneFor(match, unit, board) : undefined,
  };
}

/** On a real table, new or lost terrain may shelter or hide anyone. Only the distances still hold. */
export function forgetTerrain({ known }: Match): void {
  known.forget((key) => !/^(distance|within|beyond)/.test(key));
}

export function kindsIn(match: Match, hex: Hex): string[] {
  return terrainFor(match, '').flatMap((piece) => (sameHex(piece, hex) ? piece.kind : []));
}

/** What `lineOfSight` says from one hex to another. Undefined where Umpire does not know both. */
export function sighting(
  match: Match,
  attacker: Played,
  target?: Played,
  { from = attacker.hex, to = target?.hex } = {},
): Sighting | undefined {
  if (!match.board || !from || !to) return undefined;
  // Only what lies about the line between the two can bear on it.
  const span = hexDistance(from, to) + 1;
  const terrain = terrainFor(match, attacker.player).filter(
    (piece) => hexDistance(from, piece) + hexDistance(piece, to) <= span,
  );
  const board = { ...match.board, terrain, deploymentZone: undefined, enemyDeploymentZone: undefined };
  const given = { attacker: attacker.input, target: target?.input, from, to, board, urban: isUrban(match) };
  return sight(given, match.newReferee()).attack;
}

/** A hex that an ability is used on. A real table has none, and the players are trusted to keep within reach. */
export interface Aimed {
  readonly hex?: Hex;
  readonly distance?: number;
}

/** Undefined where no hex will do. `what` finishes "Pick the hex…". A reach that must be asked for is not, on a real table. */
export function aimAtHex(
  { match, unit }: Actor,
  what: string,
  reach: number | (() => number),
  suits: (hex: Hex) => boolean = () => true,
): Aimed | undefined {
  const { board } = match;
  if (!board) {
    const distance = typeof reach === 'number' ? reach : undefined;
    const within = distance === undefined ? 'its reach' : counted(distance, 'hex', 'hexes');
    match.tell('placed', `${unit.name} picks the hex ${what}, within ${within}.`, { unit });
    return { distance };
  }
  const most = typeof reach === 'number' ? reach : reach();
  const asked = about(unit, 'hex', `Pick the hex ${what}.`);
  const hex = pickHex(match, asked, () => (unit.hex ? hexesWithin(board, unit.hex, most).filter(suits) : []));
  return hex && { hex, distance: measure(match, unit, hex) ?? 0 };
}

import { clearance, gapTo, type Point, rectangle } from '../../../engine/board/plane';
import { clamp, listOf } from '../../../engine/core/lists';
import {
  finish,
  kills,
  type Marker,
  objectionsOf,
  pickPoint,
  type Scenario,
  skirmish,
  yesOrNo,
  zoneOf,
} from '../../../engine/play';
import { teamsAbleTo } from '../unit';
import { formationsOf } from './command';
import { DEPLOYED_SHARE, RESERVES_FROM } from './deployment';
import type { Match, Played, Types } from './types';
import { activeBases, parsed } from './units';

/** Missions run until they are won. One that nobody has won after so many turns is a draw. */
const MISSION_TURNS = 10;
export const [HOLDING_RANGE, OBJECTIVE_DEPTH] = [4, 8];
const OBJECTIVES_EACH = 2;
/** The loser scores 1 to 3 of these, by the units that the winner has lost. */
const MISSION_POINTS = 9;

export function hasFormation(match: Match, player: string): boolean {
  return formationsOf(match, player, true).some((members) => members.some(({ inGame }) => inGame));
}

function missionWinner(match: Match): string | undefined {
  const standing = match.players.filter((player) => hasFormation(match, player));
  return standing.length === 1 ? standing[0] : undefined;
}

function missionPoints(match: Match, player: string): number {
  const asLoser = (loser: string): number => clamp(kills(match, loser), 1, 3);
  return match.outcome?.winner === player ? MISSION_POINTS - asLoser(match.opponentOf(player)) : asLoser(player);
}

/** An objective's `player` is the one who must take it. A table's own objectives are for whoever starts further away. */
function placeObjectives(match: Match): void {
  const { table, players } = match;
  const add = (player: string, at?: Point): void => {
    const number = match.markers.length + 1;
    match.markers = [
      ...match.markers,
      { id: `objective-${number}`, key: 'objective', label: `Objective ${number}`, player, at },
    ];
  };
  const away = (player: string, at: Point): number => clearance(zoneOf(match, player), at);
  for (const { x, y } of table?.objectives ?? [])
    add(away(players[0], { x, y }) > away(players[1], { x, y }) ? players[0] : players[1], { x, y });
  if (match.markers.length > 0) return;
  for (const player of listOf(OBJECTIVES_EACH, () => players).flat()) {
    const number = match.markers.length + 1;
    const reach = match.referee.length(OBJECTIVE_DEPTH);
    if (!table) {
      match.tell(
        'placed',
        `${player} places objective ${number} within ${reach} of the enemy's edge, and at least ${reach} from the sides.`,
        { player },
      );
      add(player);
      continue;
    }
    const { width, height } = table;
    const [margin, depth] = [Math.min(OBJECTIVE_DEPTH, width / 4), Math.min(OBJECTIVE_DEPTH, height)];
    const bottom = player === players[0] ? height - depth : 0;
    const asked = { player, key: 'objective', text: `Place objective ${number}.` };
    add(
      player,
      pickPoint(match, asked, () => [rectangle(margin, bottom, width - margin, bottom + depth)]),
    );
  }
}

/** Whether the player has a team that can hold an objective near this one. */
function isNear(match: Match, player: string, { at, label }: Marker): boolean {
  const mayHold = (unit: Played): boolean =>
    unit.onTable &&
    objectionsOf(match, (referee) => teamsAbleTo(parsed(match, unit), ['HOLD'], 'CANNOT_ACT', referee)).length === 0;
  const holders = match.unitsOf(player).filter(mayHold);
  if (at) return holders.some((unit) => gapTo({ ...at, radius: 0 }, activeBases(unit)) <= HOLDING_RANGE);
  const names = holders.map(({ name }) => name).join(', ');
  const text = `Is a team that is not bailed out within ${match.referee.length(HOLDING_RANGE)} of ${label}, of any of these: ${names}?`;
  return holders.length > 0 && yesOrNo(match, { player, key: 'holding', text });
}

/** As a turn starts: the objectives that its player has a team at. */
export function claimObjectives(match: Match, player: string): void {
  const own = match.markers.filter((marker) => marker.key === 'objective' && marker.player === player);
  // Nobody has moved yet in the first turn, so a real table need not be asked.
  const claimed = match.turn > 1 || match.measured ? own.filter((marker) => isNear(match, player, marker)) : [];
  match.notes.set('claimed', claimed.length > 0 ? claimed.map(({ id }) => id) : undefined);
}

/** As a turn ends: its player wins with an objective that was claimed at its start, and has no enemy near it now. */
export function takeObjectives(match: Match, player: string): void {
  const claimed = match.markers.filter(({ id }) => match.notes.list('claimed').includes(id));
  const taken = claimed.find((marker) => !isNear(match, match.opponentOf(player), marker));
  if (!taken) return;
  match.tell('objective-taken', `${player} holds ${taken.label}.`, { player });
  finish(match, { winner: player });
}

function mission(key: string, name: string, text: string, layOut?: (match: Match) => void): Scenario<Types> {
  const common = `Units start Gone to Ground, and infantry and guns dug in. The players roll for the first turn, in which its winner shoots as if moving, without aircraft or bombardments. A player with no formation left loses. After ${MISSION_TURNS} turns it is a draw.`;
  const setUp = (match: Match): void => {
    match.notes.set('mission', true);
    layOut?.(match);
  };
  return {
    key,
    name,
    text: `${text} ${common}`,
    turns: MISSION_TURNS,
    setUp,
    points: missionPoints,
    winner: missionWinner,
  };
}

const OBJECTIVES = `Each player places ${OBJECTIVES_EACH} objectives near the enemy's edge, and wins by starting a turn with a team at one and ending it with no enemy there.`;

export const scenarios = [
  skirmish<Types>(6),
  mission(
    'annihilation',
    'Annihilation',
    'Both forces deploy along their long edges, and fight until one has no formation.',
  ),
  mission('free-for-all', 'Free-for-All', OBJECTIVES, placeObjectives),
  mission(
    'encounter',
    'Encounter',
    `${OBJECTIVES} At most ${DEPLOYED_SHARE * 100}% of each force deploys, and the rest arrives scattered from turn ${RESERVES_FROM}.`,
    (match) => {
      match.notes.set('reserves', true);
      placeObjectives(match);
    },
  ),
];

import { gapBetween } from '../../../engine/board/plane';
import { sum } from '../../../engine/core/lists';
import type { Base, Table, TableMove, Way } from '../../../engine/movement';
import type { Referee } from '../hooks';
import { dash } from '../rules/moving';
import { night } from '../rules/visibility';
import type { Unit, UnitInput } from '../types';
import { speedsOf, teamsAbleTo } from '../unit';
import { DASH_LIMIT, othersFor, terrainFor } from './terrain';

/** A team about to move. */
export interface Mover {
  readonly unit: Unit;
  readonly at: Base;
  readonly table: Table;
  readonly night: boolean;
}

export const SPEEDS = ['tactical', 'terrainDash', 'crossCountryDash', 'roadDash'] as const;
export type Speed = (typeof SPEEDS)[number];

export const MOVE_AT = {
  tactical: 'TACTICAL',
  terrainDash: 'TERRAIN_DASH',
  crossCountryDash: 'CROSS_COUNTRY_DASH',
  roadDash: 'ROAD_DASH',
} as const;

/** Objects if the unit may not move at this speed, wherever it stands. */
export function checkSpeed(speed: Speed, unit: Unit, referee: Referee): void {
  const { type, speeds, shot, assaulted, order } = unit.input;
  const object = (message: string, ...field: string[]): void =>
    referee.object({ code: 'CANNOT_MOVE', message, path: [unit.path, ...field].join('.') });
  teamsAbleTo(unit, speed === 'tactical' ? ['MOVE', 'SET_OFF'] : ['MOVE', 'SET_OFF', 'DASH'], 'CANNOT_MOVE', referee);
  if (shot || assaulted || order === 'SHOOT_AND_SCOOT') object("The unit's Movement Step is over for this turn.");
  if (type !== 'AIRCRAFT' && speeds?.[speed] === 0) object('Its card has no such speed.', `speeds.${speed}`);
  if (type === 'AIRCRAFT' && speed !== 'tactical')
    object('Aircraft go anywhere with a TACTICAL move, and do not dash.', 'type');
}

/** The way that a team goes at one of the speeds on its card. */
export function atSpeed(speed: Speed, mover: Mover, referee: Referee): Way {
  const { unit } = mover;
  const speeds = speedsOf(unit);
  const raised = speed === 'tactical' ? referee.one('speeds', speeds.tactical, { asUnit: unit.keywords }) : undefined;
  const changed = (printed: number, dashing: boolean): number => {
    const bonuses = printed > 0 ? referee.ask('move', { unit: unit.input, dashing }, { asUnit: unit.keywords }) : [];
    return Math.max(0, printed + sum(bonuses, ({ value }) => value));
  };
  const own = changed(raised ?? speeds[speed], speed !== 'tactical');
  const atNight = mover.night ? changed(speeds.terrainDash, true) : Infinity;
  if (own > atNight) referee.cite(night);
  return {
    allowance: Math.min(own, atNight),
    terrain: terrainFor(unit, referee, speed === 'crossCountryDash'),
    others: othersFor(unit, speed !== 'tactical'),
    keepTo: speed === 'roadDash' ? ({ kind }) => kind === 'ROAD' || kind === 'BRIDGE' : undefined,
  };
}

/** A pinned team's duty to come no nearer takes the place of the dash limit in its way, so the start is checked here. */
export function checkRoomToDash({ unit, at, table }: Mover, referee: Referee): void {
  const near = table.others.find(
    (piece) =>
      piece.side === 'ENEMY' && !piece.unseen && piece.type !== 'AIRCRAFT' && gapBetween(at, piece.at) <= DASH_LIMIT,
  );
  const message = `No team dashes within ${referee.length(DASH_LIMIT)} of an enemy in sight.`;
  if (near && unit.input.pinned) referee.object({ code: 'CANNOT_MOVE', message, path: near.path, rule: dash });
}

export function command({ unit }: Mover): TableMove['command'] {
  return { within: commandDistance(unit.input) };
}

export function commandDistance({ teams }: Pick<UnitInput, 'teams'>): number {
  return teams >= 8 ? 8 : 6;
}

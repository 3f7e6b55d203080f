import { along, clearance, directionAt, type Point, type Ring } from '../../../engine/board/plane';
import { listOf } from '../../../engine/core/lists';
import { type Choice, type Marker, rounded } from '../../../engine/play';
import { MINEFIELD_REACH } from '../rules/minefields';
import { leadingTo, ruleOn } from './figures';
import type { Match, Played } from './types';
import { activeBases, parsed } from './units';

const CORNERS = 8;

export const isMinefield = ({ terrain }: Marker): boolean => terrain === 'MINEFIELD';

/** On a real table there is no point to put it on. */
export function layMinefield(match: Match, battery: Played, target: Played, at: Point | undefined): void {
  const corner = (from: Point, index: number): Point =>
    rounded(along(from, directionAt((2 * Math.PI * index) / CORNERS), MINEFIELD_REACH));
  const outline = at && listOf(CORNERS, (index) => corner(at, index));
  const label = `Minefield laid at ${target.name}`;
  const id = `minefield-${battery.index}`;
  match.markers = [
    ...match.markers,
    { id, key: 'minefield', label, player: battery.player, terrain: 'MINEFIELD', outline },
  ];
}

/** One option for each minefield that the unit stands in or, on a real table, might. */
export function clearingOptions(match: Match, unit: Played): Choice[] {
  const standsIn = (outline: Ring | undefined): boolean =>
    !outline || activeBases(unit).some((base) => clearance(outline, base) <= base.radius);
  const laid = match.markers.filter((marker) => isMinefield(marker) && standsIn(marker.outline));
  const { table } = match;
  const given = table?.terrain.filter(({ kind, outline }) => kind === 'MINEFIELD' && standsIn(outline)) ?? [];
  if (laid.length + given.length === 0) return [];
  const asUnit = parsed(match, unit).teams.flatMap(({ kind }) => kind.keywords);
  if (match.referee.peek('clearsMines', undefined, { asUnit }).length === 0) return [];
  const request = { action: 'clearMinefield', input: { unit } };
  return [...laid, ...given].map((field) => ({
    key: 'act',
    name: 'CLEAR_MINEFIELD',
    label: `Clear ${'label' in field && !table ? `the minefield that it stands in (${field.label})` : 'the minefield that it stands in'}`,
    value() {
      if (!ruleOn(match, request)?.details.minefieldCleared) return;
      match.markers = match.markers.filter((marker) => marker !== field);
      match.table = table && { ...table, terrain: table.terrain.filter((piece) => piece !== field) };
    },
    ...leadingTo(match, () => request),
  }));
}

// Setting out a scenario's markers, and keeping its score.
import { type Point, rectangle } from '../../../engine/board/plane';
import { grown, type Region, shared, without } from '../../../engine/board/regions';
import { itemAt } from '../../../engine/core/lists';
import { type Marker, pickPoint, terrainOf, zoneOf } from '../../../engine/play';
import { markerPlacing } from '../conventions';
import type { Match } from './types';

/** How far from its centre a marker reaches, in inches. */
export const MARKER_RADIUS = 0.5;

export function victoryPoints(match: Match, player: string): number {
  return match.notes.number(`points ${match.players.indexOf(player)}`) ?? 0;
}

export function score(match: Match, player: string, points: number, deed: string): void {
  match.notes.add(`points ${match.players.indexOf(player)}`, points);
  match.tell('objective-taken', `${player} ${deed}, for ${points} VP.`, { player });
}

export function markersOf(match: Match, key: string): Marker[] {
  return match.markers.filter((marker) => marker.key === key);
}

/** Changes a marker, or takes it off the table. */
export function changeMarker(match: Match, { id }: Marker, changes?: Partial<Marker>): void {
  match.markers = match.markers.flatMap((marker) =>
    marker.id !== id ? [marker] : changes ? [{ ...marker, ...changes }] : [],
  );
}

export function centreOf({ table }: Match): Point | undefined {
  return table && { x: table.width / 2, y: table.height / 2 };
}

/** The part of some ground that is on the table and can be walked on, less any other shapes. */
export function openGround(match: Match, ground?: Region, apart: Region = []): Region {
  const { work } = match.sitting;
  const { width = 0, height = 0 } = match.table ?? {};
  const table = [rectangle(0, 0, width, height)];
  const impassable = terrainOf(match).flatMap(({ kind, outline }) => (kind === 'IMPASSABLE' ? [outline] : []));
  const closed = [...impassable, ...apart].flatMap((outline) => grown({ outline, grow: 0 }, work));
  return without(ground ? shared(ground, table, work) : table, closed, work);
}

/** Sets out the table's own `objectives`, or else as many as are rolled for, which the players place turn about. */
export function placeMarkers(match: Match, key: string, name: string, rolled: () => number): void {
  const given = match.table?.objectives ?? [];
  const count = given.length > 0 ? given.length : rolled();
  for (let index = 0; index < count; index++) {
    const [player, label] = [itemAt(match.players, index % 2), `${name} ${index + 1}`];
    const text = `${player} places ${label}, outside both deployment zones.`;
    const zones = match.players.map((each) => zoneOf(match, each));
    if (given.length === 0) match.referee.choose(markerPlacing);
    if (!match.measured) match.tell('placed', text, { player });
    const at =
      given[index] ??
      (match.table && pickPoint(match, { player, key: 'objective', text }, () => openGround(match, undefined, zones)));
    match.markers = [...match.markers, { id: `${key}-${index + 1}`, key, label, at: at ?? centreOf(match) }];
  }
}

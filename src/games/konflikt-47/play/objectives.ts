import { boxOf, cornersOf, type Point, rectangle } from '../../../engine/board/plane';
import { type Region, shared, without } from '../../../engine/board/regions';
import { TOUCHING } from '../../../engine/movement/profiles';
import { edgeStrip, type Marker, measure, pickPoint, yesOrNo, zoneOf } from '../../../engine/play';

import { wholeTable } from './places';
import type { Match, Played } from './types';
import { isTransport, isVehicle, parsed } from './units';

export const [OBJECTIVES, HOLDING_RANGE, OBJECTIVE_SPACING, FROM_THE_EDGE] = [3, 3, 24, 6];

/** A base is a marker of this radius, and stands at most so far from the middle line. */
export const [BASE_RADIUS, FROM_THE_MIDDLE] = [1.5, 20];

/** The part of a player's zone that is so far from that player's edge. A shallow zone gives up at most half. */
function zoneBeyond(match: Match, player: string, depth: number): Region {
  const zone = zoneOf(match, player);
  const { bottom, top } = boxOf([zone]);
  const strip = edgeStrip(match, player, Math.max(0.01, Math.min(depth, (top - bottom) / 2)));
  return without(shared([cornersOf(zone)], wholeTable(match), match.sitting.work), [strip], match.sitting.work);
}

function mark(match: Match, marker: Marker, text: string, open: () => Region): Point | undefined {
  const { player = match.players[0] } = marker;
  const at = marker.at ?? (match.table && pickPoint(match, { player, key: 'objective', text }, open));
  if (!match.table) match.tell('placed', text, { player });
  match.markers = [...match.markers, { ...marker, at }];
  return at;
}

/** The table's own objectives, or three that the defender places from left to right, each leaving room for the rest. */
export function placeObjectives(match: Match, player: string): void {
  const given = match.table?.objectives ?? [];
  const { left, right, bottom, top } = boxOf([zoneOf(match, player)]);
  const spacing = Math.min(OBJECTIVE_SPACING, (right - left) / OBJECTIVES);
  let from = left;
  for (let number = 1; number <= (given.length || OBJECTIVES); number++) {
    const { length } = match.referee;
    const text = `${player} places objective ${number} in the deployment zone, ${length(FROM_THE_EDGE)} or more from the table edge and ${length(spacing)} or more from the others.`;
    const band = rectangle(from, bottom, right - (OBJECTIVES - number) * (spacing + 1), top);
    const marker = {
      id: `objective-${number}`,
      key: 'objective',
      label: `Objective ${number}`,
      player,
      at: given[number - 1],
    };
    const at = mark(match, marker, text, () =>
      shared(zoneBeyond(match, player, FROM_THE_EDGE), [band], match.sitting.work),
    );
    from = (at?.x ?? from) + spacing;
  }
}

/** A table's own first two objectives are the players' bases, in their order. */
export function placeBases(match: Match): void {
  match.players.forEach((player, side) => {
    const text = `${player} places a base in the deployment zone, at most ${match.referee.length(FROM_THE_MIDDLE)} from the middle line.`;
    const marker = {
      id: `base-${side + 1}`,
      key: 'objective',
      label: `The base of ${player}`,
      player,
      at: match.table?.objectives[side],
    };
    mark(match, marker, text, () => zoneBeyond(match, player, (match.table?.height ?? 0) / 2 - FROM_THE_MIDDLE));
  });
}

export function objectivesOf(match: Match, player?: string): Marker[] {
  return match.markers.filter((marker) => marker.key === 'objective' && (player ?? marker.player) === marker.player);
}

function claimants(match: Match, player: string, counts: (unit: Played) => boolean): Played[] {
  const mayHold = (unit: Played): boolean =>
    match.referee.peek('cannotHold', undefined, { asUnit: parsed(match, unit).keywords }).length === 0;
  return match.unitsOf(player).filter((unit) => unit.onTable && counts(unit) && mayHold(unit));
}

const OR = new Intl.ListFormat('en-GB', { type: 'disjunction' });

function listed(units: readonly Played[]): string {
  return OR.format(units.map(({ name }) => name));
}

function anyWithin(match: Match, units: readonly Played[], at: Point, reach: number): boolean {
  return units.some((unit) => (measure(match, unit, at) ?? Infinity) <= reach);
}

/** An objective changes hands when only the other side has troops near it, and then stays taken. */
export function takeObjectives(match: Match): void {
  for (const objective of objectivesOf(match)) {
    const { at, label, player: holder = match.players[0] } = objective;
    const player = match.opponentOf(holder);
    const [takers = [], keepers = []] = [player, holder].map((each) =>
      claimants(match, each, (unit) => !isVehicle(unit)),
    );
    const uncontested = keepers.length > 0 ? `, and ${listed(keepers)} would contest it from as near` : '';
    const text = `Does ${player} take ${label}? ${listed(takers)} must be within ${match.referee.length(HOLDING_RANGE)} of it${uncontested}.`;
    const isTaken = at
      ? anyWithin(match, takers, at, HOLDING_RANGE) && !anyWithin(match, keepers, at, HOLDING_RANGE)
      : takers.length > 0 && yesOrNo(match, { player, key: 'holding', text });
    if (!isTaken) continue;
    match.markers = match.markers.map((marker) => (marker === objective ? { ...marker, player } : marker));
    match.tell('objective-taken', `${player} takes ${label}.`, { player });
  }
}

/** A base is destroyed by any enemy that touches it, other than an empty transport. */
export function demolishBases(match: Match): void {
  for (const base of objectivesOf(match)) {
    const { at, label, player: owner = match.players[0] } = base;
    const player = match.opponentOf(owner);
    const raiders = claimants(match, player, (unit) => !isTransport(unit) || match.passengersOf(unit).length > 0);
    const text = `Does ${listed(raiders)} touch the base of ${owner}?`;
    const isTouched = at
      ? anyWithin(match, raiders, at, BASE_RADIUS + TOUCHING)
      : raiders.length > 0 && yesOrNo(match, { player, key: 'holding', text });
    if (!isTouched) continue;
    match.markers = match.markers.filter((marker) => marker !== base);
    match.notes.set('demolishers', [...match.notes.list('demolishers'), player]);
    match.tell('objective-taken', `${label} is destroyed.`, { player });
  }
}

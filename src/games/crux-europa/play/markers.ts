import { type Hex, HEX_SIDES, hexesWithin, sameHex } from '../../../engine/board/hexes';
import { clamp } from '../../../engine/core/lists';
import { capitalised } from '../../../engine/core/names';
import type { GivenHexTerrain } from '../../../engine/movement/hex-board';
import type { Marker } from '../../../engine/play';
import { areaSpellEffects } from '../conventions';
import type { CruxEuropaMarker } from '../inputs/details';
import type { CruxEuropaFortificationInput } from '../inputs/fortification';
import { FULL_STRENGTH } from '../rules/fortifications';
import type { Actor, Match } from './types';

/** Past this no ability may add another, so that the state stays small. */
export const MOST_MARKERS = 100;

type Facts = Readonly<Record<string, string | number | boolean | readonly string[] | undefined>>;

/** How many sides' turns have begun. A marker's `from` and `until` are readings of it. */
export const clockOf = ({ notes }: Match): number => notes.number('clock') ?? 0;

/** The key of one of a marker's notes. */
export const noteKey = ({ id }: Marker, fact: string): string => `${id} ${fact}`;

export function noteOn(match: Match, marker: Marker, facts: Facts): void {
  for (const [fact, value] of Object.entries(facts)) match.notes.set(noteKey(marker, fact), value);
}

/** `kind` is a marker kind of the single rulings, such as AMMO_CACHE. */
export function addMarker(
  match: Match,
  kind: string,
  { player, hexes }: Pick<Marker, 'player' | 'hexes'>,
  facts: Facts = {},
): Marker {
  match.notes.add('markers made');
  const number = match.notes.number('markers made') ?? 0;
  const key = kind.toLowerCase().replaceAll('_', '-');
  const label = `${capitalised(key.replaceAll('-', ' '))} ${number}`;
  const marker = { id: `${key}-${number}`, key, label, player, hexes };
  match.markers = [...match.markers, marker];
  noteOn(match, marker, facts);
  return marker;
}

/** Puts down the marker that a ruling gave. One that lies over an area covers all its hexes. */
export function placeMarker({ match, unit }: Actor, given: CruxEuropaMarker, at?: Hex): void {
  const { kind, radius = 0, startsOnTurn, endsOnTurn } = given;
  const isArea = kind === 'SMOKE' || kind === 'FLARE';
  const [from, until] = [startsOnTurn, endsOnTurn ?? (kind === 'FLARE' ? 1 : undefined)].map((turns) =>
    turns === undefined ? undefined : clockOf(match) + turns,
  );
  const hexes = at && match.board && hexesWithin(match.board, at, isArea ? radius : 0);
  addMarker(match, kind, { player: unit.player, hexes }, { from, until, unit: unit.id });
}

export function removeMarker(match: Match, marker: Marker): void {
  match.markers = match.markers.filter(({ id }) => id !== marker.id);
  match.notes.forget((key) => key.startsWith(noteKey(marker, '')));
}

export function markersOf(match: Match, ...keys: string[]): Marker[] {
  return match.markers.filter(({ key }) => keys.includes(key));
}

export function hasBegun(match: Match, marker: Marker): boolean {
  return (match.notes.number(noteKey(marker, 'from')) ?? 0) <= clockOf(match);
}

export function liesIn({ hexes = [] }: Marker, hex: Hex | undefined): boolean {
  return hex !== undefined && hexes.some((each) => sameHex(each, hex));
}

export function fortificationOf({ notes }: Match, marker: Marker): CruxEuropaFortificationInput {
  const facings = HEX_SIDES.filter((side) => notes.list(noteKey(marker, 'facings')).includes(side));
  return {
    facings: facings.length > 0 ? facings : undefined,
    strength: clamp(Math.round(notes.number(noteKey(marker, 'strength')) ?? FULL_STRENGTH), 0, FULL_STRENGTH),
    struck: notes.flag(noteKey(marker, 'struck')),
  };
}

type TerrainKind = GivenHexTerrain['kind'];

const TERRAIN = new Map<string, TerrainKind>([
  ['smoke', 'SMOKE'],
  ['rubble', 'RUBBLE'],
  ['fortification', 'FORTIFICATION'],
  ['shred-mine', 'SHRED_MINE'],
  ['volcano-mine', 'VOLCANO_MINE'],
]);
const SPELL_TERRAIN = new Map<string, TerrainKind>([
  ['steam-cloud', 'SMOKE'],
  ['raise-wall', 'IMPASSABLE'],
  ['dig-trench', 'COVER'],
]);

/** The terrain that a marker counts as now, to one player's units. */
export function pieceOf(match: Match, marker: Marker, player: string): Omit<GivenHexTerrain, keyof Hex> | undefined {
  const spell = SPELL_TERRAIN.get(marker.key);
  const kind = spell && match.referee.choose(areaSpellEffects) ? spell : TERRAIN.get(marker.key);
  if (!kind || !hasBegun(match, marker)) return undefined;
  return {
    kind,
    side: marker.player === player ? 'FRIEND' : 'ENEMY',
    ...(kind === 'FORTIFICATION' && fortificationOf(match, marker)),
  };
}

/** The board's own terrain with the markers laid over it, in the order in which they were made. */
export function terrainFor(match: Match, player: string): readonly GivenHexTerrain[] {
  const { work } = match.sitting;
  let terrain = [...(match.board?.terrain ?? [])];
  for (const marker of match.markers) {
    const isPath = marker.key === 'make-a-path' && match.referee.choose(areaSpellEffects);
    const cleared = isPath ? ['IMPASSABLE', 'COVER', 'RUBBLE'] : marker.key === 'rubble' ? ['BUILDING'] : [];
    const piece = pieceOf(match, marker, player);
    work.spend(20 + 2 * cleared.length * terrain.length, 'laying out the board');
    if (cleared.length > 0) terrain = terrain.filter((each) => !(cleared.includes(each.kind) && liesIn(marker, each)));
    if (piece) terrain.push(...(marker.hexes ?? []).map((hex) => ({ ...piece, ...hex })));
  }
  work.spend(5 * terrain.length, 'laying out the board');
  return terrain;
}

/** Fortifications wear down and mines go off, so those of the set-up become markers. A FRIEND's are the first player's. */
export function liftTerrain(match: Match): void {
  const { board, players } = match;
  if (!board) return;
  const changing = board.terrain
    .filter(({ kind }) => kind === 'FORTIFICATION' || kind.endsWith('_MINE'))
    .slice(0, MOST_MARKERS);
  for (const { kind, column, row, side, facings, strength } of changing) {
    const player = side && players[side === 'FRIEND' ? 0 : 1];
    addMarker(match, kind, { player, hexes: [{ column, row }] }, { facings, strength });
  }
  match.board = { ...board, terrain: board.terrain.filter((piece) => !changing.includes(piece)) };
}

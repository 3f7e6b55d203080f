// What follows from an action or an amendment, whichever unit it befell.
import { LIMITS } from '../../../engine/core/limits';
import { boxRound } from '../../../engine/play';
import type { GivenTerrain } from '../../../engine/movement/table';
import { endMelees } from './contact';
import { forgetLinesOfFire } from './cover';
import { tendFlags } from './flags';
import { abandon } from './transport';
import type { Match, Played } from './types';
import { parsed } from './units';

const WRECKS = {
  HEAVY_COVER: { words: 'Heavy Cover', piece: { kind: 'OBSTACLE', cover: 'HEAVY', height: 0 } },
  IMPASSABLE: { words: 'Impassable Terrain', piece: { kind: 'IMPASSABLE' } },
} as const;

const SMALLEST_WRECK = 0.5;

/** On a measured table a wreck is a piece like any other: a square inside each base, which a Titan can crush. */
function leaveWreck(match: Match, unit: Played): void {
  const { table } = match;
  const read = parsed(match, unit);
  const remains =
    unit.where === 'TABLE' && !unit.aboard && match.referee.one('remains', read, { asTarget: read.keywords });
  if (!remains) return;
  const { words, piece } = WRECKS[remains];
  const marker = { id: `wreck-${unit.index}`, key: 'wreck', label: `Wreck of ${unit.name}: ${words}` };
  const side = Math.max(Math.SQRT2 * unit.radius, SMALLEST_WRECK);
  const pieces = unit.bases.map((base): GivenTerrain => ({
    ...piece,
    id: marker.id,
    outline: boxRound(base, { x: 1, y: 0 }, side, side),
  }));
  if (table) match.table = { ...table, terrain: [...table.terrain, ...pieces].slice(0, LIMITS.terrain) };
  match.markers = [...match.markers.filter(({ id }) => id !== marker.id), { ...marker, outline: pieces[0]?.outline }];
}

/** The set-up and amendments say where a unit is, and the single rulings read that from the unit itself. */
function noteWhoIsAboard(match: Match): void {
  for (const unit of match.units) {
    const embarked = unit.aboard !== undefined;
    if (unit.inGame && unit.input.embarked !== embarked) match.update(unit, { embarked });
  }
}

export function settle(match: Match): void {
  noteWhoIsAboard(match);
  for (const unit of match.units) {
    const hasJustFallen = unit.destroyed && !unit.notes.flag('fallen');
    unit.notes.set('fallen', unit.destroyed || undefined);
    if (!hasJustFallen) continue;
    leaveWreck(match, unit);
    forgetLinesOfFire(match);
    abandon(match, unit);
  }
  const { table } = match;
  if (table)
    match.markers = match.markers.filter(
      ({ key, id }) => key !== 'wreck' || table.terrain.some((piece) => piece.id === id),
    );
  endMelees(match);
  tendFlags(match);
}

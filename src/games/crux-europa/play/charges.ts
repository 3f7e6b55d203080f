import { itemAt } from '../../../engine/core/lists';
import { holds } from '../../../engine/kit';
import { about, askCount, type Marker, measure, type Request } from '../../../engine/play';
import { chargeCover } from '../conventions';
import type { CruxRule } from '../hooks';
import { demolitionPack } from '../rules/jaeger';
import { shredMines, volcanoMines } from '../rules/mines';
import { caughtIn, explode, strike, type Wielding } from './blasts';
import { isUrban, sighting } from './board';
import { askShelter, type Exposed } from './exposure';
import { gameFigure, WEAPON_FIGURES, weaponFigure } from './figures';
import { hasBegun, markersOf, noteKey, noteOn, pieceOf, removeMarker } from './markers';
import { carryOut, judged } from './rulings';
import type { Match, Played } from './types';
import { read } from './units';

/** The rule behind each marker that goes off. */
const CHARGES = new Map<string, CruxRule>([
  ['shred-mine', shredMines],
  ['volcano-mine', volcanoMines],
  ['demolition-pack', demolitionPack],
]);

const FURTHEST = 120;

export const minesOf = (match: Match): Marker[] => markersOf(match, 'shred-mine', 'volcano-mine');

/** A charge's figures are on the card of the unit that laid it. One that the set-up laid has figures of its own. */
function goOff(match: Match, marker: Marker, victim?: Played): void {
  const rule = CHARGES.get(marker.key);
  const layer = match.find(match.notes.text(noteKey(marker, 'unit')));
  removeMarker(match, marker);
  if (!rule) return;
  const { label, player = match.players[0] } = marker;
  const weapon = layer && read(match, layer).weapons.find(({ keywords }) => holds(keywords, rule));
  const figure = (field: 'rating' | 'damage' | 'radius'): number => {
    const [what, bounds] = WEAPON_FIGURES[field];
    return weapon
      ? weaponFigure(match, layer, weapon, field)
      : gameFigure(match, player, `${field} of ${marker.key}`, `${what} of ${rule.name}`, bounds);
  };
  const radius = victim ? 0 : (weapon?.radius ?? rule.profile?.radius ?? figure('radius'));
  const blast = { player, label, radius, hex: marker.hexes?.[0] };
  const beneath = (unit: Played): Exposed => {
    const isSheltered = match.referee.choose(chargeCover);
    if (match.board)
      return { unit, exposure: { distance: 0, urban: isUrban(match), cover: sighting(match, unit, unit)?.cover } };
    return isSheltered ? askShelter(match, unit, 0) : { unit, exposure: { distance: 0 } };
  };
  const caught = victim ? [beneath(victim)] : caughtIn(match, blast);
  const given = (): Wielding => {
    if (weapon) return { attacker: layer, using: [weapon.name] };
    const charge = {
      count: 1,
      rating: figure('rating'),
      damage: figure('damage'),
      rules: [rule.name],
      radius: victim ? undefined : radius,
    };
    return { attacker: { name: label, members: [{ health: 1 }], weapons: [charge] } };
  };
  if (victim) strike({ match, charge: blast }, given(), caught);
  else explode(match, blast, given, caught);
}

/** The mines that this unit would set off by entering their hexes. */
export function minesAgainst(match: Match, unit: Played): Marker[] {
  const live = minesOf(match).filter((mine) => !match.notes.flag(noteKey(mine, 'triggered')));
  const parsed = live.length > 0 ? read(match, unit) : undefined;
  return live.filter((mine) => {
    const piece = pieceOf(match, mine, unit.player);
    return (
      parsed &&
      piece &&
      match.referee.peek('terrainEffect', { unit: parsed, piece: { ...piece, column: 0, row: 0, path: '' } }).length > 0
    );
  });
}

/** A mine with a blast waits for the end of the round. Any other attacks the unit at once. */
export function trigger(match: Match, mine: Marker, unit: Played): void {
  match.tell('triggered', `${unit.name} sets off ${mine.label}.`, { unit });
  if (CHARGES.get(mine.key)?.profile?.area) noteOn(match, mine, { triggered: true });
  else goOff(match, mine, unit);
}

/** Sets off one of the charges that are due, and says whether there was one. */
export function detonateNext(match: Match, moment: 'START_OF_TURN' | 'END_OF_ROUND'): boolean {
  const [due] =
    moment === 'START_OF_TURN'
      ? markersOf(match, 'demolition-pack').filter((pack) => hasBegun(match, pack))
      : minesOf(match).filter((mine) => match.notes.flag(noteKey(mine, 'triggered')));
  if (due) goOff(match, due);
  return due !== undefined;
}

/** As its turn begins, a unit that can find traps looks for the enemy's mines. */
export function lookForMines(match: Match, unit: Played): void {
  const mines = minesOf(match).filter(
    (mine) => mine.player !== unit.player && !match.notes.flag(noteKey(mine, 'found')),
  );
  const request = (distances: number[]): Request => ({ action: 'detectTraps', input: { unit, distances } });
  if (mines.length === 0 || judged(match, request([])).objections.length > 0) return;
  const distances = mines.map(({ id, hexes: [hex] = [], label }) => {
    if (hex) return measure(match, unit, hex) ?? FURTHEST;
    // The answer is forgotten when the unit moves.
    const key = `distance to ${id}|${unit.index}|`;
    const asked = about(unit, 'trap-distance', `How many hexes is ${label} from ${unit.name}?`);
    const distance = match.known.number(key) ?? askCount(match, asked, 0, FURTHEST);
    match.known.set(key, distance);
    return distance;
  });
  for (const index of carryOut({ match, unit }, request(distances))?.details.detected ?? []) {
    const mine = itemAt(mines, index);
    noteOn(match, mine, { found: true });
    match.tell('found', `${unit.name} finds ${mine.label}.`, { unit });
  }
}

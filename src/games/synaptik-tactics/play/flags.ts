// Capture the Flag. A flag's `player` is its owner, and a unit that carries one has the note `flag`.
import { clearance } from '../../../engine/board/plane';
import { grown } from '../../../engine/board/regions';
import type { Objection } from '../../../engine/kit';
import { askFact, type Choice, type Marker, measure, pickPoint, rounded, standing, zoneOf } from '../../../engine/play';
import { capturedFlag } from '../conventions';
import { centreOf, changeMarker, markersOf, openGround, score } from './markers';
import type { Match, Played } from './types';

export const FLAG = { reach: 3, dropped: 2, points: 5 };

const carrierOf = (match: Match, { id }: Marker): Played | undefined =>
  match.units.find(({ notes }) => notes.text('flag') === id);

/** Each flag stands on the table's own objective that is nearest to its zone, or else where its player puts it. */
export function placeFlags(match: Match): void {
  const given = match.table?.objectives ?? [];
  match.players.forEach((player, side) => {
    const outline = zoneOf(match, player);
    const text = `${player} places their flag in their deployment zone.`;
    const [nearest] = given.length > 1 ? given.toSorted((a, b) => clearance(outline, a) - clearance(outline, b)) : [];
    const zone = (): ReturnType<typeof grown> => openGround(match, grown({ outline, grow: 0 }, match.sitting.work));
    if (!match.measured) match.tell('placed', text, { player });
    const at = match.table && (nearest ?? pickPoint(match, { player, key: 'flag', text }, zone) ?? centreOf(match));
    const flag = { id: `flag-${side + 1}`, key: 'flag', label: `The flag of ${player}`, player, at };
    match.markers = [
      ...match.markers,
      flag,
      { ...flag, id: `${flag.id}-post`, key: 'flag-post', label: `The flag post of ${player}` },
    ];
  });
}

export function flagChoices(match: Match, unit: Played): Choice[] {
  const within = `within ${match.referee.length(FLAG.reach)}`;
  return markersOf(match, 'flag').map((flag) => {
    if (flag.player === unit.player || carrierOf(match, flag)) return undefined;
    const objections = (): Objection[] => {
      if (unit.input.disorder > 0)
        return [{ code: 'CANNOT_ACT', message: 'A unit with Disorder cannot hold the flag.' }];
      const isNear = !flag.at || (measure(match, unit, flag.at) ?? Infinity) <= FLAG.reach;
      return isNear ? [] : [{ code: 'OUT_OF_RANGE', message: `The flag is picked up from ${within}.` }];
    };
    const value = (): void => {
      unit.notes.set('flag', flag.id);
      match.tell('flag-taken', `${unit.name} picks up the enemy's flag.`, { unit });
    };
    const label = `Pick up the enemy's flag${match.measured ? '' : `, if it is ${within}`}`;
    return { key: 'act', name: 'TAKE_FLAG', label, value, objections };
  });
}

function drop(match: Match, flag: Marker, unit: Played): void {
  const text = `${unit.name} drops the flag. Place it within ${match.referee.length(FLAG.dropped)} of the unit.`;
  unit.notes.set('flag', undefined);
  match.tell('flag-dropped', text, { unit });
  const { bases } = standing(match, unit);
  const round = (): ReturnType<typeof grown> =>
    openGround(
      match,
      bases.flatMap((base) => grown({ outline: [base], grow: FLAG.dropped }, match.sitting.work)),
    );
  const at = match.table && pickPoint(match, { player: unit.player, key: 'flag', text }, round);
  if (at) changeMarker(match, flag, { at });
}

/** A flag goes where its carrier goes, until that is destroyed or disordered. */
export function tendFlags(match: Match): void {
  for (const flag of markersOf(match, 'flag')) {
    const unit = carrierOf(match, flag);
    const [base] = unit ? standing(match, unit).bases : [];
    if (base) changeMarker(match, flag, { at: rounded(base) });
    if (unit && (!unit.inGame || unit.input.disorder > 0)) drop(match, flag, unit);
  }
}

function isHome(match: Match, unit: Played): boolean {
  const zone = zoneOf(match, unit.player);
  if (match.measured) return standing(match, unit).bases.some((base) => clearance(zone, base) <= 0);
  const text = `Is ${unit.name} in its own deployment zone?`;
  return (
    askFact(match, {
      player: unit.player,
      key: 'flag-home',
      text,
      about: [unit],
      answers: { NO: 'No', YES: 'Yes' },
    }) === 'YES'
  );
}

/** As a unit's activation ends: a flag that it has brought home scores, even in the hands of its passengers. */
export function bringFlagsHome(match: Match, active: Played): void {
  for (const flag of markersOf(match, 'flag')) {
    const unit = carrierOf(match, flag);
    if (!unit || ![unit, standing(match, unit)].includes(active) || !isHome(match, unit)) continue;
    unit.notes.set('flag', undefined);
    score(match, unit.player, FLAG.points, "brings the enemy's flag home");
    const returns = match.referee.choose(capturedFlag);
    const post = markersOf(match, 'flag-post').find(({ player }) => player === flag.player);
    changeMarker(match, flag, returns ? { at: post?.at } : undefined);
    match.tell('placed', returns ? 'The flag goes back to where it began.' : 'The flag is taken off the table.');
  }
}

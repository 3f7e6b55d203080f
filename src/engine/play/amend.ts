import { badInput, needed } from '../core/refusal';
import { checked } from '../inputs/validate';
import { SavedAmendment } from './inputs/saved';
import { forgetPlaceOf } from './knowledge';
import type { Match, Types, UnitOf } from './match';
import { lift } from './move';
import { checkPlace } from './snapshot';

function amendUnit<T extends Types>(match: Match<T>, unit: UnitOf<T>, amendment: SavedAmendment): void {
  const { at, hex, aboard, whereabouts } = amendment;
  if (
    [at, hex, aboard, whereabouts === 'TABLE' ? undefined : whereabouts].filter((place) => place !== undefined).length >
    1
  ) {
    throw badInput('unitId', 'can be put in one place: give one of `at`, `hex`, `aboard` and `whereabouts`');
  }
  if (aboard !== undefined) lift(match, unit, match.unit(aboard, 'aboard'));
  else if (whereabouts === 'RESERVE' || whereabouts === 'GONE') lift(match, unit, whereabouts);
  else if (at ?? hex ?? whereabouts) Object.assign(unit, { where: 'TABLE', aboard: undefined, hex: hex ?? unit.hex });
  if (at) unit.bases = [{ x: at.x, y: at.y, radius: unit.radius, heading: at.heading ?? unit.bases[0]?.heading }];
  if (aboard !== undefined && match.passengersOf(unit).length > 0)
    throw badInput('aboard', 'is not for a unit that has passengers');
  checkPlace(match, unit, '');
  // This also stands the unit's other bases round the first.
  match.replace(unit, { id: unit.input.id, name: unit.input.name, ...(amendment.unit ?? unit.input) });
  match.terms.unitRules.read(unit.input, `unit.${match.terms.game.field}`, match.newReferee());
  checkPlace(match, unit, '');
  // An amendment is also how the players take back a distance or cover that they gave wrongly.
  forgetPlaceOf(match, unit);
}

/** The players' own say. No rule is asked; only what could not be so is refused. */
export function amend<T extends Types>(match: Match<T>, given: unknown): void {
  const amendment = checked(SavedAmendment, given, match.sitting.work);
  const { reason, unitId, player, points, ...changes } = amendment;
  if (Object.keys(changes).length > 0) needed(unitId, 'unitId', 'the id of the unit to change');
  const unit = unitId === undefined ? undefined : match.unit(unitId, 'unitId');
  match.tell('amended', `The players amend ${unit?.name ?? 'the game'}: ${reason}`, {
    unit,
    player: player ?? unit?.player,
  });
  if (unit) amendUnit(match, unit, amendment);
  if (points === undefined) return;
  const side = match.players.findIndex((id) => id === player);
  if (side < 0) throw badInput('player', `must say whose score changes: give ${match.players.join(' or ')}`);
  match.notes.add(`amended points ${side}`, points);
}

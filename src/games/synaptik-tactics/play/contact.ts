// Which units are in melee with each other.
import type { Objection } from '../../../engine/kit';
import { knownDistance, rememberDistance } from '../../../engine/play';
import { leavingMelee } from '../conventions';
import { INCH } from '../movement/spacing';
import type { Match, Played } from './types';

/** The furthest apart that the nearest centres of two units in melee can be, however the inch is measured. */
export function widestMelee(a: Played, b: Played): number {
  return a.radius + b.radius + INCH + 0.1;
}

/** The enemies that a unit is in melee with. The distance is checked too, since an amendment may have parted them. */
export function foesOf(match: Match, unit: Played): Played[] {
  const isFighting = (foe: Played): boolean =>
    unit.onTable && foe.onTable && (knownDistance(match, unit, foe) ?? Infinity) <= widestMelee(unit, foe);
  return unit.notes
    .list('melee')
    .flatMap((id) => match.find(id) ?? [])
    .filter(isFighting);
}

function setFoes(unit: Played, foes: readonly Played[]): void {
  unit.notes.set('melee', foes.length > 0 ? [...new Set(foes.map(({ id }) => id))] : undefined);
}

export function engage(match: Match, unit: Played, foe: Played): void {
  rememberDistance(match, unit, foe, INCH);
  setFoes(unit, [...foesOf(match, unit), foe]);
  setFoes(foe, [...foesOf(match, foe), unit]);
}

/** Forgets the melees that have ended, among them every one of the unit that has just moved. */
export function endMelees(match: Match, moved?: Played): void {
  for (const unit of match.units)
    setFoes(unit, unit === moved ? [] : foesOf(match, unit).filter((foe) => foe !== moved));
}

/** Why being in melee keeps a unit from moving, shooting or being shot at, where the players have agreed that it does. */
export function whileInMelee(match: Match, unit: Played): Objection[] {
  const isLocked = foesOf(match, unit).length > 0 && !match.referee.choose(leavingMelee);
  return isLocked ? [{ code: 'CANNOT_ACT', message: `${unit.name} is locked in melee.` }] : [];
}

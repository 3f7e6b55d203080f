import { counted } from '../../../engine/core/lists';
import { isFull, loaded, stockOf } from '../ammunition';
import type { Crew } from '../crew';
import type { Referee } from '../hooks';
import type { Squad } from '../squad';
import { citeProfile, type Weapon } from '../weapons';
import { barred, type Done } from './action';

/** Loads each copy that has room, a reload left, and a member to do it. */
export function load(squad: Squad, weapon: Weapon, crew: Crew, cost: number, referee: Referee): Done | null {
  const { name, path } = weapon;
  citeProfile(weapon, referee);
  if (weapon.magazine === undefined)
    return barred(referee, 'CANNOT_ACT', `The ammunition of ${name} is not counted, so it is never loaded.`, path);
  const low = weapon.copies.filter((copy) => !isFull(squad.unit, weapon, copy));
  if (low.length === 0) return barred(referee, 'CANNOT_ACT', `${name} needs no loading.`, path);
  const stocked = low.filter((copy) => stockOf(squad.unit, weapon, copy).reloads > 0);
  if (stocked.length === 0) return barred(referee, 'OUT_OF_AMMUNITION', `${name} has no reloads left.`, path);
  const hands = crew.hands(weapon, stocked, cost);
  if (hands.length === 0)
    return barred(referee, 'CANNOT_ACT', `Nobody who has ${name} is standing with an action to load it.`, path);
  const unit = hands.reduce((each, { copy }) => loaded({ ...squad, unit: each }, weapon, copy), squad.unit);
  return {
    unit: crew.paid(unit),
    summary: `${name} is loaded${weapon.copies.length > 1 ? ` by ${counted(hands.length, 'member')}` : ''}.`,
  };
}

import { badInput } from '../../engine/core/refusal';
import type { ObjectionCode } from '../../engine/kit';
import type { Referee } from './hooks';
import type { Team, Template, Unit, Weapon } from './types';

export function carrying(teams: readonly Team[], weapon: Weapon): Team[] {
  return teams.filter(({ kind }) => kind.weapons.includes(weapon));
}

/** A weapon, and how many teams fire it. */
export interface Firing {
  readonly weapon: Weapon;
  readonly teams: number;
}

export function cannotFire(weapon: Weapon, why: string, referee: Referee, code: ObjectionCode = 'CANNOT_FIRE'): void {
  referee.object({ code, message: `${weapon.name} ${why}.`, path: weapon.path });
}

export function checkRange(weapon: Weapon, distance: number, referee: Referee): void {
  const { range, minimumRange = 0 } = weapon;
  if (distance > range) cannotFire(weapon, `reaches only ${referee.length(range)}`, referee, 'OUT_OF_RANGE');
  if (distance < minimumRange)
    cannotFire(weapon, `needs a range of at least ${referee.length(minimumRange)}`, referee, 'OUT_OF_RANGE');
}

export function firing(weapon: Weapon, unit: Unit, teams: readonly Team[], referee: Referee): Firing {
  const most = carrying(unit.teams, weapon).length;
  if (weapon.count > most)
    throw badInput(`${weapon.path}.count`, `is the number of teams that have the weapon: give ${most} at most`);
  const { length } = carrying(teams, weapon);
  if (length === 0) cannotFire(weapon, 'has no team to fire it', referee);
  return { weapon, teams: length };
}

export function templateOf(weapon: Weapon, referee: Referee): Template | undefined {
  return referee.one('template', undefined, { asWeapon: weapon.keywords });
}

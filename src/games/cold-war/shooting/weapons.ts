import { groupBy, sum } from '../../../engine/core/lists';
import { badInput } from '../../../engine/core/refusal';
import { type ObjectionCode, weaponsInUse } from '../../../engine/kit';
import type { Referee, Team, Weapon } from '../hooks';
import { carrying, type Unit } from '../unit';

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

/**
 * The weapons that pass `weigh`. One that does not is an objection if `using` names it, and otherwise only a warning.
 * A card's bombardment and direct-fire lines may share a name: naming it means whichever can fire.
 */
export function ableToFire<T extends Firing>(
  unit: Unit,
  using: readonly string[] | undefined,
  weigh: (weapon: Weapon) => T,
  referee: Referee,
  path = 'using',
): T[] {
  const weighed = weaponsInUse(unit.weapons, using, path)
    .filter(({ count }) => using !== undefined || count > 0)
    .map((weapon) => referee.dryRun(() => weigh(weapon)));
  const able = weighed.filter(({ objections }) => objections.length === 0).map(({ value }) => value);
  for (const { value, objections } of weighed) {
    const stands = able.length === 0 || (using && !able.some(({ weapon }) => weapon.name === value.weapon.name));
    for (const objection of objections) {
      if (stands) referee.object(objection);
      else referee.warn(`${value.weapon.path} is left out. ${objection.message}`);
    }
  }
  if (able.length === 0)
    referee.object({ code: 'NO_WEAPON', message: 'No weapon can fire.', path: `${unit.path}.weapons` });
  return able;
}

const MACHINE_GUN = /(?:\b|\d)[hlm]?mgs?\b|machine[- ]?gun|\bco-?ax/i;

/** A vehicle or aircraft fires all its machine-guns or one other weapon. Any other team fires one weapon. */
export function mayFireTogether(
  chosen: readonly Firing[],
  unit: Unit,
  teams: readonly Team[],
  referee: Referee,
): boolean {
  const mounted = unit.card.type !== 'INFANTRY' && unit.card.type !== 'GUN';
  const isMachineGun = ({ weapon }: Firing): boolean =>
    mounted &&
    (MACHINE_GUN.test(weapon.name) || referee.one('machineGun', undefined, { asWeapon: weapon.keywords }) === true);
  const fit = (some: readonly Firing[]): boolean => {
    const crews = some.some(({ weapon }) => weapon.team === undefined)
      ? teams
      : teams.filter(({ kind }) => some.some(({ weapon }) => kind.weapons.includes(weapon)));
    if (sum(some, (each) => each.teams) <= crews.length) return true;
    const guns = some.filter(isMachineGun);
    const others = sum(some, (each) => (guns.includes(each) ? 0 : each.teams));
    return others + Math.max(0, ...guns.map((each) => each.teams)) <= crews.length;
  };
  const typeOf = ({ weapon }: Firing): unknown => weapon.team !== undefined && carrying(teams, weapon)[0]?.kind.type;
  const byType = [...groupBy(chosen, typeOf).values()];
  if (byType.length === 1) return fit(chosen);
  // Teams of different types never share a machine-gun, so each type is fitted with the whole unit's weapons in turn.
  const shared = chosen.filter((each) => !typeOf(each));
  const typed = byType.filter(([each]) => typeOf(each));
  return typed.every(fit) && (shared.length === 0 || typed.every((some) => fit([...shared, ...some])));
}

/** Refuses, or objects, where the teams would have to fire more than they may. */
export function checkTogether(
  chosen: readonly Firing[],
  unit: Unit,
  teams: readonly Team[],
  named: boolean,
  referee: Referee,
  path = 'using',
): void {
  if (mayFireTogether(chosen, unit, teams, referee)) return;
  const rule = 'A team fires one weapon, or all its machine-guns if it is a vehicle or aircraft';
  const names = chosen.map(({ weapon }) => weapon.name).join(', ');
  if (!named) throw badInput(path, `the player must choose among ${names}. ${rule}`);
  referee.object({ code: 'CANNOT_FIRE', message: `${rule}, so these cannot all fire: ${names}.`, path });
}

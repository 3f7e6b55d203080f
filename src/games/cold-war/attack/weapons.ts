import { groupBy, sum } from '../../../engine/core/lists';
import { mustChoose } from '../../../engine/core/refusal';
import { chooseWeapons, weaponsInUse } from '../../../engine/kit';
import type { Referee } from '../hooks';
import type { Team, Unit, Weapon } from '../types';
import { teamsAbleTo } from '../unit';
import { carrying, type Firing, isNamedMachineGun, yetToFire } from '../weapons';

/**
 * The weapons that pass `check`. One that does not is an objection if `using` names it, and otherwise only a warning.
 * A card's bombardment and direct-fire lines may share a name: naming it means whichever can fire.
 */
export function ableToFire<T extends Firing>(
  unit: Unit,
  using: readonly string[] | undefined,
  check: (weapon: Weapon) => T,
  referee: Referee,
  path = 'using',
): T[] {
  return chooseWeapons(referee, {
    weapons: weaponsInUse(unit.weapons, using, path).filter(({ count }) => using !== undefined || count > 0),
    check,
    insists: ({ name }, able) => using !== undefined && !able.some(({ weapon }) => weapon.name === name),
    leftOut: (weapon, { message }) => `${weapon.path} is left out. ${message}`,
    none: { message: 'No weapon can fire.', path: `${unit.path}.weapons` },
  });
}

export function isMachineGun(weapon: Weapon, referee: Referee): boolean {
  return isNamedMachineGun(weapon) || referee.one('fireMode', 'WITH_MGS', { asWeapon: weapon.keywords }) === true;
}

/** A vehicle or aircraft fires all its machine-guns or one other weapon. Any other team fires one weapon. */
export function mayFireTogether(
  chosen: readonly Firing[],
  unit: Unit,
  teams: readonly Team[],
  referee: Referee,
): boolean {
  const mounted = unit.input.type !== 'INFANTRY' && unit.input.type !== 'GUN';
  const marked = ({ weapon }: Firing): boolean =>
    referee.one('fireMode', 'WITH_MGS', { asWeapon: weapon.keywords }) === true;

  const fit = (some: readonly Firing[]): boolean => {
    const crews = some.some(({ weapon }) => weapon.team === undefined)
      ? teams
      : teams.filter(({ kind }) => some.some(({ weapon }) => kind.weapons.includes(weapon)));
    if (sum(some, (each) => each.teams) <= crews.length) return true;
    const guns = some.filter(({ weapon }) => mounted && isMachineGun(weapon, referee));
    const others = sum(some, (each) => (guns.includes(each) ? 0 : each.teams));
    const fits = others + Math.max(0, ...guns.map((each) => each.teams)) <= crews.length;
    for (const { weapon } of fits ? guns.filter((each) => !marked(each)) : [])
      referee.warn(`${weapon.name} is taken for a machine-gun by its name. The keyword MG says so outright.`);
    return fits;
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
  const choices = chosen.map(({ weapon }) => weapon.name);
  const names = choices.join(', ');
  if (!named) throw mustChoose(path, `the player must choose among ${names}. ${rule}`, choices);
  referee.object({ code: 'CANNOT_FIRE', message: `${rule}, so these cannot all fire: ${names}.`, path });
}

export function teamsToShoot(unit: Unit, target: Unit, referee: Referee): Team[] {
  const activity = target.input.type === 'AIRCRAFT' ? 'SHOOT_UP' : 'SHOOT';
  return yetToFire(teamsAbleTo(unit, [activity], 'CANNOT_ATTACK', referee), unit, referee);
}

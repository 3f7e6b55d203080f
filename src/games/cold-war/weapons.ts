import { itemAt, sum } from '../../engine/core/lists';
import { squeezed } from '../../engine/core/names';
import { badInput } from '../../engine/core/refusal';
import type { Keywords, ObjectionCode } from '../../engine/kit';
import type { Referee } from './hooks';
import type { Team, Template, Unit, UnitInput, Weapon } from './types';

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

type Keyworded = Pick<Weapon, 'keywords'>;

/** Whose rules bear on a weapon's shot or hit. The weapon has its teams' keywords, so it stands for the attacker too. */
export function strikers(
  { keywords }: Keyworded,
  target: Keyworded,
): Record<'asAttacker' | 'asWeapon' | 'asTarget', Keywords> {
  return { asAttacker: keywords, asWeapon: keywords, asTarget: target.keywords };
}

export function templateOf(weapon: Weapon, referee: Referee): Template | undefined {
  return referee.one('template', undefined, { asWeapon: weapon.keywords });
}

const MACHINE_GUN = /(?:\b|\d)[hlm]?mgs?\b|machine[- ]?gun|\bco-?ax/i;

export const isNamedMachineGun = ({ name }: Weapon): boolean => MACHINE_GUN.test(name);

/** The weapons that the unit has fired this turn, each with the number of teams that fired it. */
export function weaponsFired({ input, weapons }: Unit): Firing[] {
  return input.fired.flatMap(({ weapon: name, teams }) =>
    weapons.filter((weapon) => squeezed(weapon.name) === squeezed(name)).map((weapon) => ({ weapon, teams })),
  );
}

export function hidesWhileFiring(weapons: readonly Weapon[], referee: Referee): boolean {
  return (
    weapons.length > 0 &&
    weapons.every((weapon) => referee.one('hidesWhileFiring', weapon, { asWeapon: weapon.keywords }))
  );
}

type Fired = UnitInput['fired'];

function armedWith(name: string, teams: readonly Team[]): Team[] {
  return teams.filter(({ kind }) => kind.weapons.some((weapon) => squeezed(weapon.name) === squeezed(name)));
}

/** The teams that each entry of `fired` stands for: the first that have its weapon, with bailed-out tanks last. */
function teamsThatFired({ input, teams }: Unit): Team[][] {
  let left = teams.toSorted((a, b) => Number(a.bailed) - Number(b.bailed));
  return input.fired.map(({ weapon, teams: count }) => {
    const these = armedWith(weapon, left).slice(0, count);
    left = left.filter((team) => !these.includes(team));
    return these;
  });
}

/** Those of the teams that have not fired this turn. Objects if all have. */
export function yetToFire(teams: readonly Team[], unit: Unit, referee: Referee): Team[] {
  const spent = teamsThatFired(unit).flat();
  const fresh = teams.filter((team) => !spent.includes(team));
  const message = 'Every team that could fire has done so this turn.';
  if (teams.length > 0 && fresh.length === 0)
    referee.object({ code: 'ALREADY_USED', message, path: `${unit.path}.fired` });
  return fresh;
}

/** What the unit remembers once these teams have fired these weapons. */
export function firedNow(unit: Unit, weapons: readonly Weapon[], teams: readonly Team[], bombardment = false): Fired {
  let left = teams;
  const added = weapons.map((weapon) => {
    const these = carrying(left, weapon);
    left = left.filter((team) => !these.includes(team));
    return { weapon: weapon.name, teams: these.length, bombardment };
  });
  return [...firedBy(unit.teams, unit), ...added.filter((entry) => entry.teams > 0)];
}

/** What the unit remembers of its fire once only these teams are left. */
export function firedBy(left: readonly Team[], unit: Unit): Fired {
  const names = new Set(left.map(({ name }) => name));
  return teamsThatFired(unit)
    .map((these, index) => ({
      ...itemAt(unit.input.fired, index),
      teams: sum(these, ({ name }) => Number(names.has(name))),
    }))
    .filter(({ teams }) => teams > 0);
}

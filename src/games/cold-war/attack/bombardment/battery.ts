import { groupBy, itemAt, sum } from '../../../../engine/core/lists';
import { mustChoose } from '../../../../engine/core/refusal';
import type { Referee } from '../../hooks';
import type { Team, Template, Unit, UnitInput, Weapon } from '../../types';
import { teamsAbleTo } from '../../unit';
import { cannotFire, checkRange, firedNow, type Firing, firing, templateOf, yetToFire } from '../../weapons';
import { ableToFire } from '../weapons';

export interface Battery extends Firing {
  readonly template: Template;
  /** The unit once it has fired. */
  readonly after: (bombardment: boolean) => UnitInput;
}

export interface AimingPoint {
  readonly using?: readonly string[];
  readonly distance?: number;
  readonly outOfArc?: boolean;
}

/** Objects if the weapon cannot bombard this aiming point. */
export function aimBattery(
  weapon: Weapon,
  unit: Unit,
  teams: readonly Team[],
  { distance, outOfArc }: AimingPoint,
  referee: Referee,
): Firing & { readonly template?: Template } {
  const holders = { asWeapon: weapon.keywords };
  const template = templateOf(weapon, referee);
  if (!template) {
    cannotFire(weapon, 'is neither Artillery nor Salvo', referee);
    return { weapon, teams: 0 };
  }
  if (distance !== undefined) checkRange(weapon, distance, referee);
  referee.forbid(referee.ask('cannotFire', { outOfArc }, holders), 'CANNOT_FIRE', weapon.path);
  return { ...firing(weapon, unit, teams, referee), template };
}

export function checkOnTheGround({ input, path }: Unit, referee: Referee): void {
  if (input.type === 'AIRCRAFT')
    referee.object({ code: 'CANNOT_TARGET', message: 'A bombardment cannot hit aircraft.', path });
}

/** The like weapons that bombard together. `also` may object to a weapon on further grounds. */
export function batteryOf(
  unit: Unit,
  point: AimingPoint,
  referee: Referee,
  also?: (weapon: Weapon) => void,
): Battery | undefined {
  const teams = teamsToBombard(unit, referee);
  if (teams.length === 0) return undefined;
  const check = (weapon: Weapon): ReturnType<typeof aimBattery> => {
    const laid = aimBattery(weapon, unit, teams, point, referee);
    if (laid.template) also?.(weapon);
    return laid;
  };
  const able = ableToFire(unit, point.using, check, referee);
  if (!referee.legal) return undefined;
  const profiles = groupBy(able, ({ weapon }) =>
    [weapon.antiTank, weapon.firepower, ...weapon.keywords.map(({ rule }) => rule.id).sort()].join(),
  );
  const guns = sum(able, (each) => each.teams);
  const names = able.map(({ weapon }) => weapon.name);
  if (profiles.size > 1 || guns > teams.length)
    throw mustChoose(
      'using',
      `a bombardment is fired with one kind of weapon: choose among ${names.join(', ')}`,
      names,
    );
  const { weapon, template } = itemAt(able, 0);
  const weapons = able.map((each) => each.weapon);
  const shot = { ...unit.input, shot: true, shotHalted: true, goneToGround: false };
  const after = (bombardment: boolean): UnitInput => ({ ...shot, fired: firedNow(unit, weapons, teams, bombardment) });
  const each = referee.one('attackMultiplier', undefined, { asWeapon: weapon.keywords }) ?? 1;
  const least = referee.one('leastWeapons', undefined, { asWeapon: weapon.keywords }) ?? 0;
  return template && { weapon, template, teams: Math.max(least, each * guns), after };
}

export function teamsToBombard(unit: Unit, referee: Referee): Team[] {
  return yetToFire(teamsAbleTo(unit, ['BOMBARD'], 'CANNOT_ATTACK', referee), unit, referee);
}

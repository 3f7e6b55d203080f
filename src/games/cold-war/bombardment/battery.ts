import { groupBy, itemAt, sum } from '../../../engine/core/lists';
import { badInput } from '../../../engine/core/refusal';
import { teamsAbleTo } from '../able';
import type { Referee, Team, Template, Weapon } from '../hooks';
import { ableToFire, cannotFire, checkRange, type Firing, firing } from '../shooting/weapons';
import type { Unit } from '../unit';

export interface Battery extends Firing {
  readonly template: Template;
}

export interface Mission {
  readonly using?: readonly string[];
  readonly distance?: number;
  readonly outOfArc?: boolean;
}

/** Objects if the weapon cannot bombard this aiming point. */
export function lay(
  weapon: Weapon,
  unit: Unit,
  teams: readonly Team[],
  { distance, outOfArc }: Mission,
  referee: Referee,
): Firing & { readonly template?: Template } {
  const holders = { asWeapon: weapon.keywords };
  const template = referee.one('template', undefined, holders);
  if (!template) {
    cannotFire(weapon, 'is neither Artillery nor Salvo', referee);
    return { weapon, teams: 0 };
  }
  if (distance !== undefined) checkRange(weapon, distance, referee);
  referee.forbid(referee.ask('cannotFire', { outOfArc }, holders), 'CANNOT_FIRE', weapon.path);
  return { ...firing(weapon, unit, teams, referee), template };
}

export function checkOnTheGround({ card, path }: Unit, referee: Referee): void {
  if (card.type === 'AIRCRAFT')
    referee.object({ code: 'CANNOT_TARGET', message: 'A bombardment cannot hit aircraft.', path });
}

/** The like weapons that bombard together. `also` may object to a weapon on further grounds. */
export function batteryOf(
  unit: Unit,
  mission: Mission,
  referee: Referee,
  also?: (weapon: Weapon) => void,
): Battery | undefined {
  const teams = teamsAbleTo(unit, ['BOMBARD'], 'CANNOT_ATTACK', referee);
  if (teams.length === 0) return undefined;
  const weigh = (weapon: Weapon): ReturnType<typeof lay> => {
    const laid = lay(weapon, unit, teams, mission, referee);
    if (laid.template) also?.(weapon);
    return laid;
  };
  const able = ableToFire(unit, mission.using, weigh, referee);
  if (!referee.legal) return undefined;
  const profiles = groupBy(able, ({ weapon }) =>
    [weapon.antiTank, weapon.firepower, ...weapon.keywords.map(({ rule }) => rule.id).sort()].join(),
  );
  const guns = sum(able, (each) => each.teams);
  if (profiles.size > 1 || guns > teams.length)
    throw badInput(
      'using',
      `a bombardment is fired with one kind of weapon: choose among ${able.map(({ weapon }) => weapon.name).join(', ')}`,
    );
  const { weapon, template } = itemAt(able, 0);
  return template && { weapon, template, teams: guns };
}

// Which of a unit's weapons fire, and the request that makes of them.
import { itemAt } from '../../../engine/core/lists';
import type { Objection } from '../../../engine/kit';
import { objectionsOf, objectionsOfRefusal } from '../../../engine/play';
import { takeAim } from '../attack/shooting';
import { rangeAgainst } from '../attack/to-hit';
import { checkTogether, isMachineGun, teamsToShoot } from '../attack/weapons';
import type { Team, UnitInput, Weapon } from '../types';
import { isOpeningFire } from './state';
import type { Attack, Match, Played } from './types';
import { parsed } from './units';

/** One unit's direct fire at another. */
export interface Firing {
  readonly unit: Played;
  readonly target: Played;
  readonly firingSmoke?: boolean;
  /** The most teams that fire, where not all do. */
  readonly most?: number;
  /** The weapons that fire, by name. Left out, all that can. */
  readonly using?: readonly string[];
  /** The teams have moved Out of Command. */
  readonly strayed?: boolean;
}

/** One way for a unit to fire. */
export interface Volley extends Pick<Firing, 'using'> {
  readonly label: string;
}

export function directWeapons(match: Match, { unit, using }: Pick<Firing, 'unit' | 'using'>): Weapon[] {
  return parsed(match, unit).weapons.filter(
    ({ name, count, haltedRof = 0, movingRof = 0 }) =>
      count > 0 && haltedRof + movingRof > 0 && (using?.includes(name) ?? true),
  );
}

export function namesOf(weapons: readonly Weapon[]): string[] {
  return [...new Set(weapons.map(({ name }) => name))];
}

/** Everything at once, then the machine-guns together, then each weapon alone. */
export function volleysOf(match: Match, unit: Played): Volley[] {
  const weapons = directWeapons(match, { unit });
  const referee = match.newReferee();
  const [names, guns] = [namesOf(weapons), namesOf(weapons.filter((weapon) => isMachineGun(weapon, referee)))];
  return [
    { label: 'All weapons' },
    ...(guns.length > 1 && guns.length < names.length ? [{ label: 'Machine-guns', using: guns }] : []),
    ...(names.length > 1 ? names.map((name) => ({ label: name, using: [name] })) : []),
  ];
}

/** How far the longest of these weapons reaches at this target. */
export function reachOf(match: Match, { unit, target }: Firing, weapons: readonly Weapon[]): number {
  const [own, theirs, referee] = [parsed(match, unit), parsed(match, target), match.newReferee()];
  return Math.max(0, ...weapons.map((weapon) => rangeAgainst(weapon, own, theirs, referee)));
}

/** The teams that are yet to fire, and carry one of the weapons. */
export function readyTeams(match: Match, firing: Firing): Team[] {
  const weapons = directWeapons(match, firing);
  const ready = teamsToShoot(parsed(match, firing.unit), parsed(match, firing.target), match.newReferee());
  return ready.filter(({ kind }) => kind.weapons.some((weapon) => weapons.includes(weapon)));
}

/** What a shot supposes of the unit that fires it. */
function supposed(match: Match, { unit, strayed }: Firing): Partial<UnitInput> {
  return { ...(isOpeningFire(match, unit) && { moved: true }), ...(strayed && { outOfCommand: true }) };
}

function firersOf(match: Match, firing: Firing): { using?: readonly string[]; teamsFiring?: number } {
  const { most = Infinity, using } = firing;
  const ready = most < Infinity ? readyTeams(match, firing) : [];
  if (ready.length <= most) return { using };
  // The first teams fire, and a weapon that none of them has must not be named.
  const carried = namesOf(ready.slice(0, most).flatMap(({ kind }) => kind.weapons));
  return { teamsFiring: most, using: using?.filter((name) => carried.includes(name)) };
}

export function shotOf(match: Match, firing: Firing, view: Attack): Attack {
  const { unit, target, firingSmoke } = firing;
  const attacker = unit.with(supposed(match, firing));
  return { attacker, target, night: match.notes.flag('night'), firingSmoke, ...firersOf(match, firing), ...view };
}

/**
 * What the ruling on this shot would object to. It runs only that ruling's own aiming, since a prompt weighs every weapon
 * against every enemy. Until the players give the distance, the shot is judged at a range that suits its weapons.
 */
export function objectionsToShot(match: Match, firing: Firing, view: Attack): readonly Objection[] {
  const { unit, target, firingSmoke } = firing;
  const own = parsed(match, unit);
  const attacker = { ...own, input: { ...own.input, ...supposed(match, firing) } };
  const distance =
    view.distance ?? Math.max(0, ...directWeapons(match, firing).map(({ minimumRange = 0 }) => minimumRange));
  const seen = { ...view, distance, firingSmoke, night: match.notes.flag('night') };
  try {
    return objectionsOf(match, (referee) => {
      referee.turnTo('SHOOTING');
      const fire = { attacker, target: parsed(match, target), view: seen };
      const { teams, aimed } = takeAim(fire, firersOf(match, firing), referee);
      if (referee.legal) checkTogether(aimed, attacker, teams, true, referee);
    });
  } catch (error) {
    return objectionsOfRefusal(error);
  }
}

export function mayShoot(match: Match, firing: Firing, view: Attack): boolean {
  return objectionsToShot(match, firing, view).length === 0;
}

/** Those of the weapons that could make this shot. */
export function weaponsBearing(match: Match, firing: Firing, view: Attack): string[] {
  return namesOf(directWeapons(match, firing)).filter((name) => mayShoot(match, { ...firing, using: [name] }, view));
}

/** The fire with the first volley that the rules allow, or else with every weapon, whose objections say most. */
export function bestVolley(match: Match, firing: Firing, view: Attack): Firing {
  const volleys = volleysOf(match, firing.unit).map(({ using }) => ({ ...firing, using }));
  return (
    (volleys.length > 1 ? volleys.find((volley) => mayShoot(match, volley, view)) : undefined) ?? itemAt(volleys, 0)
  );
}

// Which of a unit's weapons fire, and the request that makes of them.
import { itemAt } from '../../../engine/core/lists';
import { rangeAgainst } from '../attack/to-hit';
import { isMachineGun, teamsToShoot } from '../attack/weapons';
import type { Team, Weapon } from '../types';
import { judged } from './figures';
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

export function shotOf(match: Match, firing: Firing, view: Attack): Attack {
  const { unit, target, firingSmoke, most = Infinity, using } = firing;
  const attacker = isOpeningFire(match, unit) ? unit.with({ moved: true }) : unit;
  const shot = { attacker, target, night: match.notes.flag('night'), firingSmoke, using, ...view };
  const ready = most < Infinity ? readyTeams(match, firing) : [];
  if (ready.length <= most) return shot;
  // The first teams fire, and a weapon that none of them has must not be named.
  const carried = namesOf(ready.slice(0, most).flatMap(({ kind }) => kind.weapons));
  return { ...shot, teamsFiring: most, using: using?.filter((name) => carried.includes(name)) };
}

export function isAllowed(match: Match, input: Attack): boolean {
  return judged(match, { input }).length === 0;
}

/** Those of the weapons that could make this shot. */
export function weaponsBearing(match: Match, firing: Firing, view: Attack): string[] {
  return namesOf(directWeapons(match, firing)).filter((name) =>
    isAllowed(match, shotOf(match, { ...firing, using: [name] }, view)),
  );
}

/** The shot with the first volley that the rules allow, or else with the one whose objections say most. */
export function bestShot(match: Match, firing: Firing, view: Attack): Attack {
  const shots = volleysOf(match, firing.unit).map(({ using }) => {
    // Until the players give the distance, each volley is judged at a range that suits it.
    const least = directWeapons(match, { ...firing, using }).map(({ minimumRange = 0 }) => minimumRange);
    return shotOf(match, { ...firing, using }, { ...view, distance: view.distance ?? Math.max(0, ...least) });
  });
  return (shots.length > 1 ? shots.find((shot) => isAllowed(match, shot)) : undefined) ?? itemAt(shots, 0);
}

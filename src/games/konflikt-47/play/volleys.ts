// The ways in which a unit's weapons can be fired together.
import { groupBy, listOf, sum } from '../../../engine/core/lists';
import { highestOf } from '../../../engine/dice';
import { holdersFor } from '../attack/weapons';
import type { Round } from '../inputs/attack';
import type { Unit, Weapon } from '../types';
import { isOfClass } from '../weapons';
import type { Match, Played } from './types';
import { isVehicle, parsed } from './units';

export interface Volley {
  /** Left out for a unit's ordinary fire. */
  readonly name?: string;
  /** Follows "Shoot at the target". */
  readonly words: string;
  /** The weapons that fire if they can. Left out, it is all of them. */
  readonly using?: readonly string[];
  /** Those of them that the volley is pointless without. */
  readonly needs?: readonly string[];
  readonly round?: Round;
  readonly indirect?: boolean;
}

function namesOf(weapons: readonly Weapon[]): string[] {
  return [...new Set(weapons.map(({ name }) => name))];
}

export function firingWeapons({ weapons }: Unit): Weapon[] {
  return weapons.filter(({ count, shots }) => count > 0 && highestOf(shots) > 0);
}

export function picksOwnTarget(match: Match, { keywords: asWeapon }: Weapon): boolean {
  return match.referee.peek('ownTarget', undefined, { asWeapon }).length > 0;
}

export function hasTwoRounds(match: Match, { pen, keywords }: Weapon): boolean {
  return pen !== undefined && isOfClass(keywords, 'SHELL', match.referee);
}

function needing(needed: readonly Weapon[], using: readonly Weapon[]): Volley {
  const needs = namesOf(needed);
  return { name: needs.join(', '), words: ` with ${needs.join(' and ')}`, needs, using: namesOf(using) };
}

/** The volley, and each other way in which its weapons could be loaded or aimed. */
function withModes(match: Match, unit: Played, target: Played, volley: Volley): Volley[] {
  const own = parsed(match, unit);
  const weapons = firingWeapons(own).filter(({ name }) => volley.using?.includes(name) ?? true);
  const lobs = (weapon: Weapon, asked: boolean): boolean | undefined =>
    match.referee.peek('indirect', { asked }, holdersFor({ unit: own, weapon, order: 'FIRE' }))[0]?.value;
  const mode = (name: string, words: string, fields: Partial<Volley>): Volley => ({
    ...volley,
    ...fields,
    name: volley.name ? `${name} ${volley.name}` : name,
    words: volley.words + words,
  });
  const otherRound = isVehicle(target)
    ? mode('HIGH_EXPLOSIVE', ', firing HE', { round: 'HIGH_EXPLOSIVE' })
    : mode('ANTI_TANK', ', firing solid shot', { round: 'ANTI_TANK' });
  return [
    volley,
    ...(weapons.some((weapon) => hasTwoRounds(match, weapon)) ? [otherRound] : []),
    ...(weapons.some((weapon) => lobs(weapon, true) && !lobs(weapon, false))
      ? [mode('INDIRECT', ', indirectly', { indirect: true })]
      : []),
  ];
}

/** A volley for each of the alternatives among some weapons. Men who carry more than they can fire have alternatives too. */
function alternatives(own: Unit, weapons: readonly Weapon[], needed: readonly Weapon[]): Volley[] {
  const groups = [...groupBy(weapons, (weapon) => weapon.oneOf ?? weapon).values()];
  const isCrowded = !own.vehicle && needed.length === 0 && sum(groups, ([{ count }]) => count) > own.models;
  // Where the list does not say who has two weapons, the one with the shortest range is taken to be a spare.
  const [spare] = isCrowded && groups.length > 1 ? weapons.toSorted((a, b) => a.range - b.range) : [];
  if (spare)
    return [...alternatives(own, weapons.toSpliced(weapons.indexOf(spare), 1), needed), needing([spare], [spare])];
  const open = groups.map((group) =>
    group.some((each) => needed.includes(each)) ? group.filter((each) => needed.includes(each)) : group,
  );
  return listOf(Math.max(0, ...open.map(({ length }) => length)), (index) => {
    const using = open.flatMap((group) => group[index] ?? group.slice(0, 1));
    const picked = open.flatMap((group) => (group.length > 1 ? (group[index] ?? []) : []));
    const telling = [...picked, ...needed.filter((each) => using.includes(each))];
    if (telling.length > 0) return needing(telling, using);
    return { words: '', using: using.length < firingWeapons(own).length ? namesOf(using) : undefined };
  });
}

/** The whole unit's fire at one target. Weapons that pick their own target, such as panzerfausts, are spared unless named. */
export function volleysAt(match: Match, unit: Played, target: Played): Volley[] {
  const own = parsed(match, unit);
  const weapons = firingWeapons(own);
  const special = weapons.filter((weapon) => picksOwnTarget(match, weapon));
  const ordinary = weapons.filter((weapon) => !special.includes(weapon));
  const everything = (volley: Volley): Volley =>
    ordinary.length > 0 ? { ...volley, words: `${volley.words} as well` } : volley;
  return [
    ...alternatives(own, ordinary, []),
    ...(special.length > 0 ? alternatives(own, weapons, special).map(everything) : []),
  ].flatMap((volley) => withModes(match, unit, target, volley));
}

/** One weapon's fire, by itself. */
export function volleysOf(match: Match, unit: Played, target: Played, weapon: Weapon): Volley[] {
  return withModes(match, unit, target, needing([weapon], [weapon]));
}

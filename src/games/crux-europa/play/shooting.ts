import { LIMITS } from '../../../engine/core/limits';
import { groupBy, itemAt } from '../../../engine/core/lists';
import { squeezed } from '../../../engine/core/names';
import type { Objection } from '../../../engine/kit';
import { knownDistance } from '../../../engine/play';
import { Crew } from '../actions/crew';
import { handsFor } from '../attack/weapons';
import type { Unit, Weapon } from '../types';
import { checkActive } from '../unit';
import { attackRequest, caughtIn, explode, strike, type Wielding } from './blasts';
import { askExposure, type Exposed, isFound } from './exposure';
import { weaponFigure } from './figures';
import { leadingTo } from './rulings';
import type { Actor, Match, Played } from './types';
import { objectionsToUnit, read } from './units';

/** The weapons that a unit attacks with, one for each name. Mines, packs and spells have options of their own. */
export function armsOf(match: Match, unit: Played): Weapon[] {
  const arms = read(match, unit).weapons.filter(({ harmless, planted, spell }) => !harmless && !planted && !spell);
  return [...groupBy(arms, ({ name }) => squeezed(name)).values()].map(([weapon]) => weapon);
}

export const isHandToHand = ({ melee, range = 1 }: Weapon): boolean => melee === true && range <= 1;

export function wielding({ unit, by }: Actor, weapon: Weapon): Wielding {
  return { kind: isHandToHand(weapon) ? 'MELEE' : 'SHOOTING', attacker: unit, using: [weapon.name], by };
}

/** How many members could use the weapon on anyone, and why none could. */
export function usersOf(
  { match, unit, by }: Actor,
  { index }: Weapon,
): { count: number; objections: readonly Objection[] } {
  let count = 0;
  const objections = objectionsToUnit(match, unit, (parsed, referee) => {
    referee.turnTo('attack');
    checkActive(parsed, referee, 'ATTACK');
    if (referee.legal)
      count = handsFor(parsed, itemAt(parsed.weapons, index), new Crew(parsed, referee, by), referee).length;
  });
  return { count, objections };
}

/** An option's legality and odds. A weapon whose range has not been given yet is judged as if it reached. */
export function attackOn(
  actor: Actor,
  weapon: Weapon,
  exposed: () => Exposed,
  more: object = {},
): ReturnType<typeof leadingTo> {
  const { match, unit } = actor;
  const given = { ...wielding(actor, weapon), ...more };
  if (weapon.range === undefined && !isHandToHand(weapon)) {
    const attacker = unit.with({
      weapons: unit.input.weapons.map((each, index) =>
        index === weapon.index ? { ...each, range: LIMITS.hexes } : each,
      ),
    });
    return leadingTo(
      match,
      () => attackRequest({ ...given, attacker }, [exposed()]),
      () => false,
    );
  }
  return leadingTo(
    match,
    () => attackRequest(given, [exposed()]),
    () => knownDistance(match, unit, exposed().unit) !== undefined,
  );
}

/** Whether a weapon could reach so far, as a cheap way to leave out options that are plainly barred. */
export function mightReach(match: Match, unit: Unit, weapon: Weapon, distance: number): boolean {
  if (isHandToHand(weapon)) return distance <= 1;
  const past = distance - (weapon.range ?? Infinity);
  return (
    past <= 0 ||
    match.referee.peek('pastRange', { past }, { asAttacker: unit.keywords, asWeapon: weapon.keywords }).length > 0
  );
}

export function attackUnit(actor: Actor, weapon: Weapon, target: Played, more: object = {}): void {
  const { match, unit } = actor;
  const given = { ...wielding(actor, weapon), ...more };
  const exposed = askExposure(actor, target, (each) => attackRequest(given, [each]));
  if (!exposed || (!weapon.area && !isFound(actor, target))) return;
  unit.notes.set('attacked', true);
  if (!weapon.area) {
    strike(actor, given, [exposed]);
    return;
  }
  const radius = weaponFigure(match, unit, weapon, 'radius');
  const blast = {
    player: unit.player,
    label: target.name,
    radius,
    hex: target.hex,
    firer: unit,
    centre: exposed,
  };
  explode(match, blast, () => given, caughtIn(match, blast));
}

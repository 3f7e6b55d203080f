import { type Hex, hexDistance, hexesWithin, sameHex } from '../../../engine/board/hexes';
import { LIMITS } from '../../../engine/core/limits';
import { sum } from '../../../engine/core/lists';
import type { Objection } from '../../../engine/kit';
import { about, askCount, choose, knownDistance, measure, pass, type Request, tellRefused } from '../../../engine/play';
import type { Weapon } from '../types';
import { attackRequest, strike, unitOption, type Wielding } from './blasts';
import { askExposure, type Exposed, isFound, knownExposure, withExposure } from './exposure';
import { giveUp, judged } from './rulings';
import { wielding } from './shooting';
import type { Actor, Match, Played, Types } from './types';

/** The hexes that could join those of two targets into a connected three. */
function linksBetween(match: Match, [first, second]: readonly Played[]): Hex[] {
  const [a, b] = [first?.hex, second?.hex];
  if (!match.board || !a || !b || sameHex(a, b) || hexDistance(a, b) > 2) return [];
  const beside = (hex: Hex): number => [a, b].filter((end) => hexDistance(end, hex) === 1).length;
  const isLink = (hex: Hex): boolean => !sameHex(hex, a) && !sameHex(hex, b) && beside(hex) >= hexDistance(a, b);
  return hexesWithin(match.board, a, 2).filter(isLink);
}

/** Whether one more target could be added to these. Only a sweep is choosy, and on a real table the players see to that. */
function joins(match: Match, { sweeps }: Weapon, targets: readonly Played[], unit: Played): boolean {
  if (targets.includes(unit)) return false;
  if (!sweeps || !match.board) return true;
  if (targets.length === 1) return linksBetween(match, [...targets, unit]).length > 0;
  return linksBetween(match, targets).some((hex) => unit.hex && sameHex(hex, unit.hex));
}

export function hasPartner(match: Match, weapon: Weapon, first: Played, enemies: readonly Played[]): boolean {
  return enemies.some((other) => joins(match, weapon, [first], other));
}

const unitsIn = (targets: readonly Exposed[]): Played[] => targets.map(({ unit }) => unit);

/** A sweep across two targets has a third hex. Of those that would do, it is the nearest to the gun. */
function dividing(actor: Actor, weapon: Weapon, targets: readonly Exposed[]): Wielding {
  const { match, unit } = actor;
  const given = wielding(actor, weapon);
  if (!weapon.sweeps || targets.length !== 2) return given;
  const between = Math.floor(sum(targets, ({ exposure }) => exposure.distance ?? 0) / 2);
  const links = linksBetween(match, unitsIn(targets)).map((hex) => measure(match, unit, hex) ?? between);
  return { ...given, emptyHexes: [{ distance: links.length > 0 ? Math.min(...links) : between }] };
}

/** The ruling, told of one die for each target, says how many there are to divide and whether the targets go together. */
function trial(actor: Actor, weapon: Weapon, targets: readonly Exposed[]): { spare: number; objections: Objection[] } {
  const request = attackRequest(
    dividing(actor, weapon, targets),
    targets.map((each) => withExposure(each, { shots: 1 })),
  );
  const { objections } = judged(actor.match, request);
  const count = objections.find(({ code, path }) => code === 'TOO_FEW' && path === 'shots');
  return { spare: (count?.limit ?? 0) - (count?.actual ?? 0), objections: objections.filter((each) => each !== count) };
}

function askTargets(actor: Actor, weapon: Weapon, enemies: readonly Played[]): Exposed[] {
  const { match, unit } = actor;
  const { name, sweeps } = weapon;
  const alone = (exposed: Exposed): Request => attackRequest(wielding(actor, weapon), [exposed]);
  const targets: Exposed[] = [];
  const hasRoom = (): boolean =>
    targets.length < 2 ||
    (targets.length < (sweeps ?? LIMITS.units) && (sweeps !== undefined || trial(actor, weapon, targets).spare > 0));
  const objectionsTo = (enemy: Played): Objection[] =>
    knownDistance(match, unit, enemy) === undefined
      ? []
      : trial(actor, weapon, [...targets, knownExposure(match, unit, enemy)]).objections;
  let left = enemies;
  while (hasRoom()) {
    const fitting = left.filter((each) =>
      targets.length === 0 ? hasPartner(match, weapon, each, left) : joins(match, weapon, unitsIn(targets), each),
    );
    const options = fitting.map((each) => ({ ...unitOption(each), objections: () => objectionsTo(each) }));
    const text = `Pick target ${targets.length + 1} of ${name}.${sweeps ? ` A sweep crosses ${sweeps} connected hexes.` : ''}`;
    const hasFailed = left.length + targets.length < enemies.length;
    const enemy = choose<Types, Played | undefined>(match, about(unit, 'target', text), [
      targets.length >= 2 ? pass('No more') : hasFailed && pass('Give up dividing its dice'),
      ...options,
    ]);
    if (!enemy) break;
    left = left.filter((each) => each !== enemy);
    const exposed = askExposure(actor, enemy, alone);
    const objections = exposed ? objectionsTo(enemy) : [];
    if (objections.length > 0) tellRefused(match, objections, unit, enemy);
    else if (exposed && isFound(actor, enemy)) targets.push(exposed);
  }
  return targets;
}

/** Asks for the targets of one weapon and the share of each, and makes the attack. */
export function divideFire(actor: Actor, weapon: Weapon, enemies: readonly Played[]): void {
  const { match, unit } = actor;
  const targets = askTargets(actor, weapon, enemies);
  if (targets.length < 2) {
    giveUp(actor, `${weapon.name} has no two targets to divide its dice between.`);
    return;
  }
  let { spare } = trial(actor, weapon, targets);
  const shares = targets.map((exposed, index) => {
    const asked = about(unit, 'shots', `How many of the dice of ${weapon.name} go at ${exposed.unit.name}?`);
    const shots = askCount(match, asked, index === targets.length - 1 ? 1 + spare : 1, 1 + spare);
    spare -= shots - 1;
    return withExposure(exposed, { shots });
  });
  if (strike(actor, dividing(actor, weapon, targets), shares)) unit.notes.set('attacked', true);
}

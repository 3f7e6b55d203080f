import { type Hex, hexesWithin } from '../../../engine/board/hexes';
import { remembered } from '../../../engine/core/lists';
import type { Objection } from '../../../engine/kit';
import { about, askCount, knownDistance, measure, type Request } from '../../../engine/play';
import type { Weapon } from '../types';
import { membersWho, standing } from '../unit';
import { attackRequest, caughtIn, explode } from './blasts';
import { aimAtHex, sighting } from './board';
import { divideFire, hasPartner } from './divided-fire';
import { askLineOfFire, type Exposed, knownExposure, withExposure } from './exposure';
import { weaponFigure } from './figures';
import { because, completed, giveUp } from './rulings';
import { armsOf, attackOn, attackUnit, isHandToHand, mightReach, usersOf, wielding } from './shooting';
import type { Actor, Match, Offer, Played } from './types';
import { enemiesPresent, read } from './units';

/** How far past its range a Ballistic weapon is offered a hex. By default nothing could hit from further. */
const PAST_RANGE = 9;

/** The hexes that an area weapon may be aimed at: those from which its blast would catch an enemy. */
function aimOf(
  actor: Actor,
  weapon: Weapon,
  range: number,
  radius: number,
): { reach: number; needsSight: boolean; suits: (hex: Hex) => boolean } {
  const { match, unit } = actor;
  const enemies = enemiesPresent(match, unit).filter(({ input }) => input.type !== 'AIRCRAFT');
  const unseen = (enemy: Played): Exposed =>
    withExposure(knownExposure(match, unit, enemy), { distance: 0, outOfSight: true });
  const needsSight = enemies.slice(0, 1).some((enemy) =>
    attackOn(actor, weapon, () => unseen(enemy))
      .objections?.()
      .some(({ path }) => path === 'outOfSight'),
  );
  const isBallistic = mightReach(match, read(match, unit), { ...weapon, range }, range + 1);
  return {
    needsSight,
    reach: isBallistic ? range + PAST_RANGE : range,
    suits: (hex) =>
      enemies.some((enemy) => (measure(match, enemy, hex) ?? Infinity) <= radius) &&
      !(needsSight && sighting(match, unit, undefined, { to: hex })?.outOfSight),
  };
}

const NO_HEX = 'No hex that it can be aimed at is near enough to an enemy.';

function objectionsToAiming(actor: Actor, weapon: Weapon): Objection[] {
  const { match, unit } = actor;
  const { board } = match;
  const { range, radius } = weapon;
  if (!board || range === undefined || radius === undefined) return [];
  const { reach, suits } = aimOf(actor, weapon, range, radius);
  const isOpen = (hex: Hex): boolean => (measure(match, unit, hex) ?? Infinity) <= reach && suits(hex);
  const hasAim = enemiesPresent(match, unit).some(({ hex }) => hex && hexesWithin(board, hex, radius).some(isOpen));
  return because('OUT_OF_RANGE', !hasAim && NO_HEX);
}

function attackHex(actor: Actor, weapon: Weapon): void {
  const { match, unit } = actor;
  const given = wielding(actor, weapon);
  const radius = weaponFigure(match, unit, weapon, 'radius');
  const { reach, needsSight, suits } = aimOf(actor, weapon, weaponFigure(match, unit, weapon, 'range'), radius);
  const aimed = aimAtHex(
    actor,
    `at which ${weapon.name} is aimed${needsSight ? ', which must be in sight' : ''}`,
    reach,
    suits,
  );
  if (!aimed) {
    giveUp(actor, NO_HEX);
    return;
  }
  const asked = about(unit, 'distance', `How many hexes is that hex from ${unit.name}?`);
  const distance = aimed.hex ? aimed.distance : askCount(match, asked, 0, reach);
  const blast = { player: unit.player, label: `the blast of ${weapon.name}`, radius, hex: aimed.hex, firer: unit };
  const [first, ...others] = caughtIn(match, blast);
  if (!first) {
    giveUp(actor, 'The blast would catch nobody, so nothing is fired.');
    return;
  }
  const { throughSmoke, outOfSight, elevated } = sighting(match, unit, undefined, { to: aimed.hex }) ?? {};
  const line = withExposure(first, { distance, throughSmoke, outOfSight, elevated });
  const request = (each: Exposed): Request => attackRequest(given, [each, ...others]);
  if (!completed(actor, request(line))) return;
  unit.notes.set('attacked', true);
  explode(match, blast, () => given, [match.board ? line : askLineOfFire(actor, line, request), ...others]);
}

/** The leader of a mob stands behind it, and is hit before it only if the referee lets him be singled out. */
function leaderIn(match: Match, target: Played): number | undefined {
  const { input } = read(match, target);
  const [leader] = membersWho(input, ({ role, health }) => role === 'GEISTFUHRER' && health > 0);
  return leader === standing(input)[0] ? undefined : leader;
}

function offersWith(actor: Actor, weapon: Weapon, exposureOf: (target: Played) => Exposed): Offer[] {
  const { match, unit } = actor;
  const { name, area, tool } = weapon;
  const isClose = isHandToHand(weapon) || tool === true;
  const key = isClose ? 'fight' : 'shoot';
  const { count, objections } = usersOf(actor, weapon);
  if (objections.length > 0)
    return [{ key, name, label: `Use ${name}`, value: () => undefined, objections: () => objections }];
  const targets = enemiesPresent(match, unit).filter(
    (enemy) => !isClose || (knownDistance(match, unit, enemy) ?? 0) <= 1,
  );
  const at = (target: Played, label: string, more?: object): Offer => ({
    ...{ key, name, target, label },
    value: () => attackUnit(actor, weapon, target, more),
    ...attackOn(actor, weapon, () => exposureOf(target), more),
  });
  const direct = targets.map((target) => at(target, `${isClose ? 'Attack' : 'Shoot at'} ${target.name} with ${name}`));
  if (area) {
    const label = `Aim ${name} at a hex`;
    return [
      ...direct,
      { key, name, label, value: () => attackHex(actor, weapon), objections: () => objectionsToAiming(actor, weapon) },
    ];
  }
  const atLeaders = targets.flatMap((target) => {
    const aimAt = tool ? undefined : leaderIn(match, target);
    return aimAt === undefined
      ? []
      : at(target, `Single out the leader of ${target.name} with ${name}, if the referee allows it`, { aimAt });
  });
  const open = (): Played[] => targets.filter((_, index) => direct[index]?.objections?.().length === 0);
  const divides = targets.length > 1 && (count * weapon.attacks > 1 || weapon.sweeps !== undefined);
  const division: Offer = {
    ...{ key, name, label: `Divide ${name} between several targets` },
    value: () => divideFire(actor, weapon, open()),
    objections: () =>
      because(
        'CANNOT_TARGET',
        !open().some((first) => hasPartner(match, weapon, first, open())) &&
          'It has no two targets to divide its dice between.',
      ),
  };
  return [...direct, ...atLeaders, ...(divides ? [division] : [])];
}

/** Each of the unit's weapons, at each enemy. */
export function attackOffers(actor: Actor): Offer[] {
  const { match, unit } = actor;
  const seen = new Map<Played, Exposed>();
  const exposureOf = (target: Played): Exposed => remembered(seen, target, () => knownExposure(match, unit, target));
  return armsOf(match, unit).flatMap((weapon) => offersWith(actor, weapon, exposureOf));
}

import { about, type Choice, offer, pass, type Settle } from '../../../engine/play';
import { open } from '../conventions';
import type { Weapon } from '../types';
import { confirm, discharge, type Fire, leadingTo, looking, objectionsToAim, prepare } from './fire';
import { react } from './reactions';
import { strikeAlongLine } from './shockwave';
import { smokeOptions } from './smoke';
import { callOptions } from './support';
import type { Match, Played, Types } from './types';
import { isVehicle, parsed } from './units';
import { firingWeapons, picksOwnTarget, type Volley, volleysAt, volleysOf } from './volleys';

export function fireNow(match: Match, fire: Fire, shot = prepare(match, fire), settle?: Settle<Types>): void {
  if (discharge(match, fire, shot, settle)) strikeAlongLine(match, fire, shot);
}

/** The unit that reacts fires as it stood before it was hit, and then keeps both its losses and what its fire cost it. */
function fireTogether(match: Match, fire: Fire, back: Fire): void {
  const { unit } = back;
  const before = { ...unit.input, ...back.as };
  const shot = { ...prepare(match, back), attacker: unit.with({ hidden: undefined, rangedIn: undefined, ...before }) };
  fireNow(match, fire);
  const hit = unit.input;
  const settle: Settle<Types> = (played, after) => {
    if (played !== unit) return after;
    const weapons = hit.weapons.map((weapon, index) => ({
      ...weapon,
      count: Math.min(weapon.count, after.weapons[index]?.count ?? 0),
    }));
    return { ...hit, weapons, models: Math.min(hit.models, after.models), fired: after.fired, hidden: undefined };
  };
  if (fire.unit.onTable) fireNow(match, back, shot, settle);
}

/** A volley that has been confirmed, from its target's reaction to the last of its dice. */
export function shootAt(match: Match, fire: Fire): void {
  const { unit, target } = fire;
  const { moved, fire: back } = react(match, target, unit, 'SHOOTING');
  if (!unit.onTable || !target.onTable) return;
  if (moved) {
    const anew = { ...fire, view: undefined };
    return confirm(match, anew) ? fireNow(match, anew) : undefined;
  }
  if (!back) return fireNow(match, fire);
  const first = match.referee.choose(open.firefightOrder);
  if (first === 'BOTH') return fireTogether(match, fire, back);
  const [opening, reply] = first === 'UNIT' ? [back, fire] : [fire, back];
  const { order } = reply.unit.input;
  fireNow(match, opening);
  if (unit.onTable && target.onTable && reply.unit.input.order === order && confirm(match, reply))
    fireNow(match, reply);
}

/**
 * The shooting of a unit on a Fire or Advance order. `engaged` are the targets of the weapons that have fired already, and
 * `instead` is whatever else it might do.
 */
export function shoot(
  match: Match,
  unit: Played,
  engaged: readonly Played[] = [],
  instead: readonly Choice[] = [],
): void {
  const { order, fired = [] } = unit.input;
  if (!unit.onTable || (order !== 'FIRE' && order !== 'ADVANCE')) return;
  const asked = about(unit, 'target', `What does ${unit.name} shoot at?`);
  const again = (): void => shoot(match, unit, engaged, instead);
  const targets = (): Played[] => match.enemiesOf(unit).filter((enemy) => !engaged.includes(enemy));
  const options = (volleys: (target: Played) => Volley[], goesOn: (target: Played) => boolean): Choice[] =>
    targets().flatMap((target) => {
      const looked = looking(match, { unit, target });
      const take = (fire: Fire): void => {
        if (!confirm(match, fire)) return again();
        shootAt(match, fire);
        if (goesOn(target)) shoot(match, unit, [...engaged, target]);
      };
      return volleys(target).map((volley) => ({
        key: 'shoot',
        name: volley.name,
        label: `Shoot at ${target.name}${volley.words}`,
        target,
        value: () => take({ unit, target, volley }),
        ...leadingTo(match, { ...looked, volley }),
      }));
    });
  const alone = (weapon: Weapon): Choice => {
    const goesOn = (target: Played): boolean =>
      picksOwnTarget(match, weapon) ? isVehicle(target) : isVehicle(unit) && match.referee.choose(open.vehicleTargets);
    const volleys = (target: Played): Volley[] => volleysOf(match, unit, target, weapon);
    const only = { using: [weapon.name] };
    const isOpen = (target: Played): boolean => objectionsToAim(match, { unit, target, more: only }).length === 0;
    return {
      key: 'act',
      name: `ONLY ${weapon.name}`,
      label: `Fire only: ${weapon.name}${targets().some(goesOn) ? ', and the rest at another target' : ''}`,
      value: () => offer(match, asked, () => [...options(volleys, goesOn), pass('Hold fire')]),
      objections: () => (targets().some(isOpen) ? [] : [{ code: 'CANNOT_TARGET', message: 'It has no target.' }]),
    };
  };
  offer(match, asked, () => {
    const weapons = firingWeapons(parsed(match, unit)).filter(({ name }) => !fired.includes(name));
    const kinds = weapons.filter((weapon, index) => weapons.findIndex(({ name }) => name === weapon.name) === index);
    return [
      ...options(
        (target) => volleysAt(match, unit, target),
        () => false,
      ),
      ...(kinds.length > 1 ? kinds.map(alone) : []),
      ...(engaged.length === 0 ? [...smokeOptions(match, unit), ...callOptions(match, unit)] : []),
      ...instead,
      pass('Hold fire'),
    ];
  });
}

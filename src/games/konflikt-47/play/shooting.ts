import { about, type Choice, offer, pass, type Settle } from '../../../engine/play';
import { open } from '../conventions';
import type { Weapon } from '../types';
import { confirm, discharge, examine, type Fire, leadingTo, looking, objectionsToAim, prepare } from './fire';
import { strikeFurther } from './further-targets';
import { react } from './reactions';

import { smokeOptions } from './smoke';
import { callOptions } from './support';
import type { Match, Played, Types } from './types';
import { isVehicle, parsed } from './units';
import { firingWeapons, picksOwnTarget, type Volley, volleysAt, volleysOf } from './volleys';

export function fireNow(match: Match, fire: Fire, shot = prepare(match, fire), settle?: Settle<Types>): void {
  const { fired } = { ...fire.unit.input, ...fire.as };
  if (discharge(match, fire, shot, settle)) strikeFurther(match, fire, shot, fired);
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

function firefight(match: Match, fire: Fire, back: Fire): void {
  const first = match.referee.choose(open.firefightOrder);
  if (first === 'BOTH') {
    fireTogether(match, fire, back);
    return;
  }
  const [opening, reply] = first === 'UNIT' ? [back, fire] : [fire, back];
  const { order } = reply.unit.input;
  fireNow(match, opening);
  if (reply.unit.onTable && reply.target.onTable && reply.unit.input.order === order && confirm(match, reply))
    fireNow(match, reply);
}

/** The shot at a target that has moved in answer to it. It has been declared, so it is spent even if it cannot be made. */
function fireAfterMove(match: Match, fire: Fire): void {
  const { unit, target } = fire;
  const [lost] = examine(match, fire);
  if (lost) {
    if (unit.input.order === 'AMBUSH') match.update(unit, { order: match.referee.choose(open.ambushFire) });
    match.tell('evaded', `${target.name} gets away from the shot. ${lost.message}`, { unit: target, target: unit });
  } else fireNow(match, fire);
}

/** A volley that has been confirmed, from its target's reaction to the last of its dice. */
export function shootAt(match: Match, fire: Fire): void {
  const { moved, fire: back } = react(match, fire.target, fire.unit, 'SHOOTING');
  if (!fire.unit.onTable || !fire.target.onTable) return;
  if (moved) fireAfterMove(match, { ...fire, view: undefined });
  else if (back) firefight(match, fire, back);
  else fireNow(match, fire);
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
        if (confirm(match, fire)) {
          shootAt(match, fire);
          if (goesOn(target)) shoot(match, unit, [...engaged, target]);
        } else again();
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

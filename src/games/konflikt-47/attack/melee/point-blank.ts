import { listOf, sum } from '../../../../engine/core/lists';
import { all, highestOf, pool, type Step } from '../../../../engine/dice';
import { open } from '../../conventions';
import type { Referee } from '../../hooks';
import type { Firing, Shot } from '../../types';
import { isArmoured } from '../../unit';
import { damageToTroops } from '../damage/troops';
import { damageToVehicle } from '../damage/vehicles';
import { weaponsLeft } from '../losses';
import { blowOf } from '../penetration';
import { firerBonuses, rerollOf, rollToHit } from '../to-hit';
import { shotsOf } from '../volley';
import { extraShots, readyWeapon, weaponsFiring } from '../weapons';
import { poolSize, scoring, type Strike } from './side';

function smallArms({ side, attack }: Strike, referee: Referee): Firing[] {
  const { unit, assaulting } = side;
  const ready = (firing: Firing): Firing => {
    const { name, smallArm, path } = firing.weapon;
    if (smallArm) return readyWeapon(firing, undefined, referee);
    referee.object({ code: 'CANNOT_FIRE', message: `${name} is not a small arm, and cannot fire point blank.`, path });
    return firing;
  };
  const how = { unit, order: assaulting ? 'RUN' : 'FIRE', pointBlank: true } as const;
  return weaponsFiring(how, assaulting ? attack.using : undefined, ready, referee);
}

export function pointBlank(strike: Strike, moving: number | undefined, referee: Referee): Step[] {
  const { side, foe, attack } = strike;
  const { unit } = side;
  const target = foe.unit;
  const { firer, bonus } = referee.choose(open.pointBlankFire);
  const bonuses =
    moving === undefined
      ? [...(firer ? firerBonuses(unit, referee) : []), { value: bonus, reason: 'Close range' }]
      : [];
  const left = listOf(unit.models + 1, (men) => weaponsLeft(unit, men, [], side.harm.picking.givenUp));
  return smallArms(strike, referee).map((firing) => {
    const { name, count, shots } = firing.weapon;
    const shot: Shot = { ...firing, target, attack, cover: 'NONE', longRange: false, atArmour: isArmoured(target) };
    const blow = blowOf(shot, undefined, referee);
    const damage = target.vehicle
      ? damageToVehicle(blow, foe.harm, count * highestOf(shots), referee)
      : damageToTroops(blow, foe.harm, referee);
    const aim = { roller: unit.path, weapon: name, each: 'shot at point blank', base: moving, bonuses };
    const reroll = rerollOf(shot, referee);
    const { perWeapon, die } = shotsOf(shot, rollToHit({ ...aim, reroll }, all(scoring(side), damage), referee));
    const lostWith = (men: number): number =>
      sum(unit.weapons, (each) => (each.name === name ? each.count - (left[men]?.[each.index] ?? 0) : 0));
    const extra = extraShots(firing, referee);
    const dice = (weapons: number): number => perWeapon * weapons + extra(weapons);
    const size = poolSize(strike, (men) => dice(Math.max(0, count - lostWith(men))));
    return pool(size, die);
  });
}

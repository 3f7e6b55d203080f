import { listOf, sum } from '../../../engine/core/lists';
import { all, highestOf, pool, type Step } from '../../../engine/dice';
import { pointBlankFire } from '../conventions';
import { damageToTroops } from '../damage/troops';
import { damageToVehicle } from '../damage/vehicles';
import type { Firing, Referee } from '../hooks';
import { firerBonuses, rollToHit } from '../shooting/to-hit';
import { shotsOf } from '../shooting/volley';
import { readyWeapon, weaponsFiring } from '../shooting/weapons-firing';
import { isArmoured } from '../units';
import { weaponsLeft } from '../weapons/losses';
import { poolSize, scoring, type Strike } from './side';

function smallArms({ side, attack }: Strike, referee: Referee): Firing[] {
  const { unit, assaulting } = side;
  const ready = (firing: Firing): Firing => {
    const { name, smallArm, path } = firing.weapon;
    if (smallArm) return readyWeapon(firing, undefined, referee);
    referee.object({ code: 'CANNOT_FIRE', message: `${name} is not a small arm, and cannot fire point blank.`, path });
    return firing;
  };
  return weaponsFiring(
    { unit, order: assaulting ? 'RUN' : 'FIRE', pointBlank: true },
    assaulting ? attack.using : undefined,
    ready,
    referee,
  );
}

export function pointBlank(strike: Strike, moving: number | undefined, referee: Referee): Step[] {
  const { side, foe, attack } = strike;
  const { unit } = side;
  const target = foe.unit;
  const { firer, bonus } = referee.choose(pointBlankFire);
  const bonuses =
    moving === undefined
      ? [...(firer ? firerBonuses(unit, referee) : []), { value: bonus, reason: 'Close range' }]
      : [];
  const left = listOf(unit.models + 1, (men) => weaponsLeft(unit, men));
  return smallArms(strike, referee).map((firing) => {
    const { name, count, shots, pen = 0 } = firing.weapon;
    const shot = { ...firing, target, attack, longRange: false, atArmour: isArmoured(target) };
    const blow = { striker: unit, target, shot, facing: attack.facing, printedPen: pen, bonuses: [] };
    const damage = target.vehicle
      ? damageToVehicle(blow, foe.fortunes, count * highestOf(shots), referee)
      : damageToTroops(blow, foe.fortunes, referee);
    const aim = { roller: unit.path, weapon: name, each: 'shot at point blank', base: moving, bonuses };
    const { perWeapon, die } = shotsOf(shot, rollToHit(aim, all(scoring(side), damage), referee));
    const lostWith = (men: number): number =>
      sum(unit.weapons, (each) => (each.name === name ? each.count - (left[men]?.[each.index] ?? 0) : 0));
    return pool(
      poolSize(strike, (men) => perWeapon * (count - lostWith(men))),
      die,
    );
  });
}

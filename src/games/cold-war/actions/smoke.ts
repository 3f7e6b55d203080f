import type { Plan } from '../../../engine/kit';
import { type AimingPoint, type Battery, batteryOf } from '../attack/bombardment/battery';
import { salvoSmoke, smokeTiming } from '../conventions';
import type { Referee } from '../hooks';
import type { ColdWarSmokeBombardmentInput } from '../inputs/actions';
import { smokeBombardment } from '../rules/visibility';
import type { Unit } from '../types';
import { readUnit } from '../unit';
import { cannotFire } from '../weapons';
import { planSpecialFire } from './special-fire';

const SCREEN_A_WEAPON = 4;

export function smokeBattery(unit: Unit, point: AimingPoint, referee: Referee): Battery | undefined {
  const message = 'The unit has fired its smoke bombardment for this game.';
  if (unit.input.smokeBombardmentUsed) {
    referee.object({ code: 'ALREADY_USED', message, path: unit.path, rule: smokeBombardment });
    return undefined;
  }
  return batteryOf(unit, point, referee, (weapon) => {
    if (!referee.one('fireMode', 'SMOKE_SCREEN', { asWeapon: weapon.keywords }))
      cannotFire(weapon, 'has no Smoke Bombardment', referee);
  });
}

export function planSmokeBombardment(input: ColdWarSmokeBombardmentInput, referee: Referee): Plan | undefined {
  const unit = readUnit(input.unit, 'unit', referee);
  const battery = smokeBattery(unit, input, referee);
  const message = 'A smoke bombardment comes before all other fire.';
  if (input.afterOtherFire && !referee.choose(smokeTiming))
    referee.object({ code: 'CANNOT_ACT', message, path: 'afterOtherFire' });
  return planSpecialFire(input, unit, battery, referee, ({ teams, template }) => {
    const smokeScreen = SCREEN_A_WEAPON * teams * (template.salvo ? referee.choose(salvoSmoke) : 1);
    const what = `a smoke screen ${referee.length(smokeScreen)} long from the aiming point, until the firer's next Starting Step`;
    return {
      key: 'place-smoke',
      what,
      rounds: 'smoke',
      used: { smokeBombardmentUsed: true },
      details: { smokeScreen },
    };
  });
}

import { Counters, note } from '../../../engine/dice';
import { measures, type Plan } from '../../../engine/kit';
import { type AimingPoint, type Battery, batteryOf } from '../attack/bombardment/battery';
import { rangeIn } from '../attack/bombardment/ranging-in';
import { salvoSmoke, smokeTiming } from '../conventions';
import type { Referee } from '../hooks';
import type { ColdWarSmokeBombardmentInput } from '../inputs/actions';
import { smokeBombardment } from '../rules/visibility';
import type { Unit } from '../types';
import { readUnit } from '../unit';
import { cannotFire } from '../weapons';
import { concluded } from './action';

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
  const spotter = input.spotter && readUnit(input.spotter, 'spotter', referee);
  const battery = smokeBattery(unit, input, referee);
  const message = 'A smoke bombardment comes before all other fire.';
  if (input.afterOtherFire && !referee.choose(smokeTiming))
    referee.object({ code: 'CANNOT_ACT', message, path: 'afterOtherFire' });
  if (input.outOfSight)
    referee.object({ code: 'NO_LINE_OF_SIGHT', message: 'The spotter must see the aiming point.', path: 'outOfSight' });
  if (!battery || !referee.legal) return undefined;
  if (input.distance === undefined) referee.warn('The range to the aiming point was not checked: give `distance`.');
  const counters = new Counters();
  const { attempt, steps } = rangeIn(unit, spotter, input, counters, referee);
  const smokeScreen = SCREEN_A_WEAPON * battery.teams * (battery.template.salvo ? referee.choose(salvoSmoke) : 1);
  const screen = `a smoke screen ${referee.length(smokeScreen)} long from the aiming point, until the firer's next Starting Step`;
  const fired = battery.after(false);
  return {
    counters,
    steps: [...steps, note('place-smoke', `Once ranged in, lay ${screen}.`)],
    measures: measures({ SUCCESS: (state) => Math.min(1, attempt.of(state)) }),
    conclude({ state }) {
      const rangedInOn = attempt.of(state);
      const used = { ...fired, smokeBombardmentUsed: true };
      const laid = { summary: `Lay ${screen}.`, unit: used, details: { rangedInOn, smokeScreen } };
      const failed = { summary: 'The battery fails to range in, and keeps its smoke.', unit: fired };
      const { units, ...rest } = concluded(unit, rangedInOn > 0 ? laid : failed);
      return { ...rest, units: spotter ? [...units, { path: 'spotter', unit: spotter.input }] : units };
    },
  };
}

import { Counters, note } from '../../../engine/dice';
import { measures, type Plan } from '../../../engine/kit';
import { concluded } from '../action';
import { type Battery, batteryOf, type Mission } from '../bombardment/battery';
import { rangeIn } from '../bombardment/ranging-in';
import { salvoSmoke, smokeTiming } from '../conventions';
import { action, gunfire, howitzers } from '../examples';
import type { ColdWarSmokeBombardmentInput } from '../inputs/actions';
import { onPage, type Referee, rule, type View } from '../hooks';
import { cannotFire } from '../shooting/weapons';
import { readUnit, type Unit } from '../unit';

export const smoke = rule({
  name: 'Smoke',
  searchTerms: ['smoke shells', 'smoke marker', 'blind'],
  text: "This weapon may fire smoke in place of its usual rounds. Roll to hit as always; each hit does no harm, and puts a smoke marker on the target until the firer's next Starting Step.",
  belongsOn: ['WEAPON'],
  related: ['Smoke Bombardment', 'Shooting through Smoke'],
  source: onPage(65),
  example: gunfire(['Smoke'], { firingSmoke: true }),
  asWeapon: { firesSmoke: () => true },
});

export const throughSmoke = rule({
  name: 'Shooting through Smoke',
  aliases: ['Smoke Screen'],
  text: 'A shot through smoke needs 1 more to hit. Nothing is seen through the screen of a smoke bombardment from over 6" (15 cm) away, and what is seen is concealed.',
  belongsOn: ['SITUATION'],
  example: gunfire([], { throughSmoke: true }),
  always: { toHit: (shot) => (shot.throughSmoke === true || shot.throughSmokeScreen ? 1 : undefined) },
});

const SIGHT_IN_A_SCREEN = 6;

export function checkSmokeScreen({ throughSmokeScreen, distance }: View, referee: Referee): void {
  if (!throughSmokeScreen || distance <= SIGHT_IN_A_SCREEN) return;
  const message = `A smoke screen hides whatever is more than ${referee.length(SIGHT_IN_A_SCREEN)} away.`;
  referee.object({ code: 'CANNOT_TARGET', message, path: 'throughSmokeScreen', rule: throughSmoke });
}

export const smokeBombardment = rule({
  name: 'Smoke Bombardment',
  searchTerms: ['smoke screen', 'once per game'],
  text: 'Once in a game, this battery may lay a smoke screen in place of a bombardment. It ranges in as usual, and the screen runs 4" (10 cm) from the aiming point for each weapon that fires.',
  belongsOn: ['WEAPON', 'UNIT'],
  related: ['Shooting through Smoke'],
  source: onPage(65),
  example: action({ smokeBombardment: { unit: howitzers('Artillery', 'Smoke Bombardment'), distance: 40 } }),
  asWeapon: { laysSmokeScreen: () => true },
});

const SCREEN_A_WEAPON = 4;

export function smokeBattery(unit: Unit, mission: Mission, referee: Referee): Battery | undefined {
  const message = 'The unit has fired its smoke bombardment for this game.';
  if (unit.card.smokeBombardmentUsed)
    referee.object({ code: 'ALREADY_USED', message, path: unit.path, rule: smokeBombardment });
  return batteryOf(unit, mission, referee, (weapon) => {
    if (!referee.one('laysSmokeScreen', undefined, { asWeapon: weapon.keywords }))
      cannotFire(weapon, 'has no Smoke Bombardment', referee);
  });
}

export function planSmokeBombardment(input: ColdWarSmokeBombardmentInput, referee: Referee): Plan | undefined {
  const unit = readUnit(input.unit, 'unit', referee);
  const spotter = input.spotter && readUnit(input.spotter, 'spotter', referee);
  const battery = smokeBattery(unit, input, referee);
  if (input.afterOtherFire && !referee.choose(smokeTiming))
    referee.object({
      code: 'CANNOT_ACT',
      message: 'A smoke bombardment comes before all other fire.',
      path: 'afterOtherFire',
    });
  if (!battery || !referee.legal) return undefined;
  if (input.distance === undefined) referee.warn('The range to the aiming point was not checked: give `distance`.');
  const counters = new Counters();
  const { attempt, steps } = rangeIn(unit, spotter, input, counters, referee);
  const smokeScreen = SCREEN_A_WEAPON * battery.teams * (battery.template.salvo ? referee.choose(salvoSmoke) : 1);
  const screen = `a smoke screen ${referee.length(smokeScreen)} long from the aiming point, until the firer's next Starting Step`;
  const fired = { ...unit.card, shot: true, shotHalted: true, goneToGround: false };
  return {
    counters,
    steps: [...steps, note('place-smoke', `Once ranged in, lay ${screen}.`)],
    measures: measures({ SUCCESS: (state) => Math.min(1, attempt.of(state)) }),
    conclude({ state }) {
      const rangedInOn = attempt.of(state);
      const laid = {
        summary: `Lay ${screen}.`,
        unit: { ...fired, smokeBombardmentUsed: true },
        details: { rangedInOn, smokeScreen },
      };
      const { units, ...rest } = concluded(
        unit,
        rangedInOn > 0 ? laid : { summary: 'The battery fails to range in, and keeps its smoke.', unit: fired },
      );
      return { ...rest, units: spotter ? [...units, { path: 'spotter', unit: spotter.card }] : units };
    },
  };
}

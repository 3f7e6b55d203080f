import { quoted } from '../../../engine/core/refusal';
import { all, effect, once, type Outcome, type Path, roll, Total } from '../../../engine/dice';
import { chooseWeapons, type Conclusion, type Plan, simplePlan } from '../../../engine/kit';
import { checkMayShoot } from '../attack/shooting';
import { rollToHit } from '../attack/to-hit';
import { firedAfter, readyWeapon, weaponsCalled } from '../attack/weapons';
import { open } from '../conventions';
import type { Referee } from '../hooks';
import type { Konflikt47DriftInput, Konflikt47SmokeInput } from '../inputs/support';
import type { Unit, Weapon } from '../types';
import { checkStanding, hasMoved } from '../unit';
import { cannot, type Known } from './action';

/** What a unit's `rangedIn` names in place of a target, once it has fired smoke. */
const A_POINT = 'smoke';
const [UNRANGED, ZEROED_IN] = [6, 2];

/** Objects to whatever keeps the unit from firing smoke, and gives the weapon that would. */
export function checkSmoke(unit: Unit, referee: Referee, { weapon: name, distance }: Known): Weapon | undefined {
  const { order = 'FIRE' } = unit.input;
  const weapons = (name === undefined ? unit.weapons : weaponsCalled(unit, name, 'weapon')).filter(
    ({ smoke }) => smoke,
  );
  checkStanding(unit, referee);
  if (weapons.length === 0)
    cannot('Only a mortar or a howitzer, or a weapon with `smoke`, can fire it.', 'unit.weapons', referee);
  else checkMayShoot(unit, order, referee);
  if (!referee.legal) return undefined;
  const [first] = chooseWeapons(referee, {
    weapons,
    check: (weapon) => readyWeapon({ unit, weapon, order, indirect: true }, distance, referee).weapon,
    insists: () => false,
    leftOut: () => undefined,
  });
  return first;
}

export function planSmoke(unit: Unit, referee: Referee, input: Konflikt47SmokeInput): Plan | undefined {
  const weapon = referee.legal ? checkSmoke(unit, referee, input) : undefined;
  if (!weapon) return undefined;
  const { rangedIn, order = 'FIRE', weapons } = unit.input;
  const needs = input.samePoint && !hasMoved(unit) && rangedIn?.targetId === A_POINT ? rangedIn.needs : UNRANGED;
  const radius = (weapons[weapon.index]?.smoke ?? referee.choose(open.smokeSize)(weapon.smoke ?? 0)) / 2;
  const distance = referee.choose(open.smokeMiss);
  const hits = new Total();
  const aiming = { roller: 'unit', weapon: weapon.name, each: 'smoke round', base: needs };
  const fired = { ...unit.input, order, cannotRun: false, hidden: undefined, fired: firedAfter(unit, [weapon]) };
  const cloud = `a cloud ${referee.length(2 * radius)} across`;
  const miss: Pick<Conclusion, 'summary' | 'details'> =
    distance > 0
      ? {
          summary: `The round misses: the opponent moves ${cloud} up to ${referee.length(distance)}.`,
          details: { arrival: 'ASTRAY', radius, distance },
        }
      : { summary: 'The round misses, and is lost.', details: { arrival: 'GONE' } };
  const hit = { summary: `The round lands, and makes ${cloud}.`, details: { arrival: 'ON_TARGET', radius } };
  return simplePlan(
    [once(rollToHit(aiming, effect(undefined, hits.plus()), referee))],
    (outcome) => {
      const landed = outcome.read(hits) > 0;
      const ranged = { needs: landed ? ZEROED_IN : Math.max(ZEROED_IN, needs - 1), targetId: A_POINT };
      return { ...(landed ? hit : miss), units: [{ path: 'unit', unit: { ...fired, rangedIn: ranged } }] };
    },
    { SUCCESS: hits },
  );
}

export interface Scatter {
  readonly path: Path;
  readonly read: (outcome: Outcome) => { readonly distance: number; readonly bearing: number };
}

/** Some D6 of inches, in a direction that one more D6 gives. */
export function scatter(dice: number): Scatter {
  const [inches, degrees] = [new Total(), new Total()];
  const thrown = { roller: 'unit', sides: 6 };
  const text = "Roll a D6 for its direction: 1 is along the table's width, and each pip more turns it 60 degrees.";
  const path = all(
    roll({ ...thrown, dice, key: 'distance', text: 'Roll for how many inches it moves.' }, (score) =>
      effect(undefined, inches.plus(score)),
    ),
    roll({ ...thrown, key: 'direction', text }, (face) => effect(undefined, degrees.plus(60 * (face - 1)))),
  );
  return { path, read: (outcome) => ({ distance: outcome.read(inches), bearing: outcome.read(degrees) }) };
}

export function planDrift({ cloud }: Konflikt47DriftInput, referee: Referee): Plan {
  const [gone, stays] = [new Total(), effect()];
  const drift = scatter(1);
  const text = 'Roll a D6 for the smoke: on a 1 it blows away, and on a 2 it drifts.';
  const ends = [effect(undefined, gone.plus()), drift.path];
  const name = cloud === undefined ? 'The smoke' : `The smoke ${quoted(cloud)}`;
  return simplePlan(
    [once(roll({ key: 'smoke', text, roller: 'unit', sides: 6 }, (face) => ends[face - 1] ?? stays))],
    (outcome) => {
      const moved = drift.read(outcome);
      if (outcome.read(gone) > 0) return { summary: `${name} blows away.`, details: { arrival: 'GONE' }, units: [] };
      if (moved.distance === 0) return { summary: `${name} stays.`, details: { arrival: 'ON_TARGET' }, units: [] };
      const summary = `${name} drifts ${referee.length(moved.distance)}, towards ${moved.bearing} degrees.`;
      return { summary, details: { arrival: 'ASTRAY', ...moved }, units: [] };
    },
    { SUCCESS: gone.as((times) => 1 - times) },
  );
}

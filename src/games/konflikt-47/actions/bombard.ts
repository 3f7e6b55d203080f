import { itemAt, listOf } from '../../../engine/core/lists';
import { badInput, needed } from '../../../engine/core/refusal';
import { all, Counters, effect, NOTATION, nothing, once } from '../../../engine/dice';
import { type Path, readNotation, roll, rollAmount, type Step, times, Total } from '../../../engine/dice';
import { measures, type Plan } from '../../../engine/kit';
import { damageToTroops, pickedCasualties } from '../attack/damage/troops';
import { damageToVehicle } from '../attack/damage/vehicles';
import { bystanders } from '../attack/engagement';
import { Harm } from '../attack/harm';
import { moraleAfter } from '../attack/morale';
import { blowOf } from '../attack/penetration';
import { open } from '../conventions';
import type { Referee } from '../hooks';
import type { Konflikt47BombardInput, Konflikt47HarmInput } from '../inputs/support';
import type { Unit } from '../types';
import { isArmoured, readUnit, readUnits } from '../unit';
import { tested } from './action';
import type { Surroundings } from './morale';
import { supportDie } from './support';

/** What one face of the die does to a unit. Amounts are dice as printed. */
interface Result {
  readonly pins: string;
  readonly hits?: string;
  readonly pen?: number;
}

interface Chart {
  readonly text: string;
  /** By the face of a D6. Faces that share a result share the object. */
  readonly results: readonly Result[];
}

function chartOf({ support, flyover }: Konflikt47BombardInput, unit: Unit, referee: Referee): Chart {
  const armoured = isArmoured(unit);
  const faces = (...runs: [number, Result][]): Result[] =>
    runs.flatMap(([count, result]) => listOf(count, () => result));
  if (support === 'PREPARATORY') {
    const text = '1: nothing. 2 or 3: a pin. 4 or 5: two pins. 6: two pins, and a hit at Pen +3 from above.';
    return {
      text,
      results: faces([1, { pins: '0' }], [2, { pins: '1' }], [2, { pins: '2' }], [1, { pins: '2', hits: '1', pen: 3 }]),
    };
  }
  if (support === 'BARRAGE') {
    const direct = { pins: 'D6', hits: armoured ? '1' : referee.choose(open.barrageHit), pen: 4 };
    return {
      text: '1 to 5: D3 pins. 6: a direct hit at Pen +4 from above, and D6 pins.',
      results: faces([5, { pins: 'D3' }], [1, direct]),
    };
  }
  if (flyover)
    return {
      text: '1 or 2: nothing. 3 or 4: a pin. 5 or 6: two pins.',
      results: faces([2, { pins: '0' }], [2, { pins: '1' }], [2, { pins: '2' }]),
    };
  const single = armoured && !referee.choose(open.airStrikeArmour);
  const attack = (hits: string, pen: number, pins: string): Result => ({ hits: single ? '1' : hits, pen, pins });
  return {
    text: `1: a strafing fighter (3D6 hits, Pen +2, a pin). 2 or 3: a fighter-bomber (2D6, +3, two pins). 4 or more: a ground-attack aircraft (3D6, +4, three pins).${single ? ' Armour takes one hit.' : ''}`,
    results: faces([1, attack('3D6', 2, '1')], [2, attack('2D6', 3, '2')], [3, attack('3D6', 4, '3')]),
  };
}

interface Blast {
  readonly name: string;
  readonly pen: number;
  /** The most hits that it can make. */
  readonly most: number;
  readonly fromAbove: boolean;
}

/** What one hit does that comes from no unit on the table. It is struck by a unit with no rules of its own. */
export function damageFrom(
  { name, pen, most, fromAbove }: Blast,
  harm: Harm,
  around: Surroundings,
  referee: Referee,
): Path {
  const { unit: target } = harm;
  const weapons = [{ name, count: 1, range: 0, shots: '1', penetration: pen }];
  const unit = readUnit({ ...target.input, rules: [], weapons }, 'attacker', referee);
  const attack = { facing: fromAbove ? 'SIDE' : 'FRONT', inBuilding: false, targetMoved: false } as const;
  const firing = { unit, weapon: itemAt(unit.weapons, 0), order: 'FIRE', indirect: fromAbove } as const;
  const shot = { ...firing, target, attack, cover: 'NONE', longRange: false, atArmour: isArmoured(target) } as const;
  const blow = blowOf(shot, { explodes: true }, referee);
  return target.vehicle ? damageToVehicle(blow, harm, most, referee) : damageToTroops(blow, harm, referee, around);
}

/** Follows such hits with the casualties and any morale check. A hit shows a hidden unit, unless it `staysHidden`. */
export function harmedFromAfar(
  steps: readonly Step[],
  { counters, harm, hits, staysHidden }: { counters: Counters; harm: Harm; hits: Total; staysHidden?: boolean },
  input: Konflikt47HarmInput,
  referee: Referee,
): Plan {
  const { around, nearby } = tested(input, referee);
  const passengers = readUnits(input.passengers, 'passengers', referee);
  const casualties = [...pickedCasualties(harm, 'attacker', referee), ...harm.afterCasualties(referee)];
  const morale = moraleAfter(harm, [{ pins: 1, forcesCheck: false }], around, referee);
  const others = bystanders({ passengers, nearby }, harm, referee);
  return {
    counters,
    steps: [...steps, ...casualties, ...morale.steps],
    measures: measures({ HITS: hits, CASUALTIES: harm.lost.of, PINS: harm.pins, DESTROYED: harm.destroyed }),
    conclude: (outcome) => {
      const { units, details } = others(outcome.state);
      const revealed = outcome.read(hits) > 0 && !staysHidden;
      const after = { ...harm.after(outcome), ...(revealed && { hidden: undefined }) };
      return {
        summary: harm.summary(outcome, 'The unit').join(' '),
        details,
        units: [{ path: 'unit', unit: after }, ...units],
      };
    },
  };
}

export function amountOf(dice: string, key: string, then: (count: number) => Path): Path {
  const thrown = { key, text: `Roll ${dice}: the unit takes that many ${key}.`, roller: 'attacker' };
  return rollAmount(needed(readNotation(dice), key, NOTATION), thrown, then);
}

export function planBombard(unit: Unit, referee: Referee, input: Konflikt47BombardInput): Plan | undefined {
  const { around } = tested(input, referee);
  if (input.support === 'SMOKE_BARRAGE')
    throw badInput('support', 'smoke harms nobody: give PREPARATORY, BARRAGE or AIR_STRIKE');
  if (unit.input.embarked)
    referee.object({ code: 'CANNOT_TARGET', message: 'Passengers cannot be attacked.', path: 'unit.embarked' });
  if (!referee.legal) return undefined;

  const counters = new Counters();
  const harm = new Harm(unit, counters);
  const total = new Total();
  const halved = !unit.vehicle && unit.input.order === 'DOWN';
  const pathOf = ({ pins, hits, pen = 0 }: Result): Path => {
    const pinned = amountOf(unit.unshakeable ? '0' : pins, 'pins', (count) =>
      effect((state) => harm.hitPins.set(state, count)),
    );
    if (!hits) return pinned;
    const damage = damageFrom(
      { name: 'Shell', pen, most: hits === '1' ? 1 : 18, fromAbove: true },
      harm,
      around,
      referee,
    );
    const taking = (count: number): Path => all(effect(undefined, total.plus(count)), times(count, damage));
    return all(
      pinned,
      amountOf(hits, 'hits', (count) => taking(halved && hits !== '1' ? count >> 1 : count)),
    );
  };
  const { text, results } = chartOf(input, unit, referee);
  const paths = new Map([...new Set(results)].map((result) => [result, pathOf(result)]));
  const [die, kept] = supportDie(input.support === 'PREPARATORY' ? input.caller : undefined, 'PREPARATORY', referee);
  const thrown = {
    ...kept,
    key: 'bombardment',
    text: `Roll ${die}. ${text}${halved ? ' The unit is Down, so rolled hits are halved.' : ''}`,
    roller: 'attacker',
    sides: 6,
  };
  const falls = once(roll(thrown, (face) => paths.get(itemAt(results, face - 1)) ?? nothing));
  const staysHidden = input.support === 'PREPARATORY';
  return harmedFromAfar([falls], { counters, harm, hits: total, staysHidden }, input, referee);
}

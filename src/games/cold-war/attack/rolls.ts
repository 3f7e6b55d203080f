import { check, type Path, type Roll } from '../../../engine/dice';
import type { Bonus } from '../../../engine/kit';
import type { Referee } from '../hooks';
import type { Unit } from '../types';

export type Test = Roll & { readonly needs: number };
type Described = Pick<Roll, 'key' | 'text' | 'roller' | 'weapon'>;

/** A D6 against a rating. Modifiers are added to the score needed, as the game prints them. */
export function against(
  rating: number,
  described: Described,
  referee: Referee,
  bonuses: readonly (Bonus | false | undefined)[] = [],
): Test {
  const { total, modifiers } = referee.modified(described, bonuses, false);
  return { ...described, sides: 6, needs: rating + total, modifiers };
}

/** No die is thrown for a test that cannot fail, or cannot be passed. */
export function test(roll: Test, passed: Path, failed: Path): Path {
  if (roll.needs <= 1) return passed;
  return roll.needs > 6 ? failed : check(roll, passed, failed);
}

export function rerollOf(roll: Test, text: string): Test {
  return { ...roll, key: `${roll.key}-reroll`, text };
}

/** The roll for a Remount, Rally, Counterattack or Last Stand test. */
export function moraleRoll(unit: Unit, rating: number, key: string, text: string, referee: Referee): Test {
  const bonuses = referee.ask('morale', unit.input, { asUnit: unit.keywords });
  return against(rating, { key, text, roller: unit.path }, referee, bonuses);
}

/** A Remount, Rally or Last Stand test, which a rule may let the unit try again. */
export function moraleTest(unit: Unit, roll: Test, passed: Path, failed: Path, referee: Referee): Path {
  const again = referee.one('rerollMorale', unit.input, { asUnit: unit.keywords });
  const second = again && test(rerollOf(roll, 'Reroll each failure; the second roll stands.'), passed, failed);
  return test(roll, passed, second ?? failed);
}

export const HARDEST_HIT = 8;

/** A 7 is a 6 and then a 5 or more, and an 8 is two sixes. */
export function rollToHit(roll: Test, hit: Path, miss: Path): Path {
  if (roll.needs <= 6 || roll.needs > HARDEST_HIT) return test(roll, hit, miss);
  const needs = roll.needs - 2;
  const rule = `A score of ${roll.needs} takes a 6 and then a ${roll.needs === 7 ? '5 or 6' : 'second 6'}.`;
  const confirm = { ...roll, key: `${roll.key}-confirm`, needs, modifiers: [], text: `Roll each 6 again. ${rule}` };
  return check({ ...roll, needs: 6, text: `${roll.text} ${rule}` }, check(confirm, hit, miss), miss);
}

export const LONG_RANGE = 16;

export function longRangeBonus(referee: Referee): Bonus {
  return { value: 1, reason: `Range over ${referee.length(LONG_RANGE)}` };
}

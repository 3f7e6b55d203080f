import { withinDiceLimit } from '../../../../engine/core/limits';
import { counted, listOf, sum } from '../../../../engine/core/lists';
import { weaponsInUse } from '../../../../engine/kit';
import { open } from '../../conventions';
import type { Referee } from '../../hooks';
import type { Unit } from '../../types';
import type { Strike } from './side';

const WALKER_DICE = 2;

export interface AttackDice {
  readonly of: (men: number, newPins: number) => number;
  /** How the number is made up. */
  readonly text: string;
}

/** Each model's attacks, the best armed first: they are the last to fall. */
function attacksByModel({ attack, side, foe }: Strike, referee: Referee): number[] {
  const { keywords: asUnit, models, weapons } = side.unit;
  const own = referee.one('attacks', foe.unit, { asUnit, asWeapon: [] }) ?? 1;
  const inHand = side.assaulting ? weaponsInUse(weapons, attack.using) : weapons;
  // A rule that sets a model's attacks does so whatever he carries.
  const counting = own > 1 || referee.one('ignoresWeapons', undefined, { asUnit }) ? [] : inHand;
  const armed = counting.flatMap(({ count, keywords: asWeapon }) => {
    const attacks = count > 0 ? referee.one('attacks', foe.unit, { asUnit: [], asWeapon }) : undefined;
    return attacks === undefined ? [] : listOf(Math.min(count, models), () => attacks);
  });
  return listOf(models, (index) => armed[index] ?? own);
}

function fistsOf({ keywords: asUnit, weapons }: Unit, referee: Referee): number {
  const listed = sum(
    weapons,
    ({ count, keywords: asWeapon }) => referee.one('fists', { count }, { asUnit: [], asWeapon }) ?? 0,
  );
  return listed > 0 ? listed : (referee.one('fists', { count: 0 }, { asUnit, asWeapon: [] }) ?? 0);
}

export function attackDice(strike: Strike, referee: Referee): AttackDice {
  const { unit, harm } = strike.side;
  if (unit.vehicle && strike.foe.unit.vehicle) {
    const dice = Math.max(0, fistsOf(unit, referee) - Math.min(1, unit.pins));
    withinDiceLimit(dice, `${unit.path}.weapons`);
    return { of: () => dice, text: 'One die for each fist, and one fewer if the walker has any pins.' };
  }
  const byModel = unit.vehicle ? [WALKER_DICE + fistsOf(unit, referee)] : attacksByModel(strike, referee);
  const every = referee.one('extraAttackEvery', { unit }, { asUnit: unit.keywords }) ?? Infinity;
  const totals = listOf(unit.models + 1, (men) => sum(byModel.slice(0, men), Number) + Math.floor(men / every));
  const whole = totals.at(-1) ?? 0;
  withinDiceLimit(whole, `${unit.path}.weapons`);
  const fewest = (strike.second ? totals[1] : whole) ?? 0;
  const mayRunOut = fewest <= unit.pins || (strike.second && harm.followUps.length > 0);
  const floor = mayRunOut ? referee.choose(open.pinnedDice) : 0;
  return {
    of: (men, newPins) => Math.max(floor, (totals[men] ?? 0) - unit.pins - newPins),
    text: `At full strength the unit has ${counted(whole, 'attack')}, less one for each pin.${strike.second ? ' Only its survivors strike.' : ''}`,
  };
}

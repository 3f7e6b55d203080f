import type { SpecialRule } from '../../engine/kit';
import type { Moment, Referee, Turning } from './hooks';
import type { Unit } from './squad';

/** The unit without these effects, however they were spelt. */
export function withoutEffects(unit: Unit, ended: readonly SpecialRule[], { rulebook }: Referee): Unit {
  return { ...unit, effects: rulebook.without(unit.effects, ended) };
}

/** The unit under this effect, in place of any earlier one of its name. */
export function withEffect(unit: Unit, rule: SpecialRule, referee: Referee, amount?: number): Unit {
  const { effects } = withoutEffects(unit, [rule], referee);
  return { ...unit, effects: [...effects, amount === undefined ? rule.name : `${rule.name} (${amount})`] };
}

/** The hook of an effect that lasts until that moment of its unit's own turn. */
export function until(last: Moment): (turning: Turning) => true | undefined {
  return ({ moment }) => moment === last || undefined;
}

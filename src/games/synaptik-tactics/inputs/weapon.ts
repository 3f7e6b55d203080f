import { defaulted, enumeration, input, keywords, length, nested, optional, required } from '../../../engine/inputs';
import { text, upTo } from '../../../engine/inputs';
import type { AttackKind } from '../../../engine/inputs';

@input("Where a weapon's range bands end, from its card.")
class SynaptikTacticsBandsInput {
  @required(length, 'The far edge of Hot range.')
  readonly hot!: number;

  @required(length, 'The far edge of Standard range.')
  readonly standard!: number;

  @optional(length, 'The far edge of Cold range; left out, it has none.')
  readonly cold?: number;
}

const Use = enumeration('SynaptikTacticsWeaponUse', 'The one kind of attack that a weapon is for.', {
  SHOOTING: 'A ranged weapon.',
  MELEE: 'A melee weapon.',
});

@input('A Synaptik Tactics weapon profile, from its card.')
export class SynaptikTacticsWeaponInput {
  @optional(text(), 'Its name.')
  readonly name?: string;

  @required(upTo('dice'), 'How many the unit has.')
  readonly count!: number;

  @optional(upTo('dice'), 'Attack dice for each one. Blast and Charge take its place.')
  readonly attacks?: number;

  @optional(Use, 'Left out, it serves both for shooting and in melee.')
  readonly usedFor?: Exclude<AttackKind, 'BOMBARDMENT'>;

  @optional(text(), "Picks the die from the target's `saves`.")
  readonly damageType?: string;

  @optional(nested(() => SynaptikTacticsBandsInput), "With these, an attack's `distance` decides the band.")
  readonly bands?: SynaptikTacticsBandsInput;

  @defaulted(keywords, [], 'Its special rules, as keywords.')
  readonly rules!: readonly string[];
}

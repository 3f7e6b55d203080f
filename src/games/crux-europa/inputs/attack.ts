import {
  AttackKind,
  defaulted,
  enumeration,
  flag,
  input,
  list,
  nested,
  optional,
  required,
  text,
  upTo,
  type ValueOf,
} from '../../../engine/inputs';
import type { HexSide } from '../../../engine/movement';
import { hexes, hexSide, memberNumber, several } from './figures';
import { CruxEuropaFortificationInput } from './fortification';
import { anyUnit, type CruxEuropaUnitInput } from './unit';

export const Cover = enumeration('CruxEuropaCover', 'What shelters a unit.', {
  NONE: 'Open ground.',
  NORMAL: 'Ordinary cover, rubble or a hull-down position: -1.',
  BUILDING: 'An intact building: -2 for infantry under Urban Combat, and otherwise normal cover.',
  FORTIFICATION: 'A fortification: -2, unless `fortification` says otherwise.',
});
export type Cover = ValueOf<typeof Cover>;

/** How one target stands to the attack. */
export class Exposure {
  @optional(hexes, 'In hexes, from the attacker. For an area weapon, to the hex that is aimed at.')
  readonly distance?: number;

  @defaulted(Cover, 'NONE', 'What shelters it.')
  readonly cover!: Cover;

  @optional(
    nested(() => CruxEuropaFortificationInput),
    'The fortification in its hex. With this the faces of the dice matter, since a near miss wears it down.',
  )
  readonly fortification?: CruxEuropaFortificationInput;

  @optional(
    hexSide,
    'The side of its hex through which the attack comes. Needed against facings of a fortification or of Block.',
  )
  readonly direction?: HexSide;

  @defaulted(flag, false, 'The shots pass through smoke.')
  readonly throughSmoke!: boolean;

  @defaulted(flag, false, 'The attacker has no line of sight.')
  readonly outOfSight!: boolean;

  @defaulted(flag, false, 'It is in the same building as the attacker.')
  readonly sameBuilding!: boolean;

  @optional(
    hexes,
    'For an area weapon: how many hexes it is from where the attack lands. Left out, the attack lands on `target`; each of `others` needs it.',
  )
  readonly fromImpact?: number;

  @optional(upTo('dice'), "Where one weapon's dice are divided between targets: how many it gets.")
  readonly shots?: number;

  @optional(
    memberNumber,
    'A member, counted from 0, whom the referee lets the attacker single out. Hits go there first.',
  )
  readonly aimAt?: number;
}

@input('A further unit that an attack may strike.')
class CruxEuropaOtherTargetInput extends Exposure {
  @required(anyUnit, 'The unit.')
  readonly unit!: CruxEuropaUnitInput;

  @optional(
    list(text(), 'weapons', 1),
    'The weapons that are aimed at this unit, by name, while the rest go at `target`.',
  )
  readonly using?: readonly string[];

  @optional(flag, 'As `lineOfSight` gives it. Set here or on the attack, it holds for the whole attack.')
  readonly urban?: boolean;

  @optional(flag, 'As `lineOfSight` gives it. Set here or on the attack, it holds for the whole attack.')
  readonly elevated?: boolean;
}

@input('A hex with no unit in it that a machine gun sweeps across.')
class CruxEuropaEmptyHexInput {
  @required(hexes, 'In hexes, from the gun.')
  readonly distance!: number;

  @defaulted(upTo('dice'), 1, 'The shots that are spent on it. They are not rolled.')
  readonly shots!: number;
}

@input('A Crux Europa attack. A mine, demolition pack or sigil going off is an attack by the unit that placed it.')
export class CruxEuropaAttackInput extends Exposure {
  @defaulted(AttackKind, 'SHOOTING', 'SHOOTING or MELEE. Blasts are SHOOTING.')
  readonly kind!: AttackKind;

  @required(anyUnit, 'The unit that attacks.')
  readonly attacker!: CruxEuropaUnitInput;

  @optional(
    list(text(), 'weapons'),
    'The weapons that take part, by name; one without a name is `weapon 1`, `weapon 2` and so on. Left out, all do, if there are members enough to use them together.',
  )
  readonly using?: readonly string[];

  @optional(list(memberNumber, 'models', 1), 'The members who take part, counted from 0. Left out, all who can.')
  readonly by?: readonly number[];

  @required(anyUnit, 'The unit that is attacked.')
  readonly target!: CruxEuropaUnitInput;

  @defaulted(
    several(CruxEuropaOtherTargetInput, 'units'),
    [],
    'Further units in a blast, or among which the dice are divided.',
  )
  readonly others!: readonly CruxEuropaOtherTargetInput[];

  @defaulted(several(CruxEuropaEmptyHexInput, 'units'), [], 'For Sweep: those of its three hexes that hold no target.')
  readonly emptyHexes!: readonly CruxEuropaEmptyHexInput[];

  @defaulted(flag, false, 'The Urban Combat module is in play.')
  readonly urban!: boolean;

  @defaulted(flag, false, 'The attacker is in an intact building of two or more storeys.')
  readonly elevated!: boolean;
}

import { enumeration, flag, input, keywords, length, optional } from '../../../engine/inputs';
import { required, text, upTo, type ValueOf, whole } from '../../../engine/inputs';

export const GunWeight = enumeration('Konflikt47GunWeight', 'The class of a gun, for moving and towing it.', {
  LIGHT: 'Its crew can move it.',
  MEDIUM: 'Its crew can move it.',
  HEAVY: 'Heavy or super-heavy: it moves only on tow.',
});
export type GunWeight = ValueOf<typeof GunWeight>;

@input("A name from the game's weapon table brings its profile; fields given here override it.")
export class Konflikt47WeaponInput {
  @required(text(), 'Its name. One that is not in the table needs `range` and `shots`.')
  readonly name!: string;

  @required(upTo('dice'), 'How many the unit has; 0 once they are spent or lost.')
  readonly count!: number;

  @optional(length, 'Its longest range.')
  readonly range?: number;

  @optional(length, 'Its shortest range when it fires indirectly.')
  readonly minimumRange?: number;

  @optional(text(), 'Its shots, as printed: `2`, `D6`, `2D6-1`. `0` for a weapon that does not shoot.')
  readonly shots?: string;

  @optional(whole(-3, 12), 'Its Pen: 0 for a small arm. Leave it out for a weapon that fires only HE.')
  readonly penetration?: number;

  @optional(whole(0, 12), 'Its Pen against vehicles, where the profile prints two figures.')
  readonly vehiclePenetration?: number;

  @optional(keywords, "Its special rules, as keywords. They take the place of the table's.")
  readonly rules?: readonly string[];

  @optional(
    text(),
    "A label that it shares with the other modes of one weapon, or the same men's other weapons. Only one of them fires.",
  )
  readonly oneOf?: string;

  @optional(flag, 'On motorbikes: it is fired from a sidecar. Left out, only machine guns and heavier weapons are.')
  readonly sidecar?: boolean;

  @optional(GunWeight, "For artillery: the gun's class.")
  readonly weight?: GunWeight;

  @optional(length, 'How wide a cloud its smoke round makes. Left out, it has one only if the table says so.')
  readonly smoke?: number;
}

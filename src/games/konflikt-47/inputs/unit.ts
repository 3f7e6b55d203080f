import {
  defaulted,
  enumeration,
  input,
  keywords,
  length,
  list,
  nested,
  optional,
  required,
  text,
} from '../../../inputs';
import { UnitFields, upTo, type ValueOf, whole } from '../../../inputs';

export const Quality = enumeration('Konflikt47Quality', 'Sets morale and, for troops, damage value.', {
  INEXPERIENCED: 'Morale 8, damage value 3.',
  REGULAR: 'Morale 9, damage value 4.',
  VETERAN: 'Morale 10, damage value 5.',
});
export type Quality = ValueOf<typeof Quality>;

@input("A name from the game's weapon table brings its profile; fields given here override it.")
export class Konflikt47WeaponInput {
  @required(text(), 'Its name.')
  readonly name!: string;

  @required(upTo('dice'), 'How many the unit has.')
  readonly count!: number;

  @optional(length, 'Its longest range.')
  readonly range?: number;

  @defaulted(keywords, [], 'Its special rules, as keywords.')
  readonly rules!: readonly string[];
}

@input("A Konflikt '47 squad, team, gun or vehicle.")
export class Konflikt47UnitInput extends UnitFields {
  @optional(Quality, 'Regular, unless a rule such as Green says otherwise.')
  readonly quality?: Quality;

  @required(upTo('models'), 'Models still in the unit; 0 once it is destroyed.')
  readonly models!: number;

  @defaulted(whole(0, 99), 0, 'Its pin markers.')
  readonly pins!: number;

  @defaulted(
    list(
      nested(() => Konflikt47WeaponInput),
      'weapons',
    ),
    [],
    'The weapons that it carries.',
  )
  readonly weapons!: readonly Konflikt47WeaponInput[];
}

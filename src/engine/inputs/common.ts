import { defaulted, optional } from './fields';
import { enumeration, id, keywords, list, text, type ValueOf } from './kinds';

export const AttackKind = enumeration('AttackKind', 'How an attack is made.', {
  SHOOTING: 'Fire at a target.',
  MELEE: 'One round of a fight at close quarters.',
  BOMBARDMENT: 'Fire at a place, from artillery or a blast.',
});
export type AttackKind = ValueOf<typeof AttackKind>;

export const Facing = enumeration('Facing', 'The side of the target that an attack strikes.', {
  FRONT: 'From in front.',
  SIDE: 'From a flank.',
  REAR: 'From behind.',
});
export type Facing = ValueOf<typeof Facing>;

/** What every game's unit has. */
export class UnitFields {
  @optional(id, "The caller's own id for the unit. It comes back unchanged.")
  readonly id?: string;

  @optional(text(), "The caller's own name for the unit. It comes back unchanged.")
  readonly name?: string;

  @defaulted(keywords, [], 'Its special rules, as keywords.')
  readonly rules!: readonly string[];
}

/** What every game's attack has, besides its units. */
export class AttackFields {
  @defaulted(AttackKind, 'SHOOTING', 'How the attack is made.')
  readonly kind!: AttackKind;

  @optional(
    list(text(), 'weapons'),
    "The attacker's weapons that take part, by name; one without a name is `weapon 1`, `weapon 2` and so on. Left out, all that may be used together are.",
  )
  readonly using?: readonly string[];
}

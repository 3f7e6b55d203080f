import { AttackFields, defaulted, enumeration, flag, input, length, list, optional } from '../../../engine/inputs';
import { required, text, upTo, type ValueOf, whole } from '../../../engine/inputs';
import { aUnit, CANNOT_WOUND, score, someUnits, type Ww2OptionalUnitInput } from './unit';

export const Shelter = enumeration('Ww2OptionalShelter', 'The fieldwork that a unit is in.', {
  NONE: 'None.',
  TRENCH: 'A trench.',
  PILLBOX: 'A pillbox.',
  BUNKER: 'A bunker.',
});
export type Shelter = ValueOf<typeof Shelter>;

const CaissonPart = enumeration('Ww2OptionalCaissonPart', 'The part of a horse caisson that is shot at.', {
  HORSE: 'The horses: a lower defence, but -1 to hit.',
  WAGON: 'The wagon.',
});

const VolleyPart = enumeration('Ww2OptionalVolleyPart', 'How much of a volley is fired.', {
  WHOLE: 'Every shot.',
  FIRST_SHOT: 'One shot of the first weapon, after which a Recon unit may move.',
  REST: 'Every shot but that one.',
});

@input('An attack under the WW2 Optional Rules. A BOMBARDMENT is fire from mortars, off-board guns or aircraft.')
export class Ww2OptionalAttackInput extends AttackFields {
  @required(aUnit, 'The unit that attacks.')
  readonly attacker!: Ww2OptionalUnitInput;

  @required(aUnit, 'The unit that is attacked.')
  readonly target!: Ww2OptionalUnitInput;

  @optional(length, 'To the target. In a melee, the length of the charge.')
  readonly distance?: number;

  @defaulted(flag, false, 'The attacker cannot see the target. Only mortars, off-board weapons and aircraft then fire.')
  readonly outOfSight!: boolean;

  @optional(score, 'The D6 roll to hit that the core game gives these weapons against this target.')
  readonly hitOn?: number;

  @optional(score, 'The D6 roll to wound that the core game gives these weapons against this target.')
  readonly woundOn?: number;

  @defaulted(Shelter, 'NONE', 'What the target is in.')
  readonly shelter!: Shelter;

  @optional(length, "To the target's shelter, where 0 is contact with a firing slit. Left out, it is `distance`.")
  readonly shelterDistance?: number;

  @defaulted(Shelter, 'NONE', 'What the attacker is in.')
  readonly attackerShelter!: Shelter;

  @optional(
    whole(0, 5),
    "What the target's cover takes off the roll to hit, if `hitOn` does not allow for it. A sniper ignores it.",
  )
  readonly coverPenalty?: number;

  @optional(whole(2, 6), 'The D6 roll of a special save that the core game gives the target against shooting.')
  readonly saveOn?: number;

  @optional(
    upTo('models', 1),
    'For an h-class or flame weapon: the models under the templates of each hit, doubled ones included.',
  )
  readonly modelsHit?: number;

  @optional(CaissonPart, 'Against a horse caisson: the part that the shooter names, and that `woundOn` is for.')
  readonly aimAt?: ValueOf<typeof CaissonPart>;

  @defaulted(VolleyPart, 'WHOLE', 'Splits a volley around the move of a Recon unit.')
  readonly volley!: ValueOf<typeof VolleyPart>;

  @defaulted(flag, false, "The shots are fired in the target's own action phase.")
  readonly enemyPhase!: boolean;

  @defaulted(flag, false, "This is the defender's free round at paratroops who have just landed.")
  readonly freeRound!: boolean;

  @defaulted(someUnits, [], 'Passengers and crew aboard a target that is afloat.')
  readonly passengers!: readonly Ww2OptionalUnitInput[];

  @optional(length, 'From a target that is afloat to the shore. Needed if it has `passengers`.')
  readonly shoreDistance?: number;

  @optional(
    whole(1, CANNOT_WOUND),
    `In a melee: the D6 roll on which the target wounds the attacker, or ${CANNOT_WOUND} if it cannot. Left out, it is the target's own \`woundOn\`, or else the attacker's.`,
  )
  readonly targetWoundOn?: number;

  @optional(list(text(), 'weapons'), "In a melee: the target's choice of lance or sabre, by the weapon's name.")
  readonly targetUsing?: readonly string[];

  @optional(upTo('models', 1), 'In a melee: how many pairs of models are in contact. Left out, as many as can be.')
  readonly pairs?: number;
}

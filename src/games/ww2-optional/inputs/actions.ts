import { defaulted, enumeration, flag, input, length, list, nested, optional, required } from '../../../engine/inputs';
import { text, upTo, type ValueOf, whole } from '../../../engine/inputs';
import { Shelter } from './attack';
import { aUnit, Job, score, someUnits, type Ww2OptionalUnitInput } from './unit';

@input('One unit.')
export class Ww2OptionalUnitActionInput {
  @required(aUnit, 'The unit.')
  readonly unit!: Ww2OptionalUnitInput;
}

@input('A unit that crosses a minefield or a trench.')
export class Ww2OptionalCrossingInput extends Ww2OptionalUnitActionInput {
  @optional(length, 'In a minefield: how far each model moves on it.')
  readonly distance?: number;

  @optional(score, 'In a minefield: the D6 roll on which a mine wounds this unit. Left out, only hits are counted.')
  readonly woundOn?: number;

  @optional(upTo('models', 1), 'In a minefield: how many of its models go that far in it. Left out, all of them.')
  readonly models?: number;
}

@input('Fire at a minefield, or at a pillbox or bunker itself.')
export class Ww2OptionalFieldworkFireInput extends Ww2OptionalUnitActionInput {
  @optional(list(text(), 'weapons'), 'The weapons that fire, by name. Left out, all that can.')
  readonly using?: readonly string[];

  @optional(length, 'To the fieldwork.')
  readonly distance?: number;

  @defaulted(flag, false, 'The unit cannot see it.')
  readonly outOfSight!: boolean;

  @optional(score, "The D6 roll to hit it. Left out, each weapon's own.")
  readonly hitOn?: number;

  @optional(score, 'The D6 roll on which a hit damages a pillbox or bunker. Left out, only hits are counted.')
  readonly damageOn?: number;
}

@input('A unit in a blast.')
class Ww2OptionalCaughtInput extends Ww2OptionalUnitActionInput {
  @optional(
    score,
    'The D6 roll on which strength 5h wounds it, on the flank if a vehicle. Left out, only hits are counted.',
  )
  readonly woundOn?: number;

  @optional(upTo('models', 1), 'How many of its models stand on the field. Left out, all of them.')
  readonly models?: number;
}

const oneCaught = nested(() => Ww2OptionalCaughtInput);

@input('Sets off a minefield that has been hit by high explosive.')
export class Ww2OptionalDetonationInput {
  @required(whole(1, 30), 'The strength of the h-class weapon that hit the field.')
  readonly strength!: number;

  @defaulted(upTo('dice', 1), 1, 'How many such hits the field took.')
  readonly hits!: number;

  @defaulted(list(oneCaught, 'units'), [], 'The units that stand on the field.')
  readonly caught!: readonly Ww2OptionalCaughtInput[];
}

@input('Wounds a hidden unit on which a template has scattered.')
export class Ww2OptionalStrayTemplateInput extends Ww2OptionalUnitActionInput {
  @required(upTo('models', 1), 'How many of its models the template covers.')
  readonly modelsHit!: number;

  @required(score, 'The D6 roll on which the weapon wounds it.')
  readonly woundOn!: number;
}

@input('One turn of clearing or building a defence.')
export class Ww2OptionalWorksInput extends Ww2OptionalUnitActionInput {
  @optional(Job, 'What to work on. Left out, the job in hand.')
  readonly job?: Job;
}

const Gap = enumeration('Ww2OptionalGap', 'What a bridge is put across.', {
  RIVER: 'A river, fordable or not.',
  TRENCH: 'A trench.',
  ANTI_TANK_DITCH: 'An anti-tank ditch.',
  BARBED_WIRE: 'Barbed wire.',
  SWAMP: 'Swampland.',
  GAP: 'Any other gap.',
});
export type Gap = ValueOf<typeof Gap>;

@input('A unit at a bridging site.')
export class Ww2OptionalBridgeSiteInput extends Ww2OptionalUnitActionInput {
  @required(length, 'From the vehicle, or the leading carriers, to the site: 0 in contact.')
  readonly distance!: number;
}

@input("Lays a vehicle's bridge, or throws a carried one across.")
export class Ww2OptionalBridgingInput extends Ww2OptionalBridgeSiteInput {
  @required(Gap, 'What is to be bridged.')
  readonly over!: Gap;

  @optional(length, 'How wide that is.')
  readonly width?: number;

  @optional(length, 'How long the bridge is.')
  readonly bridgeLength?: number;
}

@input('The roll for priority between two players.')
export class Ww2OptionalPriorityInput {
  @defaulted(someUnits, [], 'Units of the player who asks. Only cavalry matter.')
  readonly own!: readonly Ww2OptionalUnitInput[];

  @defaulted(someUnits, [], "The other player's units. Only cavalry matter.")
  readonly enemy!: readonly Ww2OptionalUnitInput[];
}

@input('One unit acting on another.')
export class Ww2OptionalPairInput extends Ww2OptionalUnitActionInput {
  @required(aUnit, 'The unit that is acted on.')
  readonly target!: Ww2OptionalUnitInput;
}

@input('Reveals a hidden unit whose marker is near enough.')
export class Ww2OptionalRevealInput extends Ww2OptionalPairInput {
  @required(length, "From the unit to the target's marker.")
  readonly distance!: number;
}

@input('A cavalry charge that rides through infantry in place of fighting.')
export class Ww2OptionalDisruptionInput extends Ww2OptionalPairInput {
  @optional(length, 'The length of the charge.')
  readonly distance?: number;

  @defaulted(Shelter, 'NONE', 'What the target is in.')
  readonly shelter!: Shelter;
}

@input('A unit in a fieldwork, or in none.')
export class Ww2OptionalSituationInput extends Ww2OptionalUnitActionInput {
  @defaulted(Shelter, 'NONE', 'What the unit is in.')
  readonly shelter!: Shelter;
}

@input('Passengers or crew of a vehicle that is afloat.')
export class Ww2OptionalAfloatInput extends Ww2OptionalUnitActionInput {
  @required(length, 'From the vehicle to the shore.')
  readonly shoreDistance!: number;
}

export const TemplateSize = enumeration('Ww2OptionalTemplateSize', "One of the core game's templates.", {
  TWO_BY_TWO: '2x2.',
  THREE_BY_THREE: '3x3.',
  FOUR_BY_FOUR: '4x4.',
  TWO_BY_FOUR: '2x4.',
  FLAME: '2x2 flame.',
});
export type TemplateSize = ValueOf<typeof TemplateSize>;

@input("Gives the Games Workshop templates that stand in for one of the core game's.")
export class Ww2OptionalTemplateInput {
  @required(TemplateSize, "The core game's template.")
  readonly size!: TemplateSize;

  @optional(length, "For a flame template: the weapon's range.")
  readonly range?: number;

  @defaulted(flag, false, 'An h-class weapon has hit mounted cavalry.')
  readonly atCavalry!: boolean;
}

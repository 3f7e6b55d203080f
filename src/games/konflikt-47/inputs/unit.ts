import { defaulted, enumeration, flag, id, input, type Kind, length, list } from '../../../engine/inputs';
import { nested, optional, required, text, UnitFields, upTo, type ValueOf, whole } from '../../../engine/inputs';
import { GunWeight, Konflikt47WeaponInput } from './weapon';

export const UnitType = enumeration('Konflikt47UnitType', 'What a unit is, and how it moves.', {
  INFANTRY: 'Squads and teams, mounted or on foot.',
  ARTILLERY: 'A gun and its crew.',
  WHEELED: 'A vehicle on wheels.',
  HALF_TRACK: 'A half-tracked vehicle.',
  TRACKED: 'A vehicle on tracks.',
  WALKER: 'A vehicle on legs.',
});
export type UnitType = ValueOf<typeof UnitType>;

export const Quality = enumeration('Konflikt47Quality', 'Sets morale and, for troops, damage value.', {
  INEXPERIENCED: 'Morale 8, damage value 3+.',
  REGULAR: 'Morale 9, damage value 4+.',
  VETERAN: 'Morale 10, damage value 5+.',
});
export type Quality = ValueOf<typeof Quality>;

export const Order = enumeration('Konflikt47Order', 'A face of the order die.', {
  FIRE: 'Shoot without moving.',
  ADVANCE: 'Move, and then shoot at -1.',
  RUN: 'Move at the double, or assault.',
  AMBUSH: 'Wait, and shoot when a target shows itself.',
  RALLY: 'Shed D6 pins.',
  DOWN: 'Keep low: troops are at -1 to be hit.',
  ASSAULT: 'A Run that ends in an assault. The die shows Run.',
});
export type Order = ValueOf<typeof Order>;

export const OwedMove = enumeration(
  'Konflikt47OwedMove',
  'A move that a ruling has ordered or allowed, outside an order.',
  {
    REVERSE: 'After a failed order test.',
    PANIC: 'After a FUBAR.',
    ESCAPE: 'The reaction.',
    RUN_TO_COVER: 'The reaction.',
    RECCE: 'The reaction.',
    CONSOLIDATE: 'After a melee.',
    BREAK_OFF: 'A walker backs away from the vehicle that it struck.',
    DISEMBARK: 'A gun is set down behind its tow.',
    BAIL_OUT: 'Out of a destroyed transport.',
  },
);
export type OwedMove = ValueOf<typeof OwedMove>;

const aWeapon = nested(() => Konflikt47WeaponInput);

@input('How far a mortar or howitzer has ranged in. It holds while neither unit moves.')
class Konflikt47RangedInInput {
  @required(whole(2, 6), 'What its next indirect shot at that target needs.')
  readonly needs!: number;

  @optional(id, "The target's `id`, if it had one.")
  readonly targetId?: string;
}

@input("A Konflikt '47 squad, team, gun or vehicle.")
export class Konflikt47UnitInput extends UnitFields {
  @defaulted(UnitType, 'INFANTRY', 'What it is.')
  readonly type!: UnitType;

  @optional(Quality, 'Regular, unless a rule such as Green says otherwise.')
  readonly quality?: Quality;

  @required(upTo('models'), "Models still in the unit: a gun's crew, 1 for a vehicle, 0 once it is destroyed.")
  readonly models!: number;

  @defaulted(whole(0, 99), 0, 'Its pin markers.')
  readonly pins!: number;

  @optional(Order, 'The order that it has this turn. An attacker without one fires, or runs into a melee.')
  readonly order?: Order;

  @optional(whole(6, 11), 'For a vehicle: 6 is a soft-skin, and 7 or more is armoured.')
  readonly damageValue?: number;

  @defaulted(list(aWeapon, 'weapons'), [], 'The weapons that it carries.')
  readonly weapons!: readonly Konflikt47WeaponInput[];

  @optional(whole(0, 100), 'For a transport: how many ordinary men it holds.')
  readonly transportCapacity?: number;

  @optional(
    flag,
    'It is the crew of one weapon, and not a squad. Left out, it is if it has one Team weapon and either nothing else or at most three men.',
  )
  readonly weaponTeam?: boolean;

  @defaulted(flag, false, 'Its NCO is dead.')
  readonly ncoLost!: boolean;

  @defaulted(flag, false, 'For a vehicle: it can no longer move.')
  readonly immobilised!: boolean;

  @defaulted(flag, false, 'A gravity pulse has damaged it, so its next order may not be Run.')
  readonly cannotRun!: boolean;

  @defaulted(flag, false, 'It is riding in a transport or, if it is a gun, on tow.')
  readonly embarked!: boolean;

  @defaulted(flag, false, 'It has made its Recce reaction this turn.')
  readonly recceUsed!: boolean;

  @optional(nested(() => Konflikt47RangedInInput), 'Set once it has fired indirectly.')
  readonly rangedIn?: Konflikt47RangedInInput;

  @optional(list(text(), 'weapons'), 'The weapons that have fired this turn, by name. They cannot fire again.')
  readonly fired?: readonly string[];

  @optional(OwedMove, 'The move that its last ruling left it. Clear it once the move is made.')
  readonly owedMove?: OwedMove;

  @optional(length, 'How far that move may go, where it was rolled for.')
  readonly owedDistance?: number;

  @optional(flag, 'It was set up hidden, and nothing has yet given it away.')
  readonly hidden?: boolean;

  @optional(GunWeight, 'For a vehicle: the heaviest gun that it can tow.')
  readonly tows?: GunWeight;

  @optional(flag, 'For a vehicle: it has a gun on tow.')
  readonly towing?: boolean;

  @optional(flag, 'For an observer: it has made its one call of the game.')
  readonly supportCalled?: boolean;

  @optional(flag, 'It has had its test for a second order this turn.')
  readonly secondOrderUsed?: boolean;

  @optional(
    whole(1, 2),
    "Its rail gun's power has failed: 2 in the turn of that shot, and 1 in the next, when it counts.",
  )
  readonly powerFailed?: number;

  @optional(whole(-200, 200), "As this turn began: how many units the enemy had lost, less its own army's losses.")
  readonly armyLead?: number;
}

export const aUnit: Kind = nested(() => Konflikt47UnitInput);
export const someUnits: Kind = list(aUnit, 'units');

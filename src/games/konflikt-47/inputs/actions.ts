import { defaulted, enumeration, flag, input, length, optional, required, whole } from '../../../engine/inputs';
import type { ValueOf } from '../../../engine/inputs';
import { NEARBY } from './attack';
import { aUnit, type Konflikt47UnitInput, Order, someUnits } from './unit';

export const Reaction = enumeration('Konflikt47Reaction', "An answer to an enemy's ordered action.", {
  GO_DOWN: 'When shot at: go Down, with no test.',
  FIREFIGHT: 'When shot at: shoot back.',
  RUN_TO_COVER: 'When shot at: move into nearby cover.',
  STAND_AND_SHOOT: 'When assaulted: fire at the chargers.',
  ESCAPE: 'When assaulted: make a Run move directly away.',
  RECCE: 'For a Recce vehicle, when shot at or assaulted: reverse, and go Down.',
});
export type Reaction = ValueOf<typeof Reaction>;

const Threat = enumeration('Konflikt47Threat', 'What an enemy has declared against a unit.', {
  SHOOTING: 'It is being shot at.',
  ASSAULT: 'It is being assaulted.',
  REACTION: "It is the target of an enemy's reaction or consolidation, which cannot be answered.",
});
export type Threat = ValueOf<typeof Threat>;

@input('One unit.')
export class Konflikt47UnitActionInput {
  @required(aUnit, 'The unit.')
  readonly unit!: Konflikt47UnitInput;
}

@input('A unit, and whatever near it bears on its morale.')
export class Konflikt47TestInput extends Konflikt47UnitActionInput {
  @defaulted(whole(0, 4), 0, 'The bonus of an officer within 6 inches: 1 for a second lieutenant, up to 4 for a major.')
  readonly officerBonus!: number;

  @defaulted(flag, false, 'A horror that `nearby` does not list is within 6 inches, friend or foe.')
  readonly nearHorror!: boolean;

  @defaulted(someUnits, [], NEARBY)
  readonly nearby!: readonly Konflikt47UnitInput[];
}

@input('Gives a unit an order, with the test that it may have to pass.')
export class Konflikt47OrderTestInput extends Konflikt47TestInput {
  @required(Order, 'The order.')
  readonly order!: Order;

  @optional(aUnit, 'With a Run: the unit that it means to assault. Closed armour may call for a test at -3.')
  readonly target?: Konflikt47UnitInput;

  @defaulted(flag, true, 'It can see an enemy, to flee from after a FUBAR or, for a vehicle, to reverse from.')
  readonly enemyInSight!: boolean;

  @defaulted(flag, true, 'It could fire on a friend that has an enemy within 12 inches, after a FUBAR.')
  readonly friendNearEnemy!: boolean;

  @optional(flag, 'It is coming on from reserve: it must pass a test at -1, to Advance or Run.')
  readonly fromReserve?: boolean;

  @optional(flag, 'With `fromReserve`: it comes on from a flank.')
  readonly outflanking?: boolean;

  @optional(flag, 'With a Run or an assault: it goes at full speed straight for the nearest enemy that it sees.')
  readonly towardsEnemy?: boolean;

  @optional(flag, 'An enemy unit is within 12 inches.')
  readonly enemyNear?: boolean;

  @optional(flag, 'The order is given at set-up, before the first turn, as a few special rules allow.')
  readonly beforeGame?: boolean;

  @optional(flag, 'For a gun: the Run is to be hitched to a tow, which even a heavy gun may.')
  readonly toTow?: boolean;
}

@input("A Konflikt '47 unit, and what is going on around it.")
export class Konflikt47SituationInput extends Konflikt47TestInput {
  @optional(Threat, 'What an enemy has declared against it. Left out, whatever a reaction calls for is taken to be so.')
  readonly threat?: Threat;

  @optional(length, 'To the enemy in question. Left out, ranges are not checked.')
  readonly distance?: number;

  @defaulted(flag, false, 'It has just failed its check for Horror.')
  readonly horrified!: boolean;

  @optional(aUnit, 'The enemy in question, whose rules may bar a reaction.')
  readonly enemy?: Konflikt47UnitInput;
}

@input('A reaction, with its test.')
export class Konflikt47ReactionInput extends Konflikt47SituationInput {
  @required(Reaction, 'The reaction.')
  readonly reaction!: Reaction;
}

@input('Troops get into a transport. It takes a Run order, whose test is taken as passed.')
export class Konflikt47BoardInput extends Konflikt47UnitActionInput {
  @required(aUnit, 'The transport, with its `transportCapacity`.')
  readonly target!: Konflikt47UnitInput;

  @defaulted(someUnits, [], 'The units that are already aboard.')
  readonly passengers!: readonly Konflikt47UnitInput[];

  @optional(length, 'To the transport, before the Run. Left out, the unit is taken to reach it.')
  readonly distance?: number;
}

@input('Takes back the order die, and clears whatever lasts one turn.')
export class Konflikt47EndOfTurnInput extends Konflikt47UnitActionInput {
  @defaulted(flag, false, 'Carry an Ambush or Down order into the next turn.')
  readonly keepOrder!: boolean;

  @defaulted(flag, false, 'It is an empty transport, and nearer to an enemy than to any friend.')
  readonly abandoned!: boolean;
}

@input('A gun is hitched to a vehicle. It takes a Run order, whose test is taken as passed.')
export class Konflikt47LimberInput extends Konflikt47UnitActionInput {
  @required(aUnit, 'The vehicle, with the class of gun that it `tows`.')
  readonly target!: Konflikt47UnitInput;

  @defaulted(someUnits, [], 'The units that ride in it. A vehicle tows or carries, never both.')
  readonly passengers!: readonly Konflikt47UnitInput[];

  @optional(length, 'To the vehicle, before the Run. Left out, the gun is taken to reach it.')
  readonly distance?: number;
}

@input('A gun is unhitched. It takes a Run order, whose test is taken as passed, so it cannot fire this turn.')
export class Konflikt47UnlimberInput extends Konflikt47UnitActionInput {
  @optional(aUnit, 'Its tow, which comes back no longer `towing`.')
  readonly target?: Konflikt47UnitInput;
}

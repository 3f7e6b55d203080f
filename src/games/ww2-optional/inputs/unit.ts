import { defaulted, enumeration, flag, input, keywords, length, list, nested } from '../../../engine/inputs';
import { optional, required, text, UnitFields, upTo, type ValueOf, whole } from '../../../engine/inputs';

const MOST_WOUNDS = 20;

export const score = whole(1, 6);
/** In place of a roll to wound, where the core game allows none. */
export const CANNOT_WOUND = 7;
export const courage = whole(1, 12);

export const UnitType = enumeration('Ww2OptionalUnitType', 'What sort of unit it is.', {
  INFANTRY: 'Soldiers on foot, dismounted cavalry included.',
  CAVALRY: 'Mounted soldiers. A horse and its rider are one model.',
  VEHICLE: 'A vehicle, a boat or a horse caisson.',
  LIGHT_SUPPORT: 'A light support squad, on foot.',
  HEAVY_SUPPORT: 'A heavy support section, such as a gun team.',
});

const Task = enumeration('Ww2OptionalTask', "Something that takes up a unit's turn.", {
  DISMOUNTING: 'Getting off its horses.',
  WORKING: 'Clearing or building a defence.',
  BRIDGING: 'Laying or lifting a vehicle bridge.',
  CROSSING: 'Climbing across a trench.',
  EVADING: 'Moving out from under fire, as a Recon unit may.',
  DISRUPTING: 'Riding through infantry, in place of fighting them.',
});

export const Job = enumeration('Ww2OptionalJob', 'A piece of engineering work.', {
  CLEAR_MINEFIELD: 'Clear a minefield of 7 by 2 inches: 3 turns.',
  CLEAR_WALL: 'Take down 7 inches of wall or barrier: 2 turns.',
  CLEAR_WIRE: 'Cut 7 inches of barbed wire: 2 turns.',
  CLEAR_BEACH_OBSTACLE: 'Remove one beach obstacle: 2 turns.',
  BUILD_WALL: 'Put up 7 inches of wall or barrier: 3 turns.',
  DIG_TRENCH: 'Dig 7 inches of trench: 4 turns.',
});
export type Job = ValueOf<typeof Job>;

@input('Engineering work that has been begun.')
class Ww2OptionalWorkInput {
  @required(Job, 'What is being done.')
  readonly job!: Job;

  @required(whole(1, 3), 'Turns spent on it so far.')
  readonly turnsDone!: number;
}

export const OwedKind = enumeration('Ww2OptionalOwedKind', 'A kind of move that a ruling orders or allows.', {
  PANIC: 'The retreat of cavalry who have failed a courage test.',
  BREAK_OFF: 'Falling back from a trench.',
  CONSOLIDATE: "Stepping into a trench, in a dead defender's place.",
  RIDE_ON: 'Riding on through disrupted infantry.',
  RECCE: "A Recon unit's move from under fire.",
  SCATTER: "A paratrooper's landing, away from the first model.",
  DISEMBARK: 'Wading ashore, or leaving a damaged pillbox.',
});

@input('A move that a ruling has ordered or allowed, which `legalMoves` and `checkMove` judge as this kind.')
export class Ww2OptionalOwedMoveInput {
  @required(OwedKind, 'Its kind.')
  readonly kind!: ValueOf<typeof OwedKind>;

  @optional(length, "How far it goes. Left out, as far as the unit's own move.")
  readonly distance?: number;
}

const anOwedMove = nested(() => Ww2OptionalOwedMoveInput);

@input(
  'A weapon of the core game. A name that is a weapon keyword, such as `Mortar` or `Carbine`, brings that keyword.',
)
export class Ww2OptionalWeaponInput {
  @optional(text(), 'Its name.')
  readonly name?: string;

  @required(upTo('dice'), 'How many the unit has.')
  readonly count!: number;

  @defaulted(upTo('dice', 1), 1, 'The dice that each rolls to hit.')
  readonly shots!: number;

  @optional(length, 'Its longest range on foot. Needed to fire at a `distance`, except from off the table.')
  readonly range?: number;

  @optional(score, 'The D6 roll on which it hits in the open. It serves an attack that gives no `hitOn`.')
  readonly hitOn?: number;

  @optional(
    score,
    'The D6 roll on which it wounds anything but a vehicle. It serves an attack that gives no `woundOn`.',
  )
  readonly woundOn?: number;

  @defaulted(keywords, [], 'Its class and special rules, as keywords.')
  readonly rules!: readonly string[];
}

const aWeapon = nested(() => Ww2OptionalWeaponInput);

@input('A squad, squadron, vehicle or independent soldier under the WW2 Optional Rules.')
export class Ww2OptionalUnitInput extends UnitFields {
  @defaulted(UnitType, 'INFANTRY', 'What sort of unit it is.')
  readonly type!: ValueOf<typeof UnitType>;

  @required(upTo('models'), 'Models still in the unit; 0 once it is destroyed.')
  readonly models!: number;

  @optional(upTo('models', 1), 'Models that it began the game with. Needed of cavalry for the priority roll.')
  readonly startingModels?: number;

  @defaulted(whole(1, MOST_WOUNDS), 1, 'Of each model.')
  readonly wounds!: number;

  @defaulted(list(whole(1, MOST_WOUNDS - 1), 'models'), [], 'For each wounded model still standing, the wounds lost.')
  readonly woundsLost!: readonly number[];

  @defaulted(whole(1, 6), 1, "Each model's attacks in a melee, before any optional rule.")
  readonly attacks!: number;

  @optional(score, 'The D6 roll on which it wounds anything but a vehicle in a melee, unless the attack gives one.')
  readonly woundOn?: number;

  @optional(whole(2, 6), 'The D6 roll of its special save against shooting, unless the attack gives one.')
  readonly saveOn?: number;

  @optional(courage, 'The figure against which it tests its courage. Needed for `courageTest`.')
  readonly courage?: number;

  @optional(length, 'From the core game; not needed where an optional rule sets it.')
  readonly move?: number;

  @optional(length, 'Its move along a road, from the core game; not needed for cavalry.')
  readonly roadMove?: number;

  @optional(length, 'Its move in difficult ground, from the core game; not needed for cavalry.')
  readonly roughMove?: number;

  @optional(length, 'Its charge range, from the core game; not needed for cavalry.')
  readonly chargeMove?: number;

  @defaulted(list(aWeapon, 'weapons'), [], 'The weapons that it carries.')
  readonly weapons!: readonly Ww2OptionalWeaponInput[];

  @defaulted(flag, false, 'It has moved this turn.')
  readonly moved!: boolean;

  @defaulted(flag, false, 'It has shot this turn.')
  readonly shot!: boolean;

  @optional(list(text(), 'weapons'), 'The weapons that it has fired this turn, by name. The others may still fire.')
  readonly fired?: readonly string[];

  @optional(flag, 'The last weapon in `fired` has had only its `FIRST_SHOT`, and may fire the `REST`.')
  readonly volleyBegun?: boolean;

  @optional(
    list(anOwedMove, 4),
    'The moves that its last ruling ordered or allowed. Leave them out once they are made.',
  )
  readonly movesOwed?: readonly Ww2OptionalOwedMoveInput[];

  @defaulted(flag, false, 'Cavalry: it has shot this turn with a weapon that riders cannot fire on the move.')
  readonly shotHalted!: boolean;

  @optional(Task, 'What has taken up its turn, if anything.')
  readonly spentOn?: ValueOf<typeof Task>;

  @optional(nested(() => Ww2OptionalWorkInput), 'Work that engineers have in hand. Leave it out to give the job up.')
  readonly work?: Ww2OptionalWorkInput;

  @defaulted(flag, false, 'Engineers: their own vehicle is within 6 inches.')
  readonly nearVehicle!: boolean;

  @defaulted(whole(0, 2), 0, 'Turns, this one included, for which a cavalry charge keeps it from fighting.')
  readonly disruptedTurns!: number;

  @defaulted(flag, false, 'A vehicle: it has tipped into a trench.')
  readonly stuck!: boolean;

  @defaulted(flag, false, 'A bridge layer: its bridge is on the ground.')
  readonly bridgeLaid!: boolean;

  @optional(flag, 'An amphibious vehicle: whether it is in the water. A landing craft always is.')
  readonly afloat?: boolean;

  @optional(flag, 'A horse caisson: whether its load is mounted up.')
  readonly cargoMounted?: boolean;
}

export const aUnit = nested(() => Ww2OptionalUnitInput);
export const someUnits = list(aUnit, 'units');

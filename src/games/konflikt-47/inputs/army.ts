import { LIMITS } from '../../../engine/core/limits';
import {
  enumeration,
  flag,
  input,
  list,
  nested,
  optional,
  points,
  required,
  text,
  whole,
} from '../../../engine/inputs';
import type { ValueOf } from '../../../engine/inputs';
import { aUnit, type Konflikt47UnitInput } from './unit';

const Slot = enumeration('Konflikt47Slot', 'A place in a platoon. The numbers are those of the reinforced platoon.', {
  LIEUTENANT: 'A first or second lieutenant: exactly one.',
  INFANTRY_SQUAD: 'Two to five.',
  SENIOR_OFFICER: 'A captain or major: at most one.',
  MEDIC: 'At most one.',
  FORWARD_OBSERVER: 'For artillery or aircraft: at most one.',
  MACHINE_GUN_TEAM: 'At most one.',
  MORTAR_TEAM: 'At most one.',
  SNIPER_TEAM: 'At most one.',
  FLAMETHROWER_TEAM: 'At most one.',
  ANTI_TANK_TEAM: 'At most two, by the convention `anti-tank-teams`.',
  ARTILLERY: 'A field, anti-aircraft or anti-tank gun: at most one.',
  ARMOURED_CAR: 'An armoured car, a recce vehicle, or a scout or light walker: at most one.',
  TANK: 'A tank, tank destroyer, anti-aircraft vehicle, self-propelled gun, or medium or heavy walker: at most one.',
  TRANSPORT: 'At most one for each infantry unit.',
  TOW: 'At most one for each gun.',
  OTHER: 'Anything on top of the slots, such as a free unit or a character. Only its points are checked.',
});
export type Slot = ValueOf<typeof Slot>;

@input('One unit of a platoon.')
export class Konflikt47EntryInput {
  @required(Slot, 'The slot that it fills.')
  readonly slot!: Slot;

  @required(points, 'What it costs.')
  readonly points!: number;

  @optional(text(), 'What objections call it.')
  readonly name?: string;

  @optional(aUnit, 'The unit. Transport capacity is checked from it.')
  readonly unit?: Konflikt47UnitInput;

  @optional(whole(0, LIMITS.entries - 1), "The entry that it rides in, by its place in this platoon's list, from 0.")
  readonly carriedBy?: number;

  @optional(flag, 'In the OTHER slot: it is the free unit that a national rule among its `rules` gives the army.')
  readonly free?: boolean;
}

const anEntry = nested(() => Konflikt47EntryInput);

const PlatoonKind = enumeration('Konflikt47PlatoonKind', 'Which slots a platoon has.', {
  REINFORCED: 'A lieutenant, two to five squads, and their support.',
  ARMOURED:
    'Three to five vehicles in TANK and ARMOURED_CAR, at most three squads, and at most one of each other kind.',
});

@input('One platoon.')
export class Konflikt47PlatoonInput {
  @optional(PlatoonKind, 'Left out, it is a reinforced platoon.')
  readonly kind?: ValueOf<typeof PlatoonKind>;

  @required(list(anEntry, 'entries'), 'Its units.')
  readonly entries!: readonly Konflikt47EntryInput[];
}

const aPlatoon = nested(() => Konflikt47PlatoonInput);

@input("A Konflikt '47 army.")
export class Konflikt47ArmyInput {
  @optional(points, 'The most that it may cost. A standard game is 1,000.')
  readonly pointsLimit?: number;

  @required(list(aPlatoon, 20), 'Its platoons.')
  readonly platoons!: readonly Konflikt47PlatoonInput[];
}

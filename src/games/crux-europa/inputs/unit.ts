import {
  defaulted,
  enumeration,
  flag,
  halves,
  id,
  input,
  keywords,
  nested,
  optional,
  required,
  UnitFields,
  type ValueOf,
  whole,
} from '../../../engine/inputs';
import type { HexSide } from '../../../engine/movement';
import { actionCost, essencePoints, hexes, hexSide, several } from './figures';
import { CruxEuropaWeaponInput } from './weapon';

export const UnitType = enumeration('CruxEuropaUnitType', 'What sort of unit it is.', {
  INFANTRY: 'A squad or a lone soldier on foot.',
  ARMOR: 'A tank, armored car or walker.',
  AIRCRAFT: 'A unit in the air.',
});

export const Role = enumeration('CruxEuropaRole', 'The part that a member plays in a mixed squad.', {
  ADJUTANT: 'The first of an Officier squad to fall.',
  LIEUTENANT: 'The only member who may call Flank!',
  MEDIC: 'The only member who may give First Aid.',
  SUPPLY_OFFICER: 'The member who has the Resupply Kit.',
  GEISTFUHRER: 'The leader of a mob of Clay Golems.',
});
export type Role = ValueOf<typeof Role>;

const Status = enumeration('CruxEuropaStatus', 'Whether a member can fight.', {
  STANDING: 'Able to act, wounded or not.',
  INCAPACITATED: 'Out of action until healed.',
  KILLED: 'Past healing. For a vehicle, wrecked.',
});

const OwedMove = enumeration('CruxEuropaOwedMove', 'A move that a ruling gives.', {
  FLANK: 'The hex of Flank!, for a unit that has moved already.',
  VANISH: 'Coming back near the place where it vanished.',
});

@input('One soldier of a squad, or a whole vehicle.')
export class CruxEuropaMemberInput {
  @required(halves(0, 100), "Health left, or a vehicle's Armor; 0 once it is down.")
  readonly health!: number;

  @optional(halves(0.5, 100), 'Its health when unhurt. `health` unless given.')
  readonly maxHealth?: number;

  @optional(Status, 'Left out, it is standing if it has health, and incapacitated if not.')
  readonly status?: ValueOf<typeof Status>;

  @optional(Role, 'Its part in a mixed squad.')
  readonly role?: Role;

  @optional(
    halves(0.5, 10),
    'The actions that it has each turn. Left out, they are not counted from one ruling to the next.',
  )
  readonly actions?: number;

  @defaulted(actionCost, 0, 'The actions that it has spent this turn.')
  readonly actionsSpent!: number;
}

@input('A Crux Europa squad or vehicle.')
export class CruxEuropaUnitInput extends UnitFields {
  @defaulted(UnitType, 'INFANTRY', 'What sort of unit it is.')
  readonly type!: ValueOf<typeof UnitType>;

  @required(
    several(CruxEuropaMemberInput, 'models', 1),
    'In the order in which they take hits. A vehicle is one member. The fallen stay in the list.',
  )
  readonly members!: readonly CruxEuropaMemberInput[];

  @optional(whole(0, 100), 'Its Move, in hexes.')
  readonly move?: number;

  @defaulted(
    keywords,
    [],
    'The abilities that are working on it now: `Iron Will!`, `Fear!`, `Flank!`. One that is only in `rules` waits to be used.',
  )
  readonly effects!: readonly string[];

  @defaulted(keywords, [], 'The one-use abilities that it has spent: `Rally!`, `Vanish!`, `Iron Will!`.')
  readonly used!: readonly string[];

  @defaulted(several(CruxEuropaWeaponInput, 'weapons'), [], 'The weapons, mines and kits that it carries.')
  readonly weapons!: readonly CruxEuropaWeaponInput[];

  @optional(essencePoints, "A Geomancer's Essence. Left out, it is not counted.")
  readonly essence?: number;

  @optional(hexSide, 'While it blocks: the side that its shields face.')
  readonly blockFacing?: HexSide;

  @optional(hexes, 'While it redlines: how far it moved.')
  readonly hexesMoved?: number;

  @defaulted(flag, false, 'An enemy has spotted it this turn, so a Spotter effect on it works against it.')
  readonly spotted!: boolean;

  @optional(id, 'While it is spotted: the `id` of the one enemy that gets the bonus.')
  readonly spottedFor?: string;

  @defaulted(
    flag,
    false,
    'It came under Fear! in its own turn, from Overwatch, so the end of this turn does not lift it.',
  )
  readonly fearLingers!: boolean;

  @defaulted(flag, false, 'It broke down its gun this turn, and so may not run.')
  readonly brokeDown!: boolean;

  @optional(OwedMove, 'A move that a ruling has given it this turn, for `legalMoves` and `checkMove` to judge.')
  readonly moveOwed?: ValueOf<typeof OwedMove>;
}

export const anyUnit = nested(() => CruxEuropaUnitInput);

import { LIMITS } from '../../../engine/core/limits';
import { defaulted, enumeration, input, list, nested, optional, points, required, text } from '../../../engine/inputs';
import { type ValueOf, whole } from '../../../engine/inputs';
import { aUnit, type Ww2OptionalUnitInput } from './unit';

const Role = enumeration('Ww2OptionalRole', 'What an entry of an army is.', {
  UNIT: 'Troops or vehicles.',
  PILLBOX: 'A pillbox.',
  BUNKER: 'A bunker.',
  HIDDEN_MINEFIELD: 'A minefield under a spare marker.',
});

@input('One thing that an army pays for.')
export class Ww2OptionalEntryInput {
  @defaulted(Role, 'UNIT', 'What it is.')
  readonly role!: ValueOf<typeof Role>;

  @required(points, 'What it costs.')
  readonly points!: number;

  @optional(text(), 'Its name in the list.')
  readonly name?: string;

  @optional(aUnit, 'For a unit: its models, keywords and weapons.')
  readonly unit?: Ww2OptionalUnitInput;

  @optional(
    whole(0, LIMITS.entries - 1),
    'For a unit: the place in `entries`, from 0, of the pillbox or bunker that it starts in.',
  )
  readonly inside?: number;
}

const anEntry = nested(() => Ww2OptionalEntryInput);

@input('An army under the WW2 Optional Rules.')
export class Ww2OptionalArmyInput {
  @optional(points, 'The most that it may cost.')
  readonly pointsLimit?: number;

  @required(list(anEntry, 'entries'), 'Its units and defences.')
  readonly entries!: readonly Ww2OptionalEntryInput[];

  @optional(points, 'What one regular soldier of this army costs. It sets the price of a hidden minefield.')
  readonly soldierCost?: number;

  @optional(whole(0, 2 * LIMITS.entries), 'How many markers for hidden units the player puts on the table.')
  readonly markers?: number;
}

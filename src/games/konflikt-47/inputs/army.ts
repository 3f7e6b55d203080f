import { enumeration, input, list, nested, optional, points, required, type ValueOf } from '../../../inputs';

const Slot = enumeration('Konflikt47Slot', 'A place in the reinforced platoon.', { TANK: 'A tank.' });

@input('One unit of a platoon.')
class Konflikt47EntryInput {
  @required(Slot, 'The slot that it fills.')
  readonly slot!: ValueOf<typeof Slot>;

  @required(points, 'What it costs.')
  readonly points!: number;
}

@input('One reinforced platoon.')
class Konflikt47PlatoonInput {
  @required(
    list(
      nested(() => Konflikt47EntryInput),
      'entries',
    ),
    'Its units.',
  )
  readonly entries!: readonly Konflikt47EntryInput[];
}

@input("A Konflikt '47 army.")
export class Konflikt47ArmyInput {
  @optional(points, 'The most that it may cost.')
  readonly pointsLimit?: number;

  @required(
    list(
      nested(() => Konflikt47PlatoonInput),
      20,
    ),
    'Its platoons.',
  )
  readonly platoons!: readonly Konflikt47PlatoonInput[];
}

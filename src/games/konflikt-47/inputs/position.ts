import { defaulted, input, optional, required, whole } from '../../../engine/inputs';
import { TablePositionFields, TableSightFields } from '../../../engine/inputs/table';
import { aUnit, type Konflikt47UnitInput } from './unit';

@input("A Konflikt '47 unit on the table.")
export class Konflikt47PositionInput extends TablePositionFields {
  @required(aUnit, 'The unit that moves.')
  readonly unit!: Konflikt47UnitInput;

  @defaulted(whole(0, 4), 0, 'The bonus of an officer within 6 inches, for the order test.')
  readonly officerBonus!: number;
}

@input("Two Konflikt '47 units on the table.")
export class Konflikt47SightInput extends TableSightFields {
  @optional(aUnit, 'The unit that looks. Left out, it is plain infantry.')
  readonly attacker?: Konflikt47UnitInput;

  @optional(aUnit, 'The unit that it looks at. Left out, it is plain infantry.')
  readonly target?: Konflikt47UnitInput;
}

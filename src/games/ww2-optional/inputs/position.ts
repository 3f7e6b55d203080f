import { input, length, optional, required } from '../../../engine/inputs';
import { TablePositionFields, TableSightFields } from '../../../engine/inputs/table';
import { Shelter } from './attack';
import { aUnit, type Ww2OptionalUnitInput } from './unit';

@input('A unit on the table, under the WW2 Optional Rules.')
export class Ww2OptionalPositionInput extends TablePositionFields {
  @required(aUnit, 'The unit that moves.') readonly unit!: Ww2OptionalUnitInput;

  @optional(
    Shelter,
    'What the unit is in, where the table does not show it. Nobody charges out of a pillbox or bunker.',
  )
  readonly shelter?: Shelter;

  @optional(length, "For a `SCATTER`: this model's distance in the ruling. Left out, the farthest of them.")
  readonly distance?: number;
}

@input('Two units on the table, under the WW2 Optional Rules.')
export class Ww2OptionalSightInput extends TableSightFields {
  @optional(aUnit, 'The unit that looks. It matters if it has Recon.')
  readonly attacker?: Ww2OptionalUnitInput;

  @optional(aUnit, 'The unit that is looked at. It matters if it is hidden.')
  readonly target?: Ww2OptionalUnitInput;
}

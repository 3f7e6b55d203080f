import { defaulted, flag, input, optional, required } from '../../../engine/inputs';
import { TablePositionFields, TableSightFields } from '../../../engine/inputs/table';
import { type ColdWarUnitInput, unit } from './unit';

@input('One team of a Cold War unit on the table.')
export class ColdWarPositionInput extends TablePositionFields {
  @required(unit, 'Its unit.')
  readonly unit!: ColdWarUnitInput;

  @defaulted(flag, false, 'It is night, when nothing goes faster than its Terrain Dash.')
  readonly night!: boolean;

  @defaulted(flag, false, 'For DEPLOY: the unit is placed from ambush.')
  readonly ambush!: boolean;

  @defaulted(flag, false, 'For an ambush: it is placed where terrain conceals it.')
  readonly concealed!: boolean;
}

@input('Two Cold War teams on the table.')
export class ColdWarSightInput extends TableSightFields {
  @optional(unit, 'The unit that looks.')
  readonly attacker?: ColdWarUnitInput;

  @optional(unit, 'The unit that is looked at. Left out, it is taken to be on the ground.')
  readonly target?: ColdWarUnitInput;
}

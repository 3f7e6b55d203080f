import { defaulted, flag, input, nested, required } from '../../../engine/inputs';
import { HexPositionFields, HexSightFields } from '../../../engine/inputs/hexes';
import { CruxEuropaUnitInput } from './unit';

const URBAN = 'The Urban Combat module is in play.';

@input('A Crux Europa unit on its board.')
export class CruxEuropaPositionInput extends HexPositionFields {
  @required(nested(() => CruxEuropaUnitInput), 'The unit.')
  readonly unit!: CruxEuropaUnitInput;

  @defaulted(flag, false, URBAN)
  readonly urban!: boolean;
}

@input('Two Crux Europa units on their board.')
export class CruxEuropaSightInput extends HexSightFields {
  @required(nested(() => CruxEuropaUnitInput), 'The unit that looks.')
  readonly attacker!: CruxEuropaUnitInput;

  @required(nested(() => CruxEuropaUnitInput), 'The unit that is looked at.')
  readonly target!: CruxEuropaUnitInput;

  @defaulted(flag, false, URBAN)
  readonly urban!: boolean;
}

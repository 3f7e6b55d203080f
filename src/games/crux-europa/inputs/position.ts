import { defaulted, flag, input, optional, required } from '../../../engine/inputs';
import { HexPositionFields, HexSightFields } from '../../../engine/inputs/hexes';
import { anyUnit, type CruxEuropaUnitInput } from './unit';

const URBAN = 'The Urban Combat module is in play.';

@input('A Crux Europa unit on its board.')
export class CruxEuropaPositionInput extends HexPositionFields {
  @required(anyUnit, 'The unit.')
  readonly unit!: CruxEuropaUnitInput;

  @defaulted(flag, false, URBAN)
  readonly urban!: boolean;
}

@input('Two Crux Europa units on their board.')
export class CruxEuropaSightInput extends HexSightFields {
  @required(anyUnit, 'The unit that looks.')
  readonly attacker!: CruxEuropaUnitInput;

  @optional(anyUnit, 'The unit that is looked at. Left out, the hex itself is.')
  readonly target?: CruxEuropaUnitInput;

  @defaulted(flag, false, URBAN)
  readonly urban!: boolean;
}

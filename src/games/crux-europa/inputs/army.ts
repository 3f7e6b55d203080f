import { defaulted, flag, input, optional, points, required, text, whole } from '../../../engine/inputs';
import { several } from './figures';
import { anyUnit, type CruxEuropaUnitInput } from './unit';

@input('One unit of a Crux Europa force.')
class CruxEuropaEntryInput {
  @optional(text(), "The caller's own name for it.")
  readonly name?: string;

  @defaulted(points, 0, 'What it costs, where a campaign uses points. The manual has none.')
  readonly points!: number;

  @required(anyUnit, 'The unit.')
  readonly unit!: CruxEuropaUnitInput;

  @defaulted(flag, false, 'It was lost in an earlier mission.')
  readonly lostEarlier!: boolean;
}

@input('A Crux Europa force.')
export class CruxEuropaArmyInput {
  @optional(points, 'The most that it may cost.')
  readonly pointsLimit?: number;

  @optional(whole(0, 999), 'The Armor slots that the mission allows.')
  readonly armorSlots?: number;

  @required(several(CruxEuropaEntryInput, 'entries'), 'Its units.')
  readonly entries!: readonly CruxEuropaEntryInput[];
}

import { defaulted, flag, input, list, optional, whole } from '../../../engine/inputs';
import type { HexSide } from '../../../engine/movement';
import { hexSide } from './figures';

@input('A fortification in a hex.')
export class CruxEuropaFortificationInput {
  @optional(list(hexSide, 2, 2), 'The two adjoining sides that it guards. Left out, it faces the attack.')
  readonly facings?: readonly HexSide[];

  @defaulted(whole(0, 2), 2, 'What it takes off a Hit Rating: 2 when whole, 1 when damaged, 0 once it has collapsed.')
  readonly strength!: number;

  @defaulted(flag, false, 'It has stopped an attack this turn, and will wear down when the turn ends.')
  readonly struck!: boolean;
}

import type * as play from '../../../engine/play';
import type { Referee } from '../hooks';
import type { Ww2OptionalAttackInput } from '../inputs/attack';
import type { Ww2OptionalDetails } from '../inputs/details';
import type { UnitInput } from '../types';

export interface Types {
  readonly unit: UnitInput;
  readonly referee: Referee;
  readonly details: Ww2OptionalDetails;
}

export type Match = play.Match<Types>;
export type Played = play.UnitOf<Types>;

/** An attack's input, with units in play in place of units. */
export type Attack = play.Bound<Ww2OptionalAttackInput, UnitInput>;

import type * as play from '../../../engine/play';
import type { Referee } from '../hooks';
import type { Konflikt47AttackInput } from '../inputs/attack';
import type { Konflikt47Details } from '../inputs/details';
import type { Konflikt47UnitInput } from '../inputs/unit';

export interface Types {
  readonly unit: Konflikt47UnitInput;
  readonly referee: Referee;
  readonly details: Konflikt47Details;
}

export type Match = play.Match<Types>;
export type Played = play.UnitOf<Types>;

/** An attack's input, with units in play in place of units. */
export type Attack = play.Bound<Konflikt47AttackInput, Konflikt47UnitInput>;

import type * as play from '../../../engine/play';
import type { Referee } from '../hooks';
import type { SynaptikTacticsAttackInput } from '../inputs/attack';
import type { SynaptikTacticsDetails } from '../inputs/details';
import type { UnitInput } from '../types';

export interface Types {
  readonly unit: UnitInput;
  readonly referee: Referee;
  readonly details: SynaptikTacticsDetails;
}

export type Match = play.Match<Types>;
export type Played = play.UnitOf<Types>;
export type MoveOrder = play.MoveOrder<Types>;

/** An attack's input, with units in play in place of units. */
export interface Attack extends Omit<play.Bound<SynaptikTacticsAttackInput, UnitInput>, 'passengers'> {
  readonly attacker: Played;
  readonly target: Played;
  readonly passengers?: readonly Played[];
}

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

/** What the active unit has done so far, where its own input does not say. */
export interface Activation {
  readonly unit: Played;
  moved?: boolean;
  /** It has made its attack or spent it, which ends its chance of an ordinary move. */
  attacked?: boolean;
  /** Its shooting has earned it a move. */
  mayRun?: boolean;
  /** It has moved on since it fired, and so may fire no more. */
  ceasedFire?: boolean;
  /** The enemies that it has shot at or failed to reach, by id. */
  readonly tried: Record<'shoot' | 'charge', Set<string>>;
}

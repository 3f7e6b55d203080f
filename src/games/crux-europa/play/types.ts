import type * as play from '../../../engine/play';
import type { Referee } from '../hooks';
import type { CruxEuropaDetails } from '../inputs/details';
import type { UnitInput } from '../types';

export interface Types {
  unit: UnitInput;
  referee: Referee;
  details: CruxEuropaDetails;
}

export type Match = play.Match<Types>;
export type Played = play.UnitOf<Types>;

/** A unit that is about to do something. */
export interface Actor {
  readonly match: Match;
  readonly unit: Played;
  /** The members who do it, where the player has picked some. */
  readonly by?: readonly number[];
}

/** Whoever a ruling is made for: a unit, or a charge that goes off and the player who rolls for it. */
export interface Party extends Partial<Actor> {
  readonly match: Match;
  readonly charge?: { readonly player: string; readonly label: string };
}

/** Something that a unit may do, as an option whose value does it. */
export type Offer = play.Option<() => unknown>;

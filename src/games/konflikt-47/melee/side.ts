import type { Counters, Path, State, Total } from '../../../engine/dice';
import { effect } from '../../../engine/dice';
import { walkerHits } from '../conventions';
import type { Fortunes } from '../fortunes';
import type { Konflikt47AttackInput, Fighting } from '../inputs/attack';
import type { Surroundings } from '../morale';
import type { Referee } from '../hooks';
import type { Unit } from '../units';

/** One of the two units in a melee. */
export interface Side {
  readonly unit: Unit;
  readonly fortunes: Fortunes;
  readonly around: Surroundings;
  readonly fights: Fighting;
  readonly assaulting: boolean;
  /** The hits that it scores. */
  readonly hits: Total;
}

/** One side's turn to strike. */
export interface Strike {
  readonly attack: Konflikt47AttackInput;
  readonly counters: Counters;
  readonly side: Side;
  readonly foe: Side;
  /** It has already been struck, so only its survivors fight. */
  readonly second: boolean;
}

/** A pool's size: a plain number, unless losses come first. */
export function poolSize(
  { side, second }: Strike,
  dice: (men: number, newPins: number) => number,
): number | ((state: State) => number) {
  const { alive, standing, pins } = side.fortunes;
  return second ? (state) => (alive(state) ? dice(standing(state), pins(state)) : 0) : dice(side.unit.models, 0);
}

export function scoring({ hits }: Side, change?: (state: State) => State): Path {
  return effect(change, hits.plus());
}

export const TOO_FAST = Infinity;

/** What it takes to hit a foe on wheels, tracks or legs; undefined for one on foot. */
export function toHitMoving({ side, foe }: Strike, referee: Referee): number | undefined {
  const { vehicle, given, keywords } = foe.unit;
  if (!vehicle && !referee.one('hitAsVehicle', undefined, { asTarget: keywords })) return undefined;
  if (foe.assaulting) return 6;
  if (given.order === 'RUN') return TOO_FAST;
  if (given.order !== 'ADVANCE') return 4;
  return side.unit.vehicle ? referee.choose(walkerHits) : 6;
}

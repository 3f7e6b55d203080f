import { type Counters, effect, type Path, type Pool, type State, type Total } from '../../../../engine/dice';
import type { Surroundings } from '../../actions/morale';
import { open } from '../../conventions';
import type { Referee } from '../../hooks';
import type { Fighting, Konflikt47AttackInput } from '../../inputs/attack';
import type { Unit } from '../../types';
import type { Harm } from '../harm';

/** One of the two units in a melee. */
export interface Side {
  readonly unit: Unit;
  readonly harm: Harm;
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
export function poolSize({ side, second }: Strike, dice: (men: number, newPins: number) => number): Pool['count'] {
  const { alive, standing, pins } = side.harm;
  return second ? (state) => (alive(state) ? dice(standing(state), pins(state)) : 0) : dice(side.unit.models, 0);
}

export function scoring({ hits }: Side, change?: (state: State) => State): Path {
  return effect(change, hits.plus());
}

export const TOO_FAST = Infinity;

/** What it takes to hit a foe on wheels, tracks or legs; undefined for one on foot. */
export function toHitMoving({ side, foe }: Strike, referee: Referee): number | undefined {
  const { vehicle, input, keywords } = foe.unit;
  if (!vehicle && !referee.one('hitAsVehicle', undefined, { asTarget: keywords })) return undefined;
  if (foe.assaulting) return 6;
  if (input.order === 'RUN') return TOO_FAST;
  if (input.order !== 'ADVANCE') return 4;
  return side.unit.vehicle ? referee.choose(open.walkerHits) : 6;
}

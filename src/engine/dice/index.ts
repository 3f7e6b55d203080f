// What a game needs to write a plan.
export { highestOf, NOTATION, type Notation, readNotation, rollAmount, writeNotation } from './notation';
export { all, chanceOf, check, type Effect, effect, nothing, type Path, roll, rollOff, times } from './path';
export {
  isolated,
  change,
  choice,
  allocateHits,
  type HitAllocation,
  sumThenRoll,
  note,
  once,
  pool,
  type Pool,
  type Recipient,
  sized,
  spending,
  perTarget,
  type Step,
  type Target,
  varying,
  when,
} from './procedure';
export type { Modifier, Roll } from './roll';
export type { Outcome } from './rolled';
export { type Counter, Counters, type Gauge, type State, Total } from './state';

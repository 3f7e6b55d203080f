import { clamp } from '../../../../engine/core/lists';
import { effect, once, type Outcome, type State, type Step, Total, varying } from '../../../../engine/dice';
import type { Side } from './side';

interface AttackerLosses {
  /** Taken once every blow has fallen. */
  readonly step: Step;
  readonly lost: Total;
  /** The outcome with the true number back in its state. */
  readonly restored: (outcome: Outcome) => Outcome;
}

/**
 * Moves the attacker's losses to a total, and leaves in the state only what later steps ask: whether it lost none, all
 * but one or all, and whether more or fewer than the target. The odds then need not keep every pair of losses apart.
 */
export function attackerLosses({ harm: ours, unit }: Side, { harm: theirs }: Side): AttackerLosses {
  const lost = new Total();
  const blurred = (state: State): State => {
    const [own, other] = [ours.lost.of(state), theirs.lost.of(state)];
    if (own === 0 || ours.standing(state) <= 1) return state;
    return ours.lost.set(state, Math.min(clamp(own, other - 1, other + 1), unit.models - 2));
  };
  return {
    lost,
    step: once(varying(ours.lost.of, 1, (count) => effect(blurred, lost.plus(count)))),
    restored: (outcome) => ({ ...outcome, state: ours.lost.set(outcome.state, outcome.read(lost)) }),
  };
}

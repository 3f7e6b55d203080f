import { type State, type Step, when } from '../../../engine/dice';
import { moraleCheck, type Surroundings } from '../actions/morale';
import type { Referee } from '../hooks';
import { fireCheck } from './damage/vehicles';
import type { Harm } from './harm';
import type { Volley } from './volley';

interface Aftermath {
  readonly steps: readonly Step[];
  readonly checks: (state: State) => boolean;
}

/** One check covers both heavy losses and flame. A burning vehicle takes its own first. */
export function moraleAfter(
  harm: Harm,
  volleys: readonly Pick<Volley, 'pins' | 'forcesCheck'>[],
  aroundTarget: Surroundings,
  referee: Referee,
): Aftermath {
  const { unit, lost, standing, hitPins, may } = harm;
  const pinsShown = Math.max(...volleys.map(({ pins }) => pins));
  const fire = fireCheck(harm, aroundTarget, pinsShown + 1, referee);
  const forced = volleys.some(({ forcesCheck }) => forcesCheck);
  const byLosses = may.beDamaged && unit.models > 1;
  if (unit.unshakeable || !(forced || byLosses)) {
    return { steps: fire, checks: (state) => harm.checkedForFire(state) };
  }
  const steadyFrom = forced ? undefined : referee.one('standsFast', undefined, { asTarget: unit.keywords });
  const checks = (state: State): boolean => {
    if (standing(state) === 0 || harm.pinnedOut(state)) return false;
    if (forced && hitPins.of(state) > 0) return true;
    return 2 * lost.of(state) >= unit.models && standing(state) < (steadyFrom ?? Infinity);
  };
  const losses = steadyFrom
    ? steadyFrom === 2
      ? 'only one man is left'
      : `half its men are lost, and fewer than ${steadyFrom} are left`
    : `${Math.ceil(unit.models / 2)} or more models are lost, but not all`;
  const checking = moraleCheck(harm, aroundTarget, { pinsShown }, referee);
  const due = (state: State): boolean => checks(state) && harm.alive(state);
  return { checks, steps: [...fire, when(forced ? 'the target survives' : losses, due, checking)] };
}

import { Counters, effect, note, once, Total } from '../../../engine/dice';
import { measures, type Plan, simplePlan } from '../../../engine/kit';
import { Harm } from '../attack/harm';
import type { Referee } from '../hooks';
import type { Konflikt47TestInput } from '../inputs/actions';
import type { Unit } from '../types';
import { tested } from './action';
import { horrorCheck, moraleCheck } from './morale';

export function planMoraleCheck(unit: Unit, referee: Referee, input: Konflikt47TestInput): Plan | undefined {
  const { around, units } = tested(input, referee);
  if (!referee.legal) return undefined;
  const counters = new Counters();
  const harm = new Harm(unit, counters);
  const exempt = note('no-test', 'The unit takes no morale checks.');
  return {
    counters,
    steps: [unit.unshakeable ? exempt : moraleCheck(harm, around, { pinsShown: 0 }, referee)],
    measures: measures({ SUCCESS: (state) => Number(harm.alive(state)), DESTROYED: harm.destroyed }),
    conclude: (outcome) => {
      const routed = !harm.alive(outcome.state);
      const summary = routed ? 'The unit breaks, and is destroyed.' : 'The unit holds.';
      return { summary, details: { routed }, units: units(harm.after(outcome)) };
    },
  };
}

/** The check on its own, for an app that must know whether the unit may react before it asks for the melee. */
export function planHorrorCheck(unit: Unit, referee: Referee, input: Konflikt47TestInput): Plan | undefined {
  const { around, units } = tested(input, referee);
  if (!referee.legal) return undefined;
  const steady = new Total();
  const passed = effect(undefined, steady.plus());
  const terrified = referee.one('terrifies', { declared: true }, { asAttacker: [], asTarget: unit.keywords });
  const steps = terrified
    ? [once(horrorCheck(unit, { ...around, nearHorror: true }, passed, referee))]
    : [once(passed), note('no-test', 'The unit is immune to horror.')];
  return simplePlan(
    steps,
    (outcome) => {
      const mayReact = outcome.read(steady) > 0;
      const summary = mayReact ? 'The unit keeps its nerve.' : 'The unit is horrified, and cannot react.';
      return { summary, details: { mayReact }, units: units(unit.input) };
    },
    { SUCCESS: steady },
  );
}

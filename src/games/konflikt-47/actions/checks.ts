import { Counters, effect, note, once, Total } from '../../../engine/dice';
import { measures, type Plan, simplePlan } from '../../../engine/kit';
import { RuleInstance } from '../../../engine/rules/keywords';
import { Fortunes } from '../fortunes';
import type { Konflikt47TestInput } from '../inputs/actions';
import { horrorCheck, moraleCheck } from '../morale';
import type { Referee } from '../hooks';
import { horror } from '../rules/horror';
import { tested } from './testing';

export function planMoraleCheck(input: Konflikt47TestInput, referee: Referee): Plan | undefined {
  const { unit, around, units } = tested(input, referee);
  if (!referee.legal) return undefined;
  const counters = new Counters();
  const fortunes = new Fortunes(unit, counters);
  return {
    counters,
    steps: [
      unit.unshakeable
        ? note('no-test', 'The unit takes no morale checks.')
        : moraleCheck(fortunes, around, { pinsShown: 0 }, referee),
    ],
    measures: measures({ SUCCESS: (state) => Number(fortunes.alive(state)), DESTROYED: fortunes.destroyed }),
    conclude: (outcome) => {
      const routed = !fortunes.alive(outcome.state);
      const summary = routed ? 'The unit breaks, and is destroyed.' : 'The unit holds.';
      return { summary, details: { routed }, units: units(fortunes.after(outcome)) };
    },
  };
}

/** The check on its own, for an app that must know whether the unit may react before it asks for the melee. */
export function planHorrorCheck(input: Konflikt47TestInput, referee: Referee): Plan | undefined {
  const { unit, around, units } = tested(input, referee);
  if (!referee.legal) return undefined;
  const steady = new Total();
  const passed = effect(undefined, steady.plus());
  const terrified = referee.one('terrifies', undefined, {
    asAttacker: [new RuleInstance(horror)],
    asTarget: unit.keywords,
  });
  const steps = terrified
    ? [once(horrorCheck(unit, { ...around, nearHorror: true }, passed, referee))]
    : [once(passed), note('no-test', 'The unit is immune to horror.')];
  return simplePlan(
    steps,
    (outcome) => {
      const mayReact = outcome.read(steady) > 0;
      const summary = mayReact ? 'The unit keeps its nerve.' : 'The unit is horrified, and cannot react.';
      return { summary, details: { mayReact }, units: units(unit.given) };
    },
    { SUCCESS: steady },
  );
}

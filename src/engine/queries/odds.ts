import { oddsOf } from '../dice/odds';
import type { Odds as Spread } from '../dice/odds/distribution';
import type { Answers } from '../dice/procedure';
import { inCallersUnit } from '../inputs/lengths';
import type { Measure, Plan } from '../rules/plan';
import { RulingLog } from '../rules/ruling-log';

export interface Odds extends Spread {
  readonly measure: Measure;
  readonly unitId?: string;
}

/** The odds of a plan's measures, or of those of them that are `wanted`. Calls share their work. */
export function oddsOfPlan(plan: Plan, answers: Answers, log: RulingLog): (wanted?: readonly Measure[]) => Odds[] {
  let oddsFor: ReturnType<typeof oddsOf> | undefined;
  return (wanted) => {
    const chosen = wanted
      ? [...new Set(wanted)].flatMap((name) => plan.measures.filter((each) => each.measure === name))
      : plan.measures;
    return chosen.map(({ measure: name, unitId, gauge }) => {
      const { mean, outcomes } = (oddsFor ??= oddsOf(plan, answers, log.work))(gauge);
      if (name !== 'DISTANCE') return { measure: name, unitId, mean, outcomes };
      const converted = outcomes.map((each) => ({ ...each, value: inCallersUnit(each.value, log.perInch) }));
      return { measure: name, unitId, mean: mean * log.perInch, outcomes: converted };
    });
  };
}

import { itemAt } from '../core/lists';
import { Refusal } from '../core/refusal';
import type { Work } from '../core/work';
import { oddsOf } from '../dice/odds';
import type { Odds as Spread } from '../dice/odds/distribution';
import type { Answers } from '../dice/procedure';
import { sampledOdds } from '../dice/rolled/sampled';
import { inCallersUnit } from '../inputs/lengths';
import type { Measure, Measured, Plan } from '../rules/plan';

export interface Odds extends Spread {
  readonly measure: Measure;
  readonly unitId?: string;
  /** Left out where the odds are exact. */
  readonly standardError?: number;
}

/** The odds of a plan's measures, or of those of them that are `wanted`. */
export type OddsOfPlan = (wanted?: readonly Measure[]) => readonly Odds[];

/** A plan, with all else that its odds depend on. */
export interface Decided {
  readonly plan: Plan;
  readonly answers: Answers;
  readonly perInch: number;
}

function chosen({ measures }: Plan, wanted: readonly Measure[] | undefined): readonly Measured[] {
  return wanted ? [...new Set(wanted)].flatMap((name) => measures.filter((each) => each.measure === name)) : measures;
}

function labelled({ measure, unitId }: Measured, spread: Omit<Odds, 'measure'>, perInch: number): Odds {
  const { mean, outcomes, standardError } = spread;
  if (measure !== 'DISTANCE') return { measure, unitId, mean, standardError, outcomes };
  const converted = outcomes.map((each) => ({ ...each, value: inCallersUnit(each.value, perInch) }));
  return {
    measure,
    unitId,
    mean: mean * perInch,
    standardError: standardError && standardError * perInch,
    outcomes: converted,
  };
}

/** Calls share their work. */
export function exactOdds({ plan, answers, perInch }: Decided, work: Work): OddsOfPlan {
  let oddsFor: ReturnType<typeof oddsOf> | undefined;
  return (wanted) =>
    chosen(plan, wanted).map((each) => labelled(each, (oddsFor ??= oddsOf(plan, answers, work))(each.gauge), perInch));
}

const ESTIMATING = 'estimating the odds';

/**
 * Exact odds while they fit a budget, and sampled ones from then on. `plans` is how many the request has, to share two
 * budgets of samples among. Once a budget has gone on exact odds, a later plan may still try its share on them.
 */
export function exactOrSampledOdds(decided: Decided, request: Work, plans: number): OddsOfPlan {
  const { plan, answers, perInch } = decided;
  const share = request.usual / plans;
  const work = request.apart(Math.max(request.usual - request.spentApart, share), ESTIMATING);
  const exact = exactOdds(decided, work);
  let sampled: Spread[] | undefined;
  const sample = (): Spread[] => {
    const gauges = plan.measures.map(({ gauge }) => gauge);
    const sampling = request.apart(Infinity, ESTIMATING);
    const estimates = sampledOdds(plan, gauges, answers, 2 * share, sampling);
    sampling.settle();
    return estimates;
  };
  return (wanted) => {
    try {
      if (!sampled) return exact(wanted);
    } catch (error) {
      if (!(error instanceof Refusal) || work.spent <= work.budget) throw error;
    } finally {
      work.settle();
    }
    const estimates = (sampled ??= sample());
    return chosen(plan, wanted).map((each) => labelled(each, itemAt(estimates, plan.measures.indexOf(each)), perInch));
  };
}

const ESTIMATED =
  'Exact odds would pass the work limit, so those that have a `standardError` are estimated from samples.';

/** Passes the odds on, and adds a warning if any of them is an estimate. */
export function warningOfEstimates(odds: readonly Odds[], warnings: string[]): readonly Odds[] {
  if (odds.some((each) => each.standardError !== undefined) && !warnings.includes(ESTIMATED)) warnings.push(ESTIMATED);
  return odds;
}

import { Counters, effect, once, type Outcome, roll } from '../../../engine/dice';
import { actionsOf, holds, measures } from '../../../engine/kit';
import type { Conclusion, Objection, Plan, SpecialRule } from '../../../engine/kit';
import type { Blasted, Hazard } from '../attack/hazards';
import type { Referee, Rule } from '../hooks';
import { TEST_OWED } from '../rules/templates';
import type { Unit, UnitInput } from '../types';
import { changed, checkRules, checkStanding, readUnit } from '../unit';

/** Where an objection points: a unit, or a field with a code of its own. */
type Place = Pick<Objection, 'path'> & Partial<Pick<Objection, 'code'>>;

export const action = actionsOf<UnitInput, Unit, object, Referee>(readUnit, { plansDespiteObjections: true });

/** An action in which the acting unit rolls D6s for a number of inches. */
export function rolledDistance(
  thrown: { readonly key: string; readonly text: string; readonly dice: number },
  conclude: (inches: number) => Conclusion,
): Plan {
  const counters = new Counters();
  const inches = counters.add(6 * thrown.dice);
  const die = roll({ ...thrown, roller: 'unit', sides: 6 }, (total) => effect((state) => inches.set(state, total)));
  return {
    counters,
    steps: [once(die)],
    measures: measures({ DISTANCE: inches.of }),
    conclude: ({ state }) => conclude(inches.of(state)),
  };
}

/** For a rule that owns an action. `fault` is what stands against it, if anything does. */
export function checkThat(rule: SpecialRule, at: Place, fault: string | false, referee: Referee): void {
  referee.cite(rule);
  if (fault) referee.object({ code: at.code ?? 'CANNOT_ACT', message: fault, path: at.path, rule });
}

/** For what takes the place of both moving and shooting. */
export function checkFresh(rule: Rule, unit: Unit, what: string, referee: Referee): void {
  const { moved, shot } = unit.input;
  const done = moved ? 'moved' : shot && 'shot';
  checkThat(rule, unit, done && `${what} takes the unit's turn, and it has already ${done}.`, referee);
}

export function checkHolds(rule: Rule, unit: Unit, referee: Referee): void {
  checkStanding(unit, referee);
  checkThat(rule, unit, !holds(unit.keywords, rule) && `Only a unit with ${rule.name} can do this.`, referee);
  checkRules({ ...unit, keywords: unit.keywords.filter((held) => held.rule === rule) }, 'CANNOT_ACT', referee);
}

/** The whole of an action in which one unit suffers a hazard. */
export function hazardPlan(
  unit: Unit,
  hazard: Hazard,
  counters: Counters,
  summary: (after: UnitInput, outcome: Outcome) => string,
): Plan {
  const conclude = (outcome: Outcome): Conclusion => {
    const after = hazard.after(outcome);
    return { summary: summary(after, outcome), units: changed(unit, after) };
  };
  return { counters, steps: [hazard.step], measures: measures(hazard.gauges), conclude };
}

export function testsCourage(unit: Unit, referee: Referee): boolean {
  return referee.one('testsCourage', unit, { asUnit: unit.keywords }) ?? false;
}

/** As `hazardPlan`, for mines and shells: cavalry whom they hit must test their courage. */
export function explosionPlan(
  unit: Unit,
  blasted: Blasted,
  counters: Counters,
  summary: Parameters<typeof hazardPlan>[3],
  referee: Referee,
): Plan {
  if (!testsCourage(unit, referee)) return hazardPlan(unit, blasted, counters, summary);
  const plan = hazardPlan(
    unit,
    { ...blasted, gauges: { ...blasted.gauges, MORALE_CHECK: blasted.shaken } },
    counters,
    summary,
  );
  const conclude = (outcome: Outcome): Conclusion => {
    const [ended, courageTest] = [plan.conclude(outcome), outcome.read(blasted.shaken) === 1];
    return {
      ...ended,
      summary: courageTest ? `${ended.summary} It ${TEST_OWED}` : ended.summary,
      details: { courageTest },
    };
  };
  return { ...plan, conclude };
}

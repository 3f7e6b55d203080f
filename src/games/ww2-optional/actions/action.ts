import { Counters, effect, once, type Outcome, roll } from '../../../engine/dice';
import { actionsOf, type Conclusion, holds, measures, type Objection, type Plan } from '../../../engine/kit';
import type { Hazard } from '../attack/hazards';
import type { Referee, Rule } from '../hooks';
import type { Unit, UnitInput } from '../types';
import { changed, checkStanding, readUnit } from '../unit';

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
export function checkThat(rule: Rule, at: Place, fault: string | false, referee: Referee): void {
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

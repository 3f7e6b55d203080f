import { counted, listOf } from '../../../engine/core/lists';
import { badInput } from '../../../engine/core/refusal';
import { Counters, effect, type Effect, note, nothing, type Outcome, pool, roll } from '../../../engine/dice';
import { type Conclusion, measures, type Plan, withoutDice } from '../../../engine/kit';
import { checkShelter } from '../attack/engagement';
import { escape } from '../attack/hazards';
import { Ww2OptionalAfloatInput, Ww2OptionalSituationInput, Ww2OptionalUnitActionInput } from '../inputs/actions';
import { afloat, amphibiousWarfare, SHALLOWS, swim } from '../rules/amphibious-warfare';
import { bunkers, pillboxes } from '../rules/pillboxes';
import { parachuteUnits } from '../rules/set-up';
import type { Unit, UnitInput } from '../types';
import { changed, checkStanding, owing } from '../unit';
import { action, checkHolds, checkThat, hazardPlan } from './action';

const WADES = { path: 'unit', kind: 'DISEMBARK', forced: false, direction: 'ANY', reason: 'It gets out.' } as const;

export const disembark = action({
  input: Ww2OptionalAfloatInput,
  description: 'Gets passengers or crew out of a vehicle that is afloat.',
  plan: (unit, referee, { shoreDistance }) => {
    checkStanding(unit, referee);
    const far =
      shoreDistance >= SHALLOWS &&
      `Men go into the water only when it is less than ${referee.length(SHALLOWS)} to the shore.`;
    checkThat(amphibiousWarfare, { code: 'OUT_OF_RANGE', path: 'shoreDistance' }, far, referee);
    return withoutDice('disembark', {
      summary: 'The unit leaves the vehicle and wades in.',
      ...owing(changed(unit), [WADES]),
    });
  },
});

export const escapeSinking = action({
  input: Ww2OptionalAfloatInput,
  description: 'Settles the fate of those aboard a vehicle that is destroyed afloat.',
  plan: (unit, referee, { shoreDistance }) => {
    checkStanding(unit, referee);
    referee.cite(amphibiousWarfare);
    const plan = escapePlan(unit, swim(unit, shoreDistance, referee));
    return { ...plan, steps: [afloat(referee.length), ...plan.steps] };
  },
});

export const escapePillbox = action({
  input: Ww2OptionalSituationInput,
  description: 'Gets the occupants out of a pillbox or bunker, named in `shelter`, that has been damaged.',
  plan: (unit, referee, { shelter }) => {
    if (shelter !== 'PILLBOX' && shelter !== 'BUNKER') throw badInput('shelter', 'give PILLBOX or BUNKER');
    checkStanding(unit, referee);
    checkShelter(unit, shelter, 'shelter', referee);
    referee.cite(shelter === 'BUNKER' ? bunkers : pillboxes);
    const text = (needs: number): string =>
      `Roll a D6 for each occupant: he gets out by a hatch on ${needs}+, and is otherwise lost.`;
    return escapePlan(unit, escape(unit, { key: 'escape', on: 4, text }, referee));
  },
});

/** The whole of an action that is one unit's escape. */
function escapePlan(unit: Unit, fleeing: ReturnType<typeof escape>): Plan {
  const gauges = { ...fleeing.gauges, SUCCESS: fleeing.lost.as((count) => Number(count === 0)) };
  const summary = ({ models }: UnitInput): string => `Survivors: ${models} of ${unit.input.models}.`;
  const plan = hazardPlan(unit, { ...fleeing, gauges }, new Counters(), summary);
  const conclude = (outcome: Outcome): Conclusion => {
    const ended = plan.conclude(outcome);
    return { ...ended, ...owing(ended.units, fleeing.after(outcome).models > 0 ? [WADES] : []) };
  };
  return { ...plan, conclude };
}

const FARTHEST = 12;

export const parachuteDrop = action({
  input: Ww2OptionalUnitActionInput,
  description: 'Scatters paratroopers around their first model. DISTANCE is the farthest that any lands from it.',
  kind: 'ACTION',
  check: (unit, referee) => checkHolds(parachuteUnits, unit, referee),
  plan: (unit) => {
    const counters = new Counters();
    const farthest = counters.add(FARTHEST);
    const landing = (inches: number): Effect =>
      effect((state) => farthest.set(state, Math.max(inches, farthest.of(state))));
    const landings = listOf(FARTHEST + 1, landing);
    const text =
      'Put one model down. For each other roll 2D6 and a scatter die: he lands that many inches from the first, where it points.';
    const thrown = { key: 'scatter', text, roller: 'unit', sides: 6, dice: 2 };
    const scatter = roll(thrown, (inches) => landings[inches] ?? nothing);
    const freeRound = 'The defender now has a free round at them with s-class and a-class weapons.';
    return {
      counters,
      steps: [pool(unit.input.models - 1, scatter), note('free-round', freeRound)],
      measures: measures({ DISTANCE: farthest.of }),
      conclude: ({ trail }) => ({
        summary: `One model lands on the spot${trail.length > 0 ? `, and ${counted(trail.length, 'other scatters', 'others scatter')}` : ''}. ${freeRound}`,
        ...owing(
          changed(unit),
          trail.map((fallen, index) => ({
            path: 'unit',
            kind: 'SCATTER',
            forced: true,
            direction: 'SCATTER',
            distance: landings.indexOf(fallen.effect),
            reason: `Model ${index + 2} lands this far from the first.`,
          })),
        ),
      }),
    };
  },
});

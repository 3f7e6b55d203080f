import { counted, listOf } from '../../../engine/core/lists';
import { Counters, effect, note, nothing, pool, roll } from '../../../engine/dice';
import { holds, measures, type MoveOwed } from '../../../engine/kit';
import { changed, unitAction } from '../actions';
import { action } from '../examples';
import { Ww2OptionalUnitActionInput } from '../inputs/actions';
import { type Rule, rule } from '../hooks';
import { checkHolds } from '../troop';

const FARTHEST = 12;

export const parachuteUnits: Rule = rule({
  name: 'Parachute Units',
  aliases: ['Paratroopers', 'Paratroops', 'Parachute'],
  searchTerms: ['airborne', 'air drop', 'deep strike', 'scatter', 'landing'],
  text: 'Where the scenario allows, paratroopers land after everything else is set up. Put one model down; each of the others lands 2D6 inches from it, where a scatter die points. The defender then has one free round of fire at the paratroopers alone, with s-class and a-class weapons and no others.',
  belongsOn: ['UNIT'],
  related: ['S-class', 'A-class'],
  example: action({ parachuteDrop: { unit: { models: 4, rules: ['Parachute Units'] } } }),
  asUnit: { setsUpAnywhere: () => true },
  always: {
    untargetable: ({ freeRound, target }) =>
      freeRound && !holds(target.keywords, parachuteUnits)
        ? 'The free round is fired only at paratroopers.'
        : undefined,
    cannotReach: ({ freeRound }) =>
      freeRound ? 'Only S-class and A-class weapons fire in the free round.' : undefined,
  },
});

export const parachuteDrop = unitAction(
  Ww2OptionalUnitActionInput,
  {
    description: 'Scatters paratroopers around their first model. DISTANCE is the farthest that any lands from it.',
    check: (troop, referee) => checkHolds(parachuteUnits, troop, referee),
  },
  (troop) => {
    const counters = new Counters();
    const farthest = counters.add(FARTHEST);
    const landings = listOf(FARTHEST + 1, (inches) =>
      effect((state) => farthest.set(state, Math.max(inches, farthest.of(state)))),
    );
    const text =
      'Put one model down. For each other roll 2D6 and a scatter die: he lands that many inches from the first, where it points.';
    const thrown = { key: 'scatter', text, roller: 'unit', sides: 6, dice: 2 };
    const freeRound = 'The defender now has a free round at them with s-class and a-class weapons.';
    return {
      counters,
      steps: [
        pool(
          troop.unit.models - 1,
          roll(thrown, (inches) => landings[inches] ?? nothing),
        ),
        note('free-round', freeRound),
      ],
      measures: measures({ DISTANCE: farthest.of }),
      conclude: ({ trail }) => ({
        summary: `One model lands on the spot${trail.length > 0 ? `, and ${counted(trail.length, 'other scatters', 'others scatter')}` : ''}. ${freeRound}`,
        units: changed(troop),
        moves: trail.map((fallen, index): MoveOwed => ({
          path: 'unit',
          forced: true,
          direction: 'SCATTER',
          distance: landings.indexOf(fallen.fate),
          reason: `Model ${index + 2} lands this far from the first.`,
        })),
      }),
    };
  },
);

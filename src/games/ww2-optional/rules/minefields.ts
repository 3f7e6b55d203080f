import { withinDiceLimit } from '../../../engine/core/limits';
import { counted } from '../../../engine/core/lists';
import { needed } from '../../../engine/core/refusal';
import { Counters, effect, note, nothing, type Path, pool, when } from '../../../engine/dice';
import { measures, type Plan, question } from '../../../engine/kit';
import type { MoveTest } from '../../../engine/movement';
import { changed, unitAction } from '../actions';
import { mineLengths } from '../conventions';
import { action } from '../examples';
import { blast } from '../hazards';
import { Ww2OptionalCrossingInput, Ww2OptionalDetonationInput } from '../inputs/actions';
import { lossesInWords } from '../losses';
import { type Referee, type Rule, rule, type Troop } from '../hooks';
import { d6, toWound } from '../rolls';
import { checkFree, troopOf } from '../troop';

const INCHES_A_DIE = 3;
const WEAKEST_SHELL = 8;

export const minefields: Rule = rule({
  name: 'Minefields',
  aliases: ['Mines'],
  searchTerms: ['landmine', 'detonate', 'mined ground'],
  text: 'A model rolls a D6 for every 3 inches that it moves in a minefield. A soldier takes a hit of strength 6h on 1 to 3; a vehicle is hit on its flank armour on 1 or 2. A hit of strength 8h or more on the field sets it off on a roll of 6: the field is gone, and every model in it takes a hit of strength 5h, vehicles on the flank.',
  belongsOn: ['SITUATION'],
  related: ['Hidden Units'],
  example: action({ crossMinefield: { unit: { models: 3 }, distance: 6, woundOn: 3 } }),
  always: {
    going: ({ troop, piece }, { choose, length }) => {
      if (piece.kind !== 'MINEFIELD') return undefined;
      const rounded = choose(mineLengths);
      const needs = safeOn(troop);
      const text = `Each model rolls a D6 for every ${length(INCHES_A_DIE)} in the minefield, and is hit on less than ${needs}.`;
      const test = { key: 'minefield', text, sides: 6, needs, action: 'crossMinefield', rule: minefields };
      return {
        test: (inches): MoveTest | undefined => {
          const count = inches === undefined ? undefined : rounded(Number(inches.toFixed(4)) / INCHES_A_DIE);
          return count === 0 ? undefined : { ...test, count };
        },
      };
    },
  },
});

/** The least roll that a model comes through on. That is what a step `needs`: high rolls are good for whoever crosses. */
function safeOn({ unit }: Troop): number {
  return unit.type === 'VEHICLE' ? 3 : 4;
}

export const crossMinefield = unitAction(
  Ww2OptionalCrossingInput,
  {
    description: 'Takes a unit through a minefield.',
    check: (troop, referee) => checkFree(troop, ['MOVE'], 'CANNOT_MOVE', referee),
  },
  (troop, referee, { woundOn, ...given }) => {
    referee.cite(minefields);
    if (!referee.legal) return undefined;
    const distance = needed(given.distance, 'distance', 'how far each model moves in the minefield');
    const dice = referee.chooseIfItMatters(mineLengths, (rounded) => rounded(distance / INCHES_A_DIE));
    withinDiceLimit(dice * troop.unit.models, 'distance');
    const harm = troop.unit.type === 'VEHICLE' ? 'a hit on its flank armour' : 'a hit of strength 6h';
    if (woundOn === undefined && dice > 0) {
      referee.warn(
        'Only hits are counted, and the unit comes back unharmed: give `woundOn`, from the core game, to have its losses too.',
      );
    }
    const text = (needs: number): string =>
      `Roll ${counted(dice, 'D6', 'D6')} for each model: ${needs}+ is safe, and anything less is ${harm}.`;
    const step = d6({ key: 'minefield', roller: 'unit', on: safeOn(troop), text }, referee);
    const reach = (hit: Path): Path => step(nothing, hit);
    const counters = new Counters();
    const wounds = woundOn ? toWound({ roller: 'unit', on: woundOn }, 'mine that hit', referee) : undefined;
    const mines = blast(troop, { dice, reach, wounds }, counters);
    return {
      counters,
      steps: [
        dice > 0 ? mines.step : note('minefield', `A move of less than ${referee.length(INCHES_A_DIE)} takes no roll.`),
      ],
      measures: measures({ HITS: mines.hits, ...mines.gauges, SUCCESS: mines.hits.as((hits) => Number(hits === 0)) }),
      conclude: (outcome) => {
        const [hits, after] = [outcome.read(mines.hits), mines.after(outcome)];
        const result = woundOn
          ? `The unit ${lossesInWords(troop.unit, after)}.`
          : `Each is ${harm}: roll to wound by the core rules.`;
        return {
          summary: hits > 0 ? `${counted(hits, 'mine goes', 'mines go')} off. ${result}` : 'No mine goes off.',
          units: changed(troop, { ...after, moved: true }),
        };
      },
    };
  },
);

export const detonateMinefield = question(
  Ww2OptionalDetonationInput,
  ({ strength, hits, caught }, referee: Referee): Plan => {
    referee.cite(minefields);
    if (strength < WEAKEST_SHELL) {
      const message = `Only a hit of strength ${WEAKEST_SHELL}h or more can set a minefield off.`;
      referee.object({ code: 'CANNOT_TARGET', message, path: 'strength', rule: minefields });
    }
    const counters = new Counters();
    const detonated = counters.add(1);
    const blasts = caught.map(({ unit, woundOn }, index) => {
      const troop = troopOf(unit, `caught.${index}.unit`, referee);
      if (woundOn === undefined) referee.warn(`caught.${index} has no \`woundOn\`, so only its hits are counted.`);
      const test = woundOn && { roller: troop.path, on: woundOn };
      const wounds = test ? toWound(test, 'model, at strength 5h', referee) : undefined;
      return { ...troop, ...blast(troop, { dice: 1, wounds }, counters) };
    });
    const text = (needs: number): string => `Roll a D6 for each hit on the field: it blows up on ${needs}+.`;
    const setsOff = d6({ key: 'detonate', roller: 'attacker', on: 6, text }, referee);
    const all = note('blast', 'Every model in the field takes a hit of strength 5h, vehicles on their flank armour.');
    return {
      counters,
      steps: [
        pool(hits, setsOff(effect((state) => detonated.add(state)))),
        when('the field blows up', (state) => detonated.of(state) === 1, all, ...blasts.map(({ step }) => step)),
      ],
      measures: [
        ...measures({ SUCCESS: detonated.of }),
        ...blasts.flatMap(({ unit, path, gauges, ...each }) =>
          measures({ HITS: each.hits, ...gauges }, unit.id ?? path),
        ),
      ],
      conclude: (outcome) => ({
        summary: detonated.of(outcome.state)
          ? 'The minefield blows up and is removed; every model in it is hit.'
          : 'The minefield is intact.',
        units: blasts.map((each) => ({ path: each.path, unit: each.after(outcome) })),
        details: { detonated: detonated.of(outcome.state) === 1 },
      }),
    };
  },
);

import { withinDiceLimit } from '../../../engine/core/limits';
import { counted } from '../../../engine/core/lists';
import { needed } from '../../../engine/core/refusal';
import { Counters, effect, note, nothing, type Outcome, type Path, pool, when } from '../../../engine/dice';
import { measures, type Plan, question } from '../../../engine/kit';
import { lossesInWords } from '../attack/damage';
import { blast, coveredOf } from '../attack/hazards';
import { d6, toWound } from '../attack/rolls';
import { mineLengths } from '../conventions';
import type { Referee } from '../hooks';
import { Ww2OptionalCrossingInput, Ww2OptionalDetonationInput } from '../inputs/actions';
import { INCHES_A_DIE, minefields, safeOn } from '../rules/minefields';
import type { UnitInput } from '../types';
import { checkFree, checkStanding, readUnit } from '../unit';
import { action, checkThat, explosionPlan, testsCourage } from './action';

export const WEAKEST_SHELL = 8;

export const crossMinefield = action({
  input: Ww2OptionalCrossingInput,
  description: 'Takes a unit through a minefield.',
  kind: 'ACTION',
  check: (unit, referee) => {
    // A move that a ruling has given is made whatever else the unit has done.
    if (unit.input.movesOwed?.length) checkStanding(unit, referee);
    else checkFree(unit, ['MOVE'], 'CANNOT_MOVE', referee);
  },
  plan: (unit, referee, { woundOn, models, ...given }) => {
    referee.cite(minefields);
    if (!referee.legal) return undefined;
    const covered = coveredOf(unit, models, 'models');
    const distance = needed(given.distance, 'distance', 'how far each model moves in the minefield');
    const dice = referee.chooseIfItMatters(mineLengths, (rounded) => rounded(distance / INCHES_A_DIE));
    withinDiceLimit(dice * unit.input.models, 'distance');
    const harm = unit.input.type === 'VEHICLE' ? 'a hit on its flank armour' : 'a hit of strength 6h';
    if (woundOn === undefined && dice > 0) {
      referee.warn(
        'Only hits are counted, and the unit comes back unharmed: give `woundOn`, from the core game, to have its losses too.',
      );
    }
    const text = (needs: number): string =>
      `Roll ${counted(dice, 'D6', 'D6')} for each model: ${needs}+ is safe, and anything less is ${harm}.`;
    const step = d6({ key: 'minefield', roller: 'unit', on: safeOn(unit), text }, referee);
    const reach = (hit: Path): Path => step(nothing, hit);
    const counters = new Counters();
    const wounds = woundOn ? toWound({ roller: 'unit', on: woundOn }, 'mine that hit', referee) : undefined;
    const mines = blast(
      { ...unit, input: { ...unit.input, moved: true } },
      { dice, covered, reach, wounds },
      counters,
      referee,
    );
    const tooShort = note('minefield', `A move of less than ${referee.length(INCHES_A_DIE)} takes no roll.`);
    const gauges = { ...mines.gauges, SUCCESS: mines.hits.as((hits) => Number(hits === 0)) };
    const summary = (after: UnitInput, outcome: Outcome): string => {
      const hits = outcome.read(mines.hits);
      const result = woundOn
        ? `The unit ${lossesInWords(unit.input, after)}.`
        : `Each is ${harm}: roll to wound by the core rules.`;
      return hits > 0 ? `${counted(hits, 'mine goes', 'mines go')} off. ${result}` : 'No mine goes off.';
    };
    return explosionPlan(
      unit,
      { ...mines, step: dice > 0 ? mines.step : tooShort, gauges },
      counters,
      summary,
      referee,
    );
  },
});

export const detonateMinefield = question(
  Ww2OptionalDetonationInput,
  ({ strength, hits, caught }, referee: Referee): Plan => {
    const weak =
      strength < WEAKEST_SHELL && `Only a hit of strength ${WEAKEST_SHELL}h or more can set a minefield off.`;
    checkThat(minefields, { code: 'CANNOT_TARGET', path: 'strength' }, weak, referee);
    const counters = new Counters();
    const detonated = counters.add(1);
    const blasts = caught.map(({ woundOn, models, ...given }, index) => {
      const unit = readUnit(given.unit, `caught.${index}.unit`, referee);
      if (woundOn === undefined) referee.warn(`caught.${index} has no \`woundOn\`, so only its hits are counted.`);
      const test = woundOn && { roller: unit.path, on: woundOn };
      const wounds = test ? toWound(test, 'model, at strength 5h', referee) : undefined;
      return {
        ...unit,
        ...blast(
          unit,
          { dice: 1, covered: coveredOf(unit, models, `caught.${index}.models`), wounds },
          counters,
          referee,
        ),
        tests: testsCourage(unit, referee),
      };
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
        ...blasts.flatMap(({ input, path, gauges }) => measures(gauges, input.id ?? path)),
      ],
      conclude: (outcome) => {
        const blown = detonated.of(outcome.state) === 1;
        const shaken = blasts.filter((each) => each.tests && outcome.read(each.shaken) === 1).map(({ path }) => path);
        const tests = shaken.length > 0 ? ' The cavalry in it must test their courage.' : '';
        return {
          summary: blown
            ? `The minefield blows up and is removed; every model in it is hit.${tests}`
            : 'The minefield is intact.',
          units: blasts.map((each) => ({ path: each.path, unit: each.after(outcome) })),
          details: { detonated: blown, courageTestsFor: tests ? shaken : undefined },
        };
      },
    };
  },
);

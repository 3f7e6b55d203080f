import { Counters } from '../../../engine/dice';
import { holds, withoutDice } from '../../../engine/kit';
import { lossesInWords } from '../attack/damage';
import { blast, coveredOf } from '../attack/hazards';
import { toWound } from '../attack/rolls';
import { woundAllocation } from '../conventions';
import { Ww2OptionalRevealInput, Ww2OptionalStrayTemplateInput, Ww2OptionalUnitActionInput } from '../inputs/actions';
import { sniper } from '../rules/independent-soldiers';
import { hiddenUnits, recon } from '../rules/set-up';
import type { UnitInput } from '../types';
import { changed, checkFree, checkStanding, owing, readUnit, without } from '../unit';
import { action, checkHolds, checkThat, explosionPlan } from './action';

export const revealHidden = action({
  input: Ww2OptionalRevealInput,
  kind: 'ACTION',
  check: checkStanding,
  plan: (unit, referee, given) => {
    const target = readUnit(given.target, 'target', referee);
    checkThat(hiddenUnits, target, !holds(target.keywords, hiddenUnits) && 'The target is not hidden.', referee);
    const holders = { asAttacker: unit.keywords, asTarget: target.keywords };
    referee.forbid(referee.ask('unseen', given, holders), 'OUT_OF_RANGE', 'distance');
    return withoutDice('reveal', {
      summary: 'Take the marker away and put the hidden unit on the table.',
      units: [...changed(unit), ...changed(target, without(hiddenUnits, target.input, referee))],
    });
  },
});

export const strayTemplate = action({
  input: Ww2OptionalStrayTemplateInput,
  plan: (unit, referee, { modelsHit, woundOn }) => {
    checkHolds(hiddenUnits, unit, referee);
    if (!referee.legal) return undefined;
    const covered = coveredOf(unit, modelsHit, 'modelsHit');
    if (unit.input.woundsLost.length > 0 && modelsHit < unit.input.models) referee.choose(woundAllocation);
    const counters = new Counters();
    const wounds = toWound({ roller: 'unit', on: woundOn }, 'model under the template, in secret', referee);
    const shell = blast(unit, { dice: 1, covered, wounds }, counters, referee);
    const untold = 'the enemy is not told what was there';
    const summary = (after: UnitInput): string => `The unit ${lossesInWords(unit.input, after)}; ${untold}.`;
    return explosionPlan(unit, shell, counters, summary, referee);
  },
});

export const hide = action({
  input: Ww2OptionalUnitActionInput,
  description: 'Puts a sniper into hiding, at set-up or after he has been found.',
  kind: 'ACTION',
  check: (unit, referee) => {
    const keywords = [unit, ...unit.weapons.filter(({ count }) => count >= unit.input.models)].flatMap(
      (holder) => holder.keywords,
    );
    checkHolds(sniper, { ...unit, keywords }, referee);
    checkThat(hiddenUnits, unit, holds(unit.keywords, hiddenUnits) && 'The unit is already hidden.', referee);
  },
  plan: (unit) =>
    withoutDice('hide', {
      summary: 'Take the sniper off the table and put a marker in his place.',
      units: changed(unit, { rules: [...new Set(unit.input.rules), hiddenUnits.name] }),
    }),
});

export const evade = action({
  input: Ww2OptionalUnitActionInput,
  description: "Moves a Recon unit after the enemy's first shot at it.",
  kind: 'REACTION',
  check: (unit, referee) => {
    checkHolds(recon, unit, referee);
    checkFree(unit, ['MOVE'], 'CANNOT_MOVE', referee);
    checkThat(recon, unit, unit.input.moved && 'The unit has already moved this turn.', referee);
  },
  plan: (unit) =>
    withoutDice('evade', {
      summary: 'The unit makes one move, and counts as activated. The enemy may then go on firing.',
      ...owing(changed(unit, { moved: true, spentOn: 'EVADING' }), [
        { path: 'unit', kind: 'RECCE', forced: false, direction: 'ANY', reason: 'It evades.' },
      ]),
    }),
});

import { badInput } from '../../../engine/core/refusal';
import { Counters } from '../../../engine/dice';
import { checkQuota, holds, measures, withoutDice } from '../../../engine/kit';
import { changed, unitAction } from '../actions';
import { woundAllocation } from '../conventions';
import { shooting } from '../examples';
import { blast } from '../hazards';
import { Ww2OptionalRevealInput, Ww2OptionalStrayTemplateInput } from '../inputs/actions';
import type { Ww2OptionalArmyInput } from '../inputs/army';
import { lossesInWords } from '../losses';
import { type Referee, type Rule, rule, type Troop, type Unit } from '../hooks';
import { toWound } from '../rolls';
import { checkHolds, checkStanding, checkThat, troopOf, without } from '../troop';

const SEEN_WITHIN = 3;
const SOLDIERS_TO_A_MINEFIELD = 10;

function revealed(unit: Unit, referee: Referee): Unit {
  return without(hiddenUnits, unit, referee);
}

export const hiddenUnits: Rule = rule({
  name: 'Hidden Units',
  aliases: ['Hidden'],
  searchTerms: ['concealed', 'ambush', 'camouflage', 'dummy markers', 'blinds', 'reveal', 'spotting'],
  text: "Where a scenario allows, a camouflaged unit starts as a numbered marker in concealing terrain, or behind it if a vehicle. Put out two markers for each such unit. It cannot be targeted until it shoots or an enemy comes within 3 inches of the marker. If a template strays onto it, its owner rolls the wounds in secret. A spare marker may be bought as a minefield, at ten times a regular soldier's cost. A unit has this keyword for as long as it is hidden.",
  belongsOn: ['UNIT'],
  related: ['Recon', 'Sniper', 'Infiltrators'],
  example: shooting({ target: { models: 10, rules: ['Hidden Units'] } }),
  asUnit: {
    // A vehicle hides behind a piece, and which side is behind is for the players to judge.
    setsUpIn: ({ troop, table }) => {
      const concealing = table.terrain.filter(({ kind, cover }) =>
        cover ? cover !== 'NONE' : kind === 'ROUGH' || kind === 'BUILDING',
      );
      const shapes = concealing.map(({ outline }) => ({ outline, grow: 0 }));
      return troop.unit.type === 'VEHICLE' ? undefined : { name: 'terrain that conceals it', shapes };
    },
  },
  asAttacker: { leaves: () => revealed },
  asTarget: {
    unseen: ({ distance = Infinity }, { length }) =>
      distance > SEEN_WITHIN
        ? `The target stays hidden until it shoots, or an enemy is within ${length(SEEN_WITHIN)} of its marker (a Recon unit, ${length(6)}).`
        : undefined,
    leaves: () => revealed,
  },
});

export const revealHidden = unitAction(Ww2OptionalRevealInput, { check: checkStanding }, (troop, referee, given) => {
  const target = troopOf(given.target, 'target', referee);
  checkThat(hiddenUnits, target, !holds(target.keywords, hiddenUnits) && 'The target is not hidden.', referee);
  const holders = { asAttacker: troop.keywords, asTarget: target.keywords };
  referee.forbid(referee.ask('unseen', given, holders), 'OUT_OF_RANGE', 'distance');
  return withoutDice('reveal', {
    summary: 'Take the marker away and put the hidden unit on the table.',
    units: [...changed(troop), ...changed(target, revealed(target.unit, referee))],
  });
});

export const strayTemplate = unitAction(Ww2OptionalStrayTemplateInput, {}, (troop, referee, { modelsHit, woundOn }) => {
  checkHolds(hiddenUnits, troop, referee);
  if (!referee.legal) return undefined;
  if (modelsHit > troop.unit.models)
    throw badInput('modelsHit', `give no more than the unit's ${troop.unit.models} models`);
  if (troop.unit.woundsLost.length > 0 && modelsHit < troop.unit.models) referee.choose(woundAllocation);
  const counters = new Counters();
  const wounds = toWound({ roller: 'unit', on: woundOn }, 'model under the template, in secret', referee);
  const shell = blast(troop, { dice: 1, covered: modelsHit, wounds }, counters);
  return {
    counters,
    steps: [shell.step],
    measures: measures({ HITS: shell.hits, ...shell.gauges }),
    conclude: (outcome) => ({
      summary: `The unit ${lossesInWords(troop.unit, shell.after(outcome))}; the enemy is not told what was there.`,
      units: changed(troop, shell.after(outcome)),
    }),
  };
});

/** Checks an army's markers and the minefields under them, and says what it could not check. */
export function checkMarkers(army: Ww2OptionalArmyInput, troops: readonly Troop[], referee: Referee): string[] {
  const { entries, markers, soldierCost } = army;
  const hidden = troops.filter(({ keywords }) => holds(keywords, hiddenUnits)).length;
  const mined = entries.flatMap((entry, index) => (entry.role === 'HIDDEN_MINEFIELD' ? [{ ...entry, index }] : []));
  const exactly = (what: string, actual: number, due: number, code: string, path: string): void =>
    checkQuota(referee, { what, actual, least: due, most: due, code, path, rule: hiddenUnits });
  if (markers !== undefined)
    exactly('markers', markers, 2 * hidden, markers < 2 * hidden ? 'TOO_FEW' : 'TOO_MANY', 'markers');
  if (mined.length === 0) return [];
  const what = 'hidden minefields, one to a spare marker';
  checkQuota(referee, {
    what,
    actual: mined.length,
    most: hidden,
    code: 'TOO_MANY',
    path: 'entries',
    rule: hiddenUnits,
  });
  if (soldierCost === undefined) return ['The price of a hidden minefield is not checked without `soldierCost`.'];
  const price = Number((SOLDIERS_TO_A_MINEFIELD * soldierCost).toFixed(6));
  for (const { points, index } of mined)
    exactly('points for this minefield', points, price, 'WRONG_COST', `entries.${index}.points`);
  return [];
}

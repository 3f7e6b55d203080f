import { counted, sum } from '../../engine/core/lists';
import { type ArmyCheck, checkPoints, checkQuota } from '../../engine/kit';
import type { CruxEuropaArmyInput } from './inputs/army';
import { coreRule, type Referee } from './hooks';
import { readUnit } from './unit';

export function checkArmy({ entries, armorSlots, pointsLimit }: CruxEuropaArmyInput, referee: Referee): ArmyCheck {
  const actual = sum(entries, ({ unit: input, lostEarlier }, index) => {
    const unit = readUnit(input, `entries.${index}.unit`, referee);
    const holders = { asUnit: unit.keywords };
    if (lostEarlier) referee.forbid(referee.ask('irreplaceable', unit, holders), 'UNAVAILABLE', `entries.${index}`);
    return referee.one('armorSlots', unit, holders) ?? Number(input.type === 'ARMOR');
  });
  checkQuota(referee, { code: 'TOO_MANY', path: 'armorSlots', what: 'Armor slots taken', actual, most: armorSlots });
  const unslotted = armorSlots === undefined && actual > 0;
  return {
    points: checkPoints(referee, entries, pointsLimit),
    unchecked: [
      ...(unslotted
        ? [`The force takes ${counted(actual, 'Armor slot')}; give \`armorSlots\` to have that checked.`]
        : []),
      'The manual sets no limits on infantry or aircraft, or on mixing the two nations: those are up to the mission.',
    ],
  };
}

export const armorSlotsEntry = coreRule({
  name: 'Armor Slots',
  aliases: ['Unit Selection'],
  searchTerms: ['army list', 'force', 'how many tanks', 'points'],
  text: 'A mission allows a force so many Armor slots. A vehicle takes 1, and Heavy Armor takes more. The manual has no points, and no limit on infantry.',
  certainty: 'STATED',
  explains: { topics: ['army'] },
});

import { ability, onAlly, underEffect } from '../actions/ability';
import { cardAmount } from '../card-values';
import { until } from '../effects';
import { attackExample, squadOf } from '../examples';
import { CruxEuropaAllyInput } from '../inputs/actions';
import { rule } from '../hooks';
import { checkStanding } from '../squad';

export const standFirm = rule({
  name: 'Stand Firm!',
  searchTerms: ['oberleutnant', 'officer buff'],
  text: "The officer gives Damage Reduction to an ally, or to his own team, on top of any that it has. Umpire keeps it until that unit's next turn begins. The manual does not give the amount: write it with the keyword, as in Stand Firm! (0.5).",
  belongsOn: ['EFFECT', 'UNIT'],
  value: cardAmount,
  example: attackExample({ target: squadOf(3, 2, { effects: ['Stand Firm! (0.5)'] }) }),
  asTarget: { reduction: (_, { keyword }) => keyword.amount },
  asUnit: { expires: until('START') },
});

export const orderStandFirm = ability(
  {
    key: 'standFirm',
    input: CruxEuropaAllyInput,
    rule: standFirm,
    description: 'Stand Firm!: an ally, or the unit itself, gains Damage Reduction.',
  },
  (given, doing) =>
    onAlly(given, doing, (ally) => {
      checkStanding(ally, doing.referee);
      return {
        unit: underEffect(doing, doing.amount(), ally.unit),
        summary: `The unit has ${doing.amount()} more Damage Reduction until its next turn.`,
      };
    }),
);

import { ability } from '../actions/ability';
import { heal } from '../actions/heal';
import { cardAmount } from '../card-values';
import { actionExample } from '../examples';
import { CruxEuropaHealInput } from '../inputs/actions';
import { rule } from '../hooks';

export const rally = rule({
  name: 'Rally!',
  searchTerms: ['heal', 'revive', 'fusilier'],
  text: 'Once in a mission, one member spends half an action to heal. The wounded and the incapacitated can be healed, up to their full health; the killed cannot. The manual gives neither the amount nor how many it reaches: write the amount with the keyword, as in Rally! (0.5), and name the patients.',
  belongsOn: ['UNIT'],
  value: cardAmount,
  related: ['First Aid'],
  example: actionExample({
    rally: { unit: { members: [{ health: 0, maxHealth: 1.5 }, { health: 1.5 }], rules: ['Rally! (0.5)'] } },
  }),
});

export const callRally = ability(
  {
    key: 'rally',
    input: CruxEuropaHealInput,
    rule: rally,
    cost: 0.5,
    once: true,
    description: 'Rally!: heal the wounded or incapacitated.',
  },
  heal,
);

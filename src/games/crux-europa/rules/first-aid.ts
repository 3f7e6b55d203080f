import { ability } from '../actions/ability';
import { heal } from '../actions/heal';
import { cardAmount } from '../card-values';
import { actionExample } from '../examples';
import { CruxEuropaHealInput } from '../inputs/actions';
import { rule } from '../hooks';

export const firstAid = rule({
  name: 'First Aid',
  aliases: ['Medkit'],
  searchTerms: ['heal', 'medic', 'revive'],
  text: 'The Medic, and nobody else, heals an ally who is wounded or incapacitated; the killed are past help. It may be used any number of times. The manual does not give the amount: write it with the keyword, as in First Aid (1).',
  belongsOn: ['UNIT'],
  value: cardAmount,
  editionNote:
    'The Officier card has four medkit boxes, but the rules text makes the uses unlimited. Umpire follows the text.',
  example: actionExample({
    firstAid: {
      unit: {
        members: [
          { health: 0, maxHealth: 1 },
          { health: 1, role: 'MEDIC' },
        ],
        rules: ['First Aid (1)'],
      },
    },
  }),
});

export const giveFirstAid = ability(
  {
    key: 'firstAid',
    input: CruxEuropaHealInput,
    rule: firstAid,
    role: 'MEDIC',
    description: 'First Aid: the Medic heals the wounded or incapacitated.',
  },
  heal,
);

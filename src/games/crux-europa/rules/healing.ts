import { ability } from '../actions/ability';
import { heal, whyIncurable } from '../actions/heal';
import { actionExample } from '../examples';
import { rule } from '../hooks';
import { CruxEuropaHealInput } from '../inputs/actions';
import { cardAmount } from './card-values';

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
    input: CruxEuropaHealInput,
    rule: rally,
    wastedOn: whyIncurable,
    cost: 0.5,
    once: true,
    description: 'Rally!: heal the wounded or incapacitated.',
  },
  heal,
);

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
    input: CruxEuropaHealInput,
    rule: firstAid,
    wastedOn: whyIncurable,
    role: 'MEDIC',
    description: 'First Aid: the Medic heals the wounded or incapacitated.',
  },
  heal,
);

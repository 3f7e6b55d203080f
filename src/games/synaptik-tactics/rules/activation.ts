import { takes } from '../../../rulebook';
import { fireOnEmplacing } from '../conventions';
import { action, armed, shooting, squad } from '../examples';
import { rule } from '../points';

// Rules about orders, and about activating out of turn.

export const command = rule({
  name: 'Command',
  value: takes.whole(1, 99),
  searchTerms: ['leader', 'HQ', 'army slots', 'chain activation'],
  text: 'The army may include X more units that are neither Troops nor Commanders. When this unit activates, it can pick friends no more than 9" away, as many as half of X rounded up: their tokens come out of the bag and they activate at once.',
  belongsOn: ['UNIT'],
  related: ['Tactical', 'Rally', 'Encourage', 'Swarm'],
  example: action({ command: { unit: squad('Command (3)'), recipients: [{ unit: squad(), distance: 8 }] } }),
  asUnit: {
    activations: (means, { keyword }) =>
      means === 'command' ? { count: Math.ceil(keyword.amount / 2), range: 9 } : undefined,
    armyPlaces: (_, { keyword }) => keyword.amount,
  },
});

const tactical = rule({
  name: 'Tactical',
  value: takes.whole(1, 99),
  searchTerms: ['sergeant', 'chain activation'],
  text: 'When this unit activates, it can pick up to X friends no more than 6" away: their tokens come out of the bag and they activate at once. A unit activated like this cannot go on to use Tactical or Command itself.',
  belongsOn: ['UNIT'],
  example: action({ tactical: { unit: squad('Tactical (1)'), recipients: [{ unit: squad(), distance: 5 }] } }),
  asUnit: {
    activations: (means, { keyword }) => (means === 'tactical' ? { count: keyword.amount, range: 6 } : undefined),
  },
  always: {
    cannotActivateOthers: ({ card }) =>
      card.activatedByTactical ? 'A unit that Tactical activated cannot activate others.' : undefined,
  },
});

const rally = rule({
  name: 'Rally',
  searchTerms: ['regroup', 'pull into range'],
  text: 'When it uses Command, the unit may pick a friend that is too far away: that friend is first moved to within Command range, and then takes its order.',
  belongsOn: ['UNIT'],
  example: action({ command: { unit: squad('Command (2)', 'Rally'), recipients: [{ unit: squad(), distance: 14 }] } }),
  asUnit: { drawsIntoRange: (means) => means === 'command' || undefined },
});

const encourage = rule({
  name: 'Encourage',
  searchTerms: ['morale', 'inspire', 'remove disorder'],
  text: 'Friends that this unit activates with Command lose all their Disorder tokens.',
  belongsOn: ['UNIT'],
  example: action({
    command: {
      unit: squad('Command (2)', 'Encourage'),
      recipients: [{ unit: { ...squad(), disorder: 1 }, distance: 4 }],
    },
  }),
  asUnit: { clearsDisorder: (means) => means === 'command' || undefined },
});

const emplacement = rule({
  name: 'Emplacement',

  searchTerms: ['emplaced', 'set up', 'turret', 'gun team', 'immobile'],
  text: 'The unit fights only in melee until it takes the Emplace order. From then on it can shoot, and its Move is 0.',
  belongsOn: ['UNIT'],
  example: shooting({ attacker: armed('Emplacement') }),
  asAttacker: {
    cannotAttack: ({ unit: { card }, melee }, { choose }) =>
      melee || card.emplaced || (card.order === 'EMPLACE' && choose(fireOnEmplacing))
        ? undefined
        : 'It cannot shoot until it is emplaced.',
  },
  asUnit: { emplaces: () => true, cannotMove: ({ card }) => card.emplaced || card.order === 'EMPLACE' || undefined },
});

export const activationRules = [command, tactical, rally, encourage, emplacement];

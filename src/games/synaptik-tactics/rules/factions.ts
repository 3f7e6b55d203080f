import { holds } from '../../../rulebook';
import { action, armed, carrier, melee, shooting, squad } from '../examples';
import { rule } from '../points';
import { hasActivated } from '../units';
import { command } from './activation';
import { repeating } from './hits';
import { medic } from './wounds';

const belongsOn = ['FACTION', 'UNIT'] as const;

const crashers = rule({
  name: 'Crashers',
  searchTerms: ['faction', 'free disembark'],
  text: 'A transport of this faction can disgorge its passengers and still make whatever attack its order allows.',
  belongsOn,
  example: action({
    disgorge: { unit: { ...carrier(), faction: 'Crashers' }, passengers: [squad()], order: 'CHARGE' },
  }),
  asUnit: { disgorgesFreely: () => true },
});

const florna = rule({
  name: 'Florna',
  searchTerms: ['faction', 'better healing'],
  text: "This faction's Medics cancel a wound on a 5 as well as on a 6.",
  belongsOn,
  example: shooting({ nearTarget: [{ models: 1, faction: 'Florna', rules: ['Medic'] }] }),
  asNearby: { cancelsWound: (_, { retune }) => retune(medic, () => 5) },
});

const highborn = rule({
  name: 'Highborn',
  searchTerms: ['faction', 'harder to hit', 'smaller dice'],
  text: 'Shots at a unit of this faction roll D8s at Hot range and D6s at Standard range. Nothing changes at Cold range or in melee.',
  belongsOn,
  example: shooting({ target: { ...squad(), faction: 'Highborn' } }),
  asTarget: { attackDie: ({ band }) => ({ HOT: 8, STANDARD: 6, COLD: undefined })[band] },
});

const khalifate = rule({
  name: 'Khalifate',
  searchTerms: ['faction', 'caliphate'],
  text: 'When a unit of this faction takes a Firing Line order, the weapons chosen for it have Repeating.',
  belongsOn,
  example: shooting({ attacker: { ...armed(), faction: 'Khalifate', order: 'FIRING_LINE' } }),
  asAttacker: { gains: ({ chosen, keywords }) => (chosen && !holds(keywords, repeating) ? repeating : undefined) },
});

const pterrodii = rule({
  name: 'Pterrodii',
  searchTerms: ['faction', 'disengage', 'no strike back'],
  text: 'A unit of this faction that charges an enemy which has activated this turn strikes and breaks off: the melee ends with no reply.',
  belongsOn,
  example: melee({ attacker: { ...armed(), faction: 'Pterrodii' }, target: { ...armed(), activated: true } }),
  asAttacker: { escapesReply: ({ charging, foe }) => (charging && hasActivated(foe.card)) || undefined },
});

const shogunate = rule({
  name: 'Shogunate',
  searchTerms: ['faction', 'fight on death', 'simultaneous'],
  text: "In a melee, this faction's slain models still strike with their unit, and are taken off only afterwards.",
  belongsOn,
  example: melee({ target: { ...armed(), faction: 'Shogunate' } }),
  asUnit: { slainStrike: () => true },
});

const swarm = rule({
  name: 'Swarm',
  searchTerms: ['faction', 'hive mind'],
  text: 'In this faction, Command (X) activates up to X friends and not half as many, however far away they are.',
  belongsOn,
  example: action({
    command: {
      unit: { ...squad('Command (2)'), faction: 'Swarm' },
      recipients: [{ unit: squad(), distance: 30 }, { unit: squad() }],
    },
  }),
  asUnit: { activations: (_, { retune }) => retune(command, (__, { amount }) => ({ count: amount, range: Infinity })) },
});

const warhounds = rule({
  name: 'Warhounds',
  searchTerms: ['faction', 'shake off', 'recover'],
  text: 'As it activates, a unit of this faction may shed every Suppression and Disorder token. In return it gives up, as its player prefers, either its movement or its ranged attacks for the turn.',
  belongsOn,
  example: {
    query: 'resolveAction',
    arguments: {
      ...action({ activate: { unit: { ...armed(), faction: 'Warhounds', suppression: 3 }, order: 'STANDARD' } })
        .arguments,
      choices: [{ key: 'shake-off', answer: 'give-up-moving' }],
    },
  },
  asUnit: { shakesOff: ({ card }) => card.suppression + card.disorder > 0 || undefined },
  always: {
    cannotMove: ({ card }) => card.spent.includes('MOVING') || undefined,
    cannotAttack: ({ unit, melee: inMelee }) =>
      !inMelee && unit.card.spent.includes('SHOOTING') ? 'It gave up its ranged attacks this turn.' : undefined,
  },
});

export const factions = [crashers, florna, highborn, khalifate, pterrodii, shogunate, swarm, warhounds];

import { takes } from '../../../rulebook';
import { action, armed, carrier, shooting, squad } from '../examples';
import { rule } from '../points';

// Rules about carrying units.

const transport = rule({
  name: 'Transport',
  value: takes.whole(1, 99),
  searchTerms: ['embark', 'disembark', 'disgorge', 'load', 'passengers', 'capacity', 'APC'],
  text: 'Each model of the unit has room for X models, but never for another Transport. Passengers take no orders and have no token in the bag; they may begin the game aboard, deploying as the transport does. Getting in costs the passengers their attack, and disgorging costs the transport its own. Disgorged units are set down wholly within 6" and act at once, under a Charge or Firing Line order. When a loaded transport is destroyed, the opponent rolls one Hot range attack for each model inside; the survivors are disgorged with a Disorder token.',
  belongsOn: ['UNIT'],
  related: ['Bulky', 'Open Topped', 'Safe and Sound', 'Crashers'],
  example: action({ transportDestroyed: { unit: carrier(), target: squad() } }),
  asUnit: { capacity: (_, { keyword }) => keyword.amount },
  always: {
    refusesOrder: ({ unit }) => (unit.card.embarked ? 'A unit inside a transport takes no orders.' : undefined),
    cannotActivateOthers: ({ card }) => (card.embarked ? 'A unit inside a transport does not activate.' : undefined),
  },
});

const bulky = rule({
  name: 'Bulky',
  value: takes.whole(1, 99),
  searchTerms: ['large', 'transport space'],
  text: "Each of the unit's models takes up X places in a Transport.",
  belongsOn: ['UNIT'],
  example: action({ load: { unit: squad('Bulky (3)'), target: carrier() } }),
  asUnit: { bulk: (_, { keyword }) => keyword.amount },
});

const openTopped = rule({
  name: 'Open Topped',
  aliases: ['Open Top'],
  searchTerms: ['firing deck', 'shoot from transport'],
  text: 'When this transport has a Standard or Firing Line order, its passengers may join their shooting to its own. They can be shot at in turn, but have Heavy Cover, which even Blast does not take away.',
  belongsOn: ['UNIT'],
  example: shooting({ attacker: carrier('Open Topped'), passengers: [armed()] }),
  asUnit: { exposesPassengers: () => true },
});

const safeAndSound = rule({
  name: 'Safe and Sound',
  searchTerms: ['escape hatch', 'bail out', 'wreck'],
  text: 'If this transport is destroyed, its passengers are disgorged at once, suffering no attack and gaining no Disorder.',
  belongsOn: ['UNIT'],
  example: action({ transportDestroyed: { unit: carrier('Safe and Sound'), target: squad() } }),
  asUnit: { sparesPassengers: () => true },
});

export const transportRules = [transport, bulky, openTopped, safeAndSound];

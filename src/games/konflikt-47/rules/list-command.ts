// The rules of morale, orders and leadership that the army lists print.
import { groupBy } from '../../../engine/core/lists';
import { action, riflemen, shooting, tank } from '../examples';
import { listRule, onPage, type Rule } from '../hooks';
import { horror } from './horror';
import { tough } from './protection';
import { commandVehicle, officer, SPECIALIST } from './support';

const EVERY_PIN = 99;
const RALLYING = [
  { fact: 'order', is: 'RALLY' },
  { fact: 'vehicle', is: false },
];
export const OUTFLANKS = { hook: 'arrivesReadily', role: 'unit', when: [{ fact: 'outflanking', is: true }] } as const;

export function fromAFlank(name: string): Rule['example'] {
  return action({ orderTest: { unit: riflemen(5, name), order: 'ADVANCE', fromReserve: true, outflanking: true } });
}

const stubborn = listRule({
  name: 'Stubborn',
  aliases: ['Stubborn (Paragon)'],
  searchTerms: ['pins do not count', 'hold ground'],
  text: 'Its pins take nothing from a morale check, the one for Horror included. They count as usual on order tests and reactions, and still destroy it when they reach its morale.',
  belongsOn: ['UNIT'],
  example: action({ moraleCheck: { unit: { models: 5, pins: 3, rules: ['Stubborn'] } } }),
  effects: ['morale-check', 'horror-check'].map((is) => ({
    hook: 'ignoredPins',
    role: 'unit',
    value: EVERY_PIN,
    when: [{ fact: 'test', is }],
  })),
});

const shieldProyektor = listRule({
  name: 'Shield Proyektor',
  searchTerms: ['Daughters of the Motherland', 'force field'],
  text: 'The squad that its two bearers have joined is Stubborn and Tough. Umpire takes them to be the last to fall: take the keyword off if both are picked off sooner.',
  belongsOn: ['UNIT'],
  related: ['Stubborn', 'Tough'],
  grants: [stubborn, tough],
  example: shooting(riflemen(10), riflemen(8, 'Shield Proyektor'), 10),
});

const snapToAction = listRule({
  name: 'Snap to Action',
  aliases: ['You Men Snap to Action'],
  searchTerms: ['extra order dice', 'activate several units', 'pull dice'],
  text: 'When the officer obeys any order but Down, his player may take as many dice from the bag as his bonus to morale. Each goes to a friend within 6" that has none, or within 12" of a captain or major. All are handed out first, and those units then act one by one, testing as usual. He cannot do this as he comes on from reserve.',
  belongsOn: ['UNIT'],
  related: ['Officer'],
  explains: { prompts: ['extra-orders'] },
  source: { title: "Konflikt '47: Resurgence", page: 29 },
  example: action({ orderTest: { unit: { models: 2, rules: ['Officer (2)', 'Snap to Action'] }, order: 'ADVANCE' } }),
  asUnit: {
    oneMan: () => 'LEADER',
    extraOrders: ({ unit, order, fromReserve }) => {
      const dice = unit.keywords.find(({ rule }) => rule === officer)?.amount ?? 1;
      return order === 'DOWN' || fromReserve ? undefined : { dice, within: dice > 2 ? 12 : 6 };
    },
  },
});

const elite = listRule({
  name: 'Elite',
  searchTerms: ['activate twice', 'second order', 'die back in the bag'],
  text: 'Once in a turn, having carried out an order other than Ambush or Down, the unit may take an order test: `secondOrder` rolls it. If it passes, its die returns to the bag. It may be ordered again as soon as one other friend has been.',
  belongsOn: ['UNIT'],
  explains: { topics: ['secondOrder'], prompts: ['second-order'] },
  example: action({ secondOrder: { unit: { ...riflemen(5, 'Elite'), order: 'FIRE' } } }),
  effects: [{ hook: 'secondOrder', role: 'unit' }],
});

const rallyToTheColours: Rule = listRule({
  name: 'Rally to the Colours!',
  searchTerms: ['flag', 'banner', 'standard bearer'],
  text: 'Infantry and guns within 12" of the flag, its own unit among them, take a failed test to Rally again, and roll two dice for the pins that they shed, keeping the higher. The flag does nothing while its unit is Down or on Ambush.',
  belongsOn: ['UNIT'],
  explains: { steps: ['order-reroll'] },
  example: action({
    orderTest: { unit: { models: 8, pins: 4 }, order: 'RALLY', nearby: [riflemen(3, 'Rally to the Colours!')] },
  }),
  effects: [
    { hook: 'aura', role: 'nearby', value: 12 },
    { hook: 'rerollTest', role: 'unit', when: RALLYING },
    { hook: 'rerollTest', role: 'nearby', when: RALLYING },
    { hook: 'betterOfTwo', role: 'unit', when: [{ fact: 'activity', is: 'RALLY' }] },
    { hook: 'betterOfTwo', role: 'nearby', when: [{ fact: 'activity', is: 'RALLY' }] },
  ],
  asUnit: { voids: ({ order }) => (order === 'AMBUSH' || order === 'DOWN' ? [rallyToTheColours] : undefined) },
});

const notOneStepBack = listRule({
  name: 'Not One Step Back',
  aliases: ['Commissar'],
  searchTerms: ['political officer', 'shoot your own men'],
  text: 'Infantry of three or more men who fail an order test within 6" of the commissar lose one of them, and must test again. The second roll stands. He gives no bonus to morale.',
  belongsOn: ['UNIT'],
  source: onPage(180),
  example: action({
    orderTest: { unit: { models: 8, pins: 3 }, order: 'FIRE', nearby: [riflemen(1, 'Not One Step Back')] },
  }),
  effects: [
    {
      hook: 'executes',
      role: 'nearby',
      when: [
        { fact: 'type', is: 'INFANTRY' },
        { fact: 'models', above: 2 },
      ],
    },
  ],
  asUnit: { oneMan: () => 'LEADER' },
});

const RESURGENCE = { title: "Konflikt '47: Resurgence", page: 37 };
const pinnedTank = tank(9, { pins: 3 });

const seniorCommandVehicle = listRule({
  name: 'Senior Command Vehicle',
  searchTerms: ['company commander tank'],
  text: 'It has +3 morale, and so has every friendly vehicle within 12". Only the best leader in reach counts.',
  belongsOn: ['UNIT'],
  related: ['Command Vehicle'],
  source: RESURGENCE,
  example: action({
    orderTest: { unit: pinnedTank, order: 'FIRE', nearby: [tank(9, { rules: ['Senior Command Vehicle'] })] },
  }),
  effects: [
    { hook: 'leadership', role: 'unit', value: 3 },
    { hook: 'aura', role: 'nearby', value: 12 },
  ],
  asNearby: { leadership: ({ unit }) => (unit.vehicle ? 3 : undefined) },
});

const NETWORKED = 2;

const radioNetwork = listRule({
  name: 'Radio Network',
  searchTerms: ['three of the same tank'],
  text: 'The command vehicle gives +2 morale in place of +1. Only an armoured platoon may have the rule, and only if three of its vehicles are from one entry of the list: `validateArmy` goes by their `name`. Umpire takes any vehicle in reach to be of that platoon.',
  belongsOn: ['UNIT'],
  related: ['Command Vehicle'],
  source: RESURGENCE,
  example: action({
    orderTest: { unit: pinnedTank, order: 'FIRE', nearby: [tank(9, { rules: ['Command Vehicle', 'Radio Network'] })] },
  }),
  effects: [{ hook: 'aura', role: 'nearby', value: 12 }],
  asNearby: { leadership: (_, { retune }) => retune(commandVehicle, () => NETWORKED) },
  asUnit: {
    leadership: (_, { retune }) => retune(commandVehicle, () => NETWORKED),
    listFault: ({ armouredPlatoon, vehicles }) =>
      armouredPlatoon && [...groupBy(vehicles, (name) => name).values()].some(({ length }) => length >= 3)
        ? undefined
        : 'A Radio Network takes an armoured platoon with three vehicles from one entry.',
  },
});

const behindEnemyLines = listRule({
  name: 'Behind Enemy Lines',
  searchTerms: ['infiltrate', 'SAS', 'outflank'],
  text: 'Its test to come on from a flank has no -1, and a scenario lets it set up wherever a sniper may.',
  belongsOn: ['UNIT'],
  related: ['Raiders'],
  example: fromAFlank('Behind Enemy Lines'),
  effects: [OUTFLANKS],
  asUnit: { deploysIn: SPECIALIST.deploysIn },
});

const raiders = listRule({
  name: 'Raiders',
  searchTerms: ['commandos', 'outflank'],
  text: 'Its test to come on from a flank has no -1.',
  belongsOn: ['UNIT'],
  example: fromAFlank('Raiders'),
  effects: [OUTFLANKS],
});

const firstToFight = listRule({
  name: 'First to Fight',
  searchTerms: ['free move before the game'],
  text: 'Once both sides have set up, and before the first turn, the unit may make a Run move.',
  belongsOn: ['UNIT'],
  example: action({ orderTest: { unit: riflemen(5, 'First to Fight'), order: 'RUN', beforeGame: true } }),
  effects: [{ hook: 'orderedAtSetUp', role: 'unit', when: [{ fact: 'order', is: 'RUN' }] }],
});

const fearsome = listRule({
  name: 'Fearsome',
  searchTerms: ['Gurkhas'],
  text: 'The unit has Horror, but takes nothing from the morale of its friends.',
  belongsOn: ['UNIT'],
  related: ['Horror'],
  grants: [horror],
  example: action({ moraleCheck: { unit: { models: 5 }, nearby: [riflemen(5, 'Horror', 'Fearsome')] } }),
  effects: [{ hook: 'sparesFriends', role: 'nearby' }],
});

const engineers = listRule({
  name: 'Engineers',
  searchTerms: ['pioneers', 'sappers', 'mines'],
  text: 'A minefield that hits the unit during an Advance must roll again.',
  belongsOn: ['UNIT'],
  example: action({ crossMinefield: { unit: { ...riflemen(5, 'Engineers'), order: 'ADVANCE' } } }),
  effects: [{ hook: 'rerollMines', role: 'unit' }],
});

const noNco = listRule({
  name: 'No NCO in Unit',
  text: 'The unit has no NCO for a firer to pick off, and so never has -1 morale for losing one.',
  belongsOn: ['UNIT'],
  example: shooting(riflemen(10), riflemen(5, 'No NCO in Unit'), 10),
  effects: [{ hook: 'hasNoNco', role: 'target' }],
});

function unenforced(name: string, text: string, notEnforced: string): Rule {
  return listRule({ name, text, notEnforced, belongsOn: ['UNIT'] });
}

// prettier-ignore
export const listCommandRules: readonly Rule[] = [
  stubborn, shieldProyektor, snapToAction, elite, rallyToTheColours, notOneStepBack, seniorCommandVehicle, radioNetwork,
  behindEnemyLines, raiders, firstToFight, fearsome, engineers, noNco,
  unenforced('Ski Troops', 'Snow and winter weather do not slow the unit.', 'Umpire has no snow: leave it off the table when this unit moves.'),
  unenforced('Mine Clearing Equipment', 'The unit has +2 on its rolls to clear a minefield.', 'How a minefield is cleared is not known.'),
];

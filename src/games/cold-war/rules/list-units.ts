// The unit rules that Team Yankee's army lists print.
import { holds } from '../../../engine/kit';
import { bddArmour } from '../conventions';
import { action, aircraft, gunfire, infantry, moves, tanks } from '../examples';
import { listRule, type Rule } from '../hooks';
import { heat } from './armour';

const RIVER = [
  { x: 0, y: 11 },
  { x: 72, y: 11 },
  { x: 72, y: 14 },
  { x: 0, y: 14 },
];

const amphibious = listRule({
  name: 'Amphibious',
  searchTerms: ['swim', 'cross a river', 'water', 'ford', 'float'],
  text: 'Water that stops other teams is only difficult terrain to this one, which takes a Cross check to move in it.',
  belongsOn: ['UNIT'],
  related: ['Cross Check'],
  example: moves({ unit: tanks({ rules: ['Amphibious'] }), table: { terrain: [{ kind: 'WATER', outline: RIVER }] } }),
  effects: [{ hook: 'swims', role: 'unit' }],
});

const bdd = listRule({
  name: 'BDD Armour',
  aliases: ['BDD'],
  searchTerms: ['brow armour', 'add-on armour'],
  text: "Against HEAT, this tank's Front and Side armour is at least 13. One list has Side 16 instead, which is the other choice of the convention `bdd-armour`.",
  belongsOn: ['UNIT'],
  related: ['HEAT'],
  example: gunfire(['HEAT'], { target: tanks({ rules: ['BDD Armour'] }), facing: 'SIDE' }),
  asTarget: {
    armour: ({ weapon, armour, own }, { chooseIfItMatters }) =>
      holds(weapon.keywords, heat)
        ? chooseIfItMatters(bddArmour, (fitted) => ((fitted[armour] ?? 0) > own ? fitted[armour] : undefined))
        : undefined,
  },
});

const hunterKiller = listRule({
  name: 'Hunter-Killer',
  searchTerms: ['attack helicopter', 'pop-up', 'hide behind trees'],
  text: 'This helicopter is concealed by tall terrain that lies within 4" (10 cm) of it, towards the shooter. It goes to ground in any turn in which it does not shoot, though it has moved.',
  belongsOn: ['UNIT'],
  related: ['Helicopter', 'Gone to Ground'],
  example: action({ endOfTurn: { unit: { ...aircraft('Helicopter', 'Hunter-Killer'), moved: true } } }),
  effects: [
    { hook: 'hidesWhileMoving', role: 'unit' },
    { hook: 'hidesBehindTerrain', role: 'target', value: 4 },
  ],
});

const jumpJet = listRule({
  name: 'Jump Jet',
  searchTerms: ['Harrier', 'air support', 'arrive'],
  text: 'These aircraft are based close by, and arrive on a 3 or more in place of a 4.',
  belongsOn: ['UNIT'],
  related: ['Strike Aircraft'],
  example: action({ aircraftArrival: { unit: aircraft('Jump Jet') } }),
  effects: [{ hook: 'test', role: 'unit', value: -1, when: [{ fact: 'test', is: 'ARRIVAL' }] }],
});

const hqTransport = listRule({
  name: 'HQ Transport',
  searchTerms: ['command vehicle', 'commander transport'],
  text: "The vehicle belongs to its formation's HQ. Though a request sends it apart from the HQ's teams on foot, it is not counted as a unit: it takes no Last Stand of its own, does not keep a formation alive, and cannot be bought as support.",
  belongsOn: ['UNIT'],
  related: ['Last Stand', 'Formation Commander'],
  example: action({
    formationLastStand: { units: [infantry({ teams: 1 }), tanks({ teams: 1, rules: ['HQ Transport'] })] },
  }),
  effects: [{ hook: 'partOfHq', role: 'unit' }],
});

function unenforced(name: string, text: string, notEnforced: string): Rule {
  return listRule({ name, text, notEnforced, belongsOn: ['UNIT', 'WEAPON'] });
}

// prettier-ignore
export const listUnitRules: readonly Rule[] = [
  amphibious, bdd, hunterKiller, jumpJet, hqTransport,
  unenforced('Forward Defence', 'Where a mission has Deep Reserves, this unit may deploy on top of the one heavy tank or aircraft unit that is allowed.', "None of Umpire's missions has Deep Reserves."),
  unenforced('Airborne Operation', 'Only airmobile formations and units that can be dropped by parachute deploy. The rest start in reserve.', 'Umpire has no airborne missions.'),
  unenforced('Air Assault', 'The unit may be kept in reserve only if every unit that is deployed has this rule too.', 'Umpire does not check which units are kept in reserve against it.'),
];

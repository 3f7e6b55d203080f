// Every action, kind of move and rule is listed from the game itself, and must turn up in a game that is set for it.
import { fieldsOf } from '../../../../src/engine/inputs/fields';
import { coldWar } from '../../../../src/games/cold-war';
import { call } from '../../../support/generated';
import { aircraft, guns, infantry, speeds, tanks, trucks, weapon } from './armies';
import { scene } from './scene';

const cannon = (count, ...rules) => [weapon('Gun', count, 32, [3, 3], 20, 1, ...rules)];
const howitzers = guns('battery', 3, [weapon('Howitzer', 3, 72, [], 3, 3, 'Artillery', 'Smoke Bombardment')], {
  skill: 1,
});
const [tank, squad] = [tanks('tank', 1, []), infantry('squad', 3, [])];
const sure = (more) => tanks('sure', 2, [], { skill: 1, courage: 1, ...more });
const carrying = (more) => [
  tanks('carrier', 1, [], { rules: ['Passengers 4'], ...more }),
  { ...infantry('riders', 4, [], { save: 1 }), aboard: 'carrier' },
];
const choosing = (key, choice) => ({ options: { conventions: [{ key, choice }] } });
const fighters = (id, counterattack, more) => infantry(id, 8, [], { assault: 6, counterattack, ...more });
const member = (id, more) => tanks(id, 1, [], { formation: 'First', ...more });

const mining = [
  [guns('battery', 3, [weapon('Howitzer', 3, 72, [], 3, 3, 'Artillery', 'Minelets')], { skill: 1 })],
  [sure({ rules: ['Mine Clearing Device'] }), tank],
];
const crossingMines = [...mining, { wants: ['LAY_MINES', 'answer', 'TACTICAL'], numbers: { distance: 30 }, turns: 2 }];
const clearingMines = [...mining, { wants: ['LAY_MINES', 'answer', 'CLEAR_MINEFIELD'], numbers: { distance: 30 } }];

/** Each is the red army, the blue army, and what the players want. */
const SCENES = [
  crossingMines,
  clearingMines,
  [[tanks('shaken', 2, [], { bailedOut: 1 }), infantry('pinned', 3, [], { pinned: true })], [tank]],
  [[member('last'), member('lost', { teamsLost: 2, morale: 6 })], [tank], { turns: 4 }],
  [[aircraft('jets', 1, []), sure()], [tank], { turns: 3, ...choosing('time-of-day', 'dusk') }],
  [[sure(), squad], [tank], { scenario: 'encounter', turns: 3 }],
  [[tanks('gunner', 1, cannon(1))], [tank], choosing('time-of-day', 'night')],
  ...['TACTICAL', 'TERRAIN_DASH', 'CROSS_COUNTRY_DASH', 'ROAD_DASH'].map((kind) => [
    [sure()],
    [tank],
    { wants: [kind], numbers: { 'teams-crossing': 1 } },
  ]),
  ...['BLITZ', 'FOLLOW_ME', 'CROSS_HERE', 'SHOOT_AND_SCOOT', 'SPEARHEAD'].map((want) => [
    [sure({ rules: ['Spearhead'] })],
    [tank],
    { wants: [want] },
  ]),
  [[squad], [tank], { wants: ['DIG_IN'] }],
  [[howitzers], [tank], { wants: ['SMOKE_BOMBARDMENT', 'answer'], numbers: { distance: 30 } }],
  [carrying(), [tank], { wants: ['DISEMBARK', 'MOUNT'], turns: 2 }],
  [carrying({ teamsLost: 2, morale: 6 }), [tank], { turns: 4 }],
  [[fighters('red', 6)], [fighters('blue', 1)], { wants: ['CHARGE', 'COUNTERATTACK', 'CONSOLIDATE'] }],
  [
    [fighters('red', 6)],
    [fighters('dash', undefined), trucks('truck', 1, []), fighters('blue', 1)],
    { wants: ['CHARGE', 'pick', 'COUNTERATTACK'], numbers: { figure: 0 } },
  ],
  [[fighters('red', 1, { hitOn: 2 })], [infantry('blue', 8, cannon(8))], { wants: ['CHARGE'] }],
];

describe('in whole games', () => {
  let events;
  beforeAll(async () => {
    events = [];
    for (const each of SCENES) events.push(...(await scene(...each)).events);
  }, 60_000);

  it('every action is taken', () => {
    const taken = events.flatMap(({ request }) => Object.keys(request?.arguments.action?.coldWar ?? {}));
    const actions = fieldsOf(coldWar.action.input).map(({ name }) => name);
    expect(actions.filter((name) => !taken.includes(name))).toEqual([]);
  });

  it('every kind of move is made', () => {
    const made = events
      .filter(({ key }) => ['moved', 'deployed'].includes(key))
      .map(({ text }) => text)
      .join();
    const { options } = call('legalMoves', { position: { coldWar: { unit: tank.unit.coldWar, at: { x: 9, y: 9 } } } });
    const words = (kind) => (kind === 'DEPLOY' ? 'deploys' : `(${kind.toLowerCase().replaceAll('_', ' ')})`);
    expect(options.length).toBeGreaterThan(15);
    expect(options.filter(({ kind }) => !made.includes(words(kind)))).toEqual([]);
  });
});

/** The game in which the players do what a rule's own example does, with that example's units. */
function sceneOf({ query, arguments: given }) {
  const input = Object.values(given)[0].coldWar;
  const [name, fields] = query === 'resolveAction' ? Object.entries(input)[0] : [input.kind, input];
  const army = (id, ...units) =>
    units.filter(Boolean).map((unit, index) => ({ id: `${id}-${index}`, unit: { coldWar: unit } }));
  const view = [
    fields.firingSmoke && 'SMOKE',
    fields.repeat && 'REPEAT',
    fields.bulletproofCover && 'BULLETPROOF',
    fields.concealed && 'CONCEALED',
    fields.overFriends && 'FRIENDS',
    fields.outOfArc && 'OUT_OF_ARC',
    fields.facing,
    fields.aimAt,
  ];
  const deed = name?.replace(/[A-Z](?=[a-z])/g, '_$&').toUpperCase();
  const passengers = army('riders', ...(fields.passengers ?? [])).map((unit) => ({ ...unit, aboard: 'blue-0' }));
  return [
    army('red', fields.attacker ?? fields.unit, fields.spotter, fields.transport),
    [...army('blue', fields.target ?? tank.unit.coldWar), ...passengers],
    {
      wants: [...view, { MELEE: 'CHARGE', BOMBARDMENT: 'BOMBARD' }[name] ?? deed, 'shoot', 'react', 'answer'].filter(
        Boolean,
      ),
      numbers: { distance: fields.distance ?? 12, figure: 4 },
      turns: 2,
      ...((fields.night || name === 'nightVisibility') && choosing('time-of-day', 'night')),
    },
  ];
}

const atNight = (rule) => [
  [tanks('gunner', 1, cannon(1), { rules: [rule] })],
  [tank],
  choosing('time-of-day', 'night'),
];

/** The rule bars some of the weapons, which shows when the player picks what fires. */
function afterLongMove(rule, tactical) {
  const weapons = [...cannon(2, rule), { ...cannon(2, 'MG')[0], name: 'Roof' }, { ...cannon(2, 'MG')[0], name: 'Bow' }];
  return [
    [tanks('gunner', 2, weapons, { speeds: speeds(tactical, 14, 20, 24) })],
    [tank],
    { wants: ['TACTICAL', 'DIVIDE_FIRE', 'shoot'] },
  ];
}

const firingFromAboard = (mount) => [
  [
    tanks('carrier', 1, cannon(1, 'Guided', mount), { rules: ['Passengers 1'] }),
    { ...infantry('crew', 1, cannon(1, 'Guided')), aboard: 'carrier' },
  ],
  [tank],
  { wants: ['shoot'] },
];

/** Scenes for the rules whose examples hold something that only the course of a game brings about. */
const OWN_SCENES = {
  'Forward Firing': [
    [tanks('gunner', 1, cannon(1, 'Forward Firing'))],
    [tank, squad],
    { wants: ['OUT_OF_ARC', 'shoot'] },
  ],
  Minefield: crossingMines,
  'Mine Clearing Device': clearingMines,
  'Door Guns': [
    [
      aircraft('huey', 2, [...cannon(2, 'Door Guns'), ...['Nose', 'Pod'].map((name) => ({ ...cannon(2)[0], name }))], {
        rules: ['Helicopter'],
      }),
    ],
    [tank],
    { wants: ['DIVIDE_FIRE', 'shoot'] },
  ],
  'Pinned ROF 2': [
    [infantry('gunner', 3, cannon(3, 'Pinned ROF 2'), { pinned: true, rally: 6 })],
    [tank],
    { wants: ['shoot'], seed: 'stays down' },
  ],
  Searchlight: atNight('Searchlight'),
  'Infra-Red': atNight('Infra-Red'),
  'Thermal Imaging': atNight('Thermal Imaging'),
  'Pinned ROF 1': [
    [infantry('gunner', 3, cannon(3, 'Pinned ROF 1'), { pinned: true, rally: 6 })],
    [tank],
    { wants: ['shoot'], seed: 'stays down' },
  ],
  Spearhead: [[sure({ rules: ['Spearhead'] })], [tank], { wants: ['SPEARHEAD'] }],
  'Dragon Mount': firingFromAboard('Dragon Mount'),
  'Milan Mount': firingFromAboard('Milan Mount'),
  Mounting: [carrying(), [tank], { wants: ['DISEMBARK'] }],
  Observer: [[howitzers, infantry('eyes', 1, [], { rules: ['Observer'] })], [tank], { wants: ['BOMBARD', 'eyes'] }],
  Amphibious: [[sure({ rules: ['Amphibious'] })], [tank], { wants: ['TACTICAL'] }],
  Radar: [
    [tanks('flak', 1, cannon(1, 'Dedicated AA', 'Radar'))],
    [aircraft('gunship', 1, [], { rules: ['Helicopter'] })],
    { wants: ['shoot'], numbers: { distance: 40 } },
  ],
  'HQ Transport': [
    [tanks('gunner', 1, cannon(1))],
    [member('lost'), member('hq', { rules: ['HQ Transport'] }), member('last')],
    { wants: ['shoot'], turns: 2 },
  ],
  'Advanced Stabiliser': afterLongMove('Advanced Stabiliser', 10),
  'Sneak and Peek': afterLongMove('Sneak and Peek', 6),
  Passengers: [[tanks('gunner', 1, cannon(1))], carrying(), { wants: ['shoot'] }],
  'Shooting through Smoke': [
    [tanks('smoker', 2, cannon(2, 'Smoke'))],
    [tanks('gunner', 1, cannon(1))],
    { wants: ['SMOKE', 'MARKER', 'shoot'] },
  ],
  Dash: [
    [tanks('runner', 1, cannon(1)), guns('gunner', 1, cannon(1), { speeds: speeds(0, 0, 0, 0) })],
    [tank],
    { wants: ['ROAD_DASH'] },
  ],
  'Cross Check': [[sure()], [tank], { wants: ['TACTICAL'], numbers: { 'teams-crossing': 1 } }],
  'Charge into Contact': [[howitzers], [squad], { wants: ['CHARGE'] }],
  Counterattack: [
    [fighters('red', 1)],
    [fighters('blue', 1), fighters('dash', undefined)],
    { wants: ['CHARGE', 'pick'], numbers: { figure: 0 } },
  ],
  Reserves: [[sure(), squad], [tank], { scenario: 'encounter', turns: 3 }],
};

const rules = coldWar.rulebook.rules.filter(({ notEnforced }) => !notEnforced);

/** The rules that an answer cites, and those that bar one of its options. */
function rulesIn({ rulesApplied, prompt }) {
  const barring = (prompt?.options ?? []).flatMap(({ objections }) => objections.flatMap(({ rule }) => rule ?? []));
  return [...rulesApplied, ...barring].map(({ name }) => name);
}

it.each(rules.map((rule) => [rule.name, rule]))('%s acts in a whole game', async (name, { example }) => {
  const [red, blue, more] = OWN_SCENES[name] ?? sceneOf(example);
  const { end } = await scene(red, blue, { ...more, until: (now) => rulesIn(now).includes(name) });
  expect(rulesIn(end)).toContain(name);
});

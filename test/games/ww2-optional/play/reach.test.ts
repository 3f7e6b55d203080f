import { schema } from '../../../../src/api/schema';
import { ww2Optional } from '../../../../src/games/ww2-optional';
import { OwedKind } from '../../../../src/games/ww2-optional/inputs/unit';
import { riders, vehicle } from '../forces';
import { piece, rifles, weapon } from './armies';
import { at, begin, known, steer, tableWith } from './scenes';

const crowd = (more = {}) => ({ models: 6, wounds: 9, ...more });
const armed = (unit, ...names) => ({ ...unit, weapons: names.map((name) => weapon(name, 1, 30)) });
const fire = (...names) => names.map((name) => `Fire ${name} at`);
const shells = { models: 2, weapons: [weapon('Mortar', 1, 48, 'HE'), weapon('Heavy Weapon', 1, 48, 'HE')] };

/** Each is red's units, blue's, what they do, and the rest of the set-up. */
// prettier-ignore
const SCENES = {
  'cavalry': [
    [
      known('lancers', riders(4, { wounds: 9, rules: ['Lances', 'Sabre'] })), known('hussars', armed(riders(2, { wounds: 9, rules: ['Sabre'] }), 'Carbine', 'Pistol', 'SMG')),
      known('dragoons', armed(riders(2), 'Light Support Weapon')),
    ],
    [known('foot', crowd({ rules: ['Engineers'] })), known('guns', shells)],
    [
      ['lancers', 'Charge foot', 'Lances'], ['hussars', 'MOVE', ...fire('Carbine', 'Pistol', 'SMG')], ['dragoons', 'DISMOUNT'],
      ['guns', 'Mortar at lancers'], ['foot', 'Charge hussars'], ['lancers', 'Ride through foot', 'RIDE_ON'],
    ],
    { turns: 2 },
  ],
  'engineers': [
    [
      known('sappers', rifles(5, { rules: ['Engineers'] })), known('layer', vehicle({ rules: ['Bridge Layers', 'Recovery Vehicle'] })),
      known('tank', armed(vehicle(), 'Pintle Machine Gun')), known('carriers', rifles(4, { rules: ['Carried Bridges'] })),
    ],
    [known('foe', crowd())],
    [
      [null, 'BOTH'], ['sappers', 'CLEAR_WIRE'], ['tank', 'CROSS_TRENCH', { 'cross-trench': [1] }, 'Fire'], ['layer', 'RECOVER', 'BRIDGE_RIVER'],
      ['carriers', 'MOVE', { minefield: 3 }, 'BRIDGE_SWAMP'], ['layer', 'LIFT_BRIDGE'],
    ],
    { turns: 2 },
  ],
  'an assault on concrete and trenches': [
    [known('storm', armed({ models: 3, rules: ['Shock Troops'] }, 'Grenade', 'Flamethrower', 'Demolitions')), known('guns', shells), known('line', crowd())],
    [known('pill', crowd()), known('keep', crowd()), known('dug', { models: 2 })],
    [
      [null, 'BOTH'], ['storm', 'MOVE', 'Grenade at pill'], ['pill', 'PILLBOX'], ['storm', 'CONTACT', 'Flamethrower at pill', 'Demolitions at keep'],
      ['keep', 'BUNKER'], ['storm', 'CONTACT'], ['guns', 'Mortar at a minefield', { figure: 8 }, 'Heavy Weapon at the pillbox'],
      ['line', 'Charge dug'], ['dug', 'TRENCH'], ['line', { 'combat-roll': [6, 1, 1, 6] }, 'CONSOLIDATE'],
    ],
  ],
  'a barrage': [
    [known('calls', armed({ models: 1 }, 'Mortar', 'Air Strike', 'Off-board Weapon'))],
    [known('dug', crowd())],
    [[null, 'SHELTERS'], ['calls', 'Mortar'], ['dug', 'TRENCH'], ['calls',  'Air Strike', 'Off-board Weapon']],
  ],
  'a landing': [
    [
      known('boat', vehicle({ rules: ['Landing Craft'] })), known('first', crowd(), { aboard: 'boat' }),
      known('amtrac', vehicle({ rules: ['Amphibious Warfare'] })), known('second', crowd(), { aboard: 'amtrac' }),
      known('limber', vehicle({ rules: ['Horse Caissons'] })), known('gun', { type: 'HEAVY_SUPPORT', models: 2 }),
    ],
    [known('foe', armed(crowd(), 'Cannon', 'Machine Gun'))],
    [['boat', 'MOVE'], ['first', 'DISEMBARK'], ['gun', 'Board limber', 'Yes'], ['foe', 'Cannon at amtrac', 'Machine Gun at limber', 'HORSE']],
  ],
  'scouts, snipers and paratroopers': [
    [
      known('scouts', crowd({ rules: ['Recon'] })), known('sniper', rifles(1, { rules: ['Sniper'] })), known('gunners', { models: 1, weapons: [weapon('LMG', 1, 30, 'A-class')] }),
      known('raiders', crowd({ rules: ['Infiltrators', 'Hidden Units'] })), known('officer', { models: 1, wounds: 9, rules: ['Independent Soldiers'] }),
    ],
    [known('paras', rifles(4, { wounds: 9, rules: ['Parachute Units'] })), known('guns', shells)],
    [
      ['paras', 'PARACHUTE'], ['sniper', 'HIDE', 'Fire'], ['gunners', 'Fire'], ['scouts', 'FREE_MOVE'], ['raiders', 'FREE_MOVE'], ['paras', 'at scouts'], ['scouts', 'EVADE'],
      ['paras', 'MOVE', 'Reveal sniper', { distance: 2 }], ['sniper', 'at paras'], ['guns', 'Mortar at officer', { 'to-hit': [1] }], [null, 'Onto raiders'], ['guns', 'Heavy Weapon at officer'],
    ],
  ],
  'a measured table': [
    [known('late', crowd()), at(10, 10, 'layer', vehicle({ rules: ['Bridge Layers'] }))],
    [at(40, 30, 'foe', crowd())],
    [['late', { x: 30, y: 6 }, 'DIG_IN'], ['layer', 'BRIDGE_TRENCH']],
    tableWith(piece('TRENCH', 4, 11.3, 20, 13)),
  ],
};

const answers = [];

it.each(Object.keys(SCENES))('plays %s with nothing refused', async (name) => {
  const [red, blue, steps, more] = SCENES[name];
  const game = await begin(red, blue, more);
  answers.push(...steer(game, steps));
  expect(game.events.filter(({ key }) => key === 'refused')).toEqual([]);
});

describe('between them, these games', () => {
  const missing = (all, reached) => all.filter((each) => !reached.includes(each));
  const events = () => answers.flatMap((answer) => answer.events);
  const requests = () => events().flatMap(({ request }) => request?.arguments ?? []);

  it('reach every action', () => {
    const actions = Object.keys(schema.getType('Ww2OptionalActionInput').getFields());
    const taken = requests().flatMap(({ action }) => Object.keys(action?.ww2Optional ?? {}));
    expect(missing(actions, taken)).toEqual([]);
  });

  it('reach every kind of attack', () => {
    const kinds = requests().flatMap(({ attack }) => (attack ? (attack.ww2Optional.kind ?? 'SHOOTING') : []));
    expect(missing(['SHOOTING', 'BOMBARDMENT', 'MELEE'], kinds)).toEqual([]);
  });

  it('reach every kind of move', () => {
    const named = events().flatMap(({ key, text }) =>
      key === 'moved' ? (/\(([a-z ]+)\)/.exec(text)?.[1] ?? 'move') : key,
    );
    const kinds = ['DEPLOYED', 'MOVE', 'CHARGE', 'FREE_MOVE', ...OwedKind.values];
    expect(
      missing(
        kinds,
        named.map((name) => name.toUpperCase().replace(' ', '_')),
      ),
    ).toEqual([]);
  });

  it('cite every rule but the two that only limit a list, in a ruling or in barring an option', () => {
    const objections = answers.flatMap(({ prompt }) => prompt?.options ?? []).flatMap((option) => option.objections);
    const cited = [
      ...answers.flatMap(({ rulesApplied }) => rulesApplied),
      ...objections.flatMap(({ rule }) => rule ?? []),
    ];
    const names = (rules) => rules.map(({ name }) => name);
    expect(missing(names(ww2Optional.rulebook.rules), names(cited))).toEqual(['Machine Gun', 'Heavy Weapon']);
  });
});

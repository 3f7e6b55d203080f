import { teamsIn } from '../../src/rosters/cold-war/names';
import * as coldWar from '../../src/rosters/cold-war/values';
import * as konflikt from '../../src/rosters/konflikt-47/values';

function reads(name, reader, cases, unreadable) {
  describe(name, () => {
    it.each(cases)('reads %s', (written, value) => expect(reader(written)).toEqual(value));
    it.each(unreadable)('does not guess at %s', (written) => expect(reader(written)).toBeUndefined());
  });
}

const both = (value) => ({ infantry: value, vehicles: value });

reads(
  "a Konflikt '47 range",
  konflikt.range,
  [
    ['24"', { maximum: 24 }],
    ['48', { maximum: 48 }],
    ['6-18"', { minimum: 6, maximum: 18 }],
    ['6" - 24”', { minimum: 6, maximum: 24 }],
    ['0/24-48"', { minimum: 24, maximum: 48 }],
  ],
  ['long', '24-6"', '-6', '60cm'],
);
reads(
  'shots',
  konflikt.shots,
  [
    ['2', '2'],
    ['1D6', 'D6'],
    ['2d6 - 1', '2D6-1'],
    ['Special', konflikt.BY_RULE],
  ],
  ['D6 (Advance) / 3D6 (Run)', '2 or 3'],
);
reads(
  'penetration',
  konflikt.penetration,
  [
    ['+2', both(2)],
    ['-1', both(-1)],
    ['HE', konflikt.BY_RULE],
    ['+1/+7', { infantry: 1, vehicles: 7 }],
    ['+2 (Infantry) / +3 (Vehicles)', { infantry: 2, vehicles: 3 }],
  ],
  ['+D6', '+1/+2/+3'],
);
reads(
  'a damage value',
  konflikt.damageValue,
  [
    ['10+', 10],
    ['Light Tank 8+', 8],
    ['6+ (Soft-skinned)', 6],
    ['Super-heavy 11+', 11],
  ],
  ['Soft-skinned', '8+/7+', '-7'],
);
reads(
  'transport places',
  konflikt.places,
  [
    ['Up to 12 men', 12],
    ['5', 5],
  ],
  ['1 gun or 8 men'],
);

reads(
  'a Battlefront distance',
  coldWar.distance,
  [
    ['16"/40cm', 16],
    ['16" / 40 CM', 16],
    ['16”/40cm', 16],
    ['10"25CM', 10],
    ['14"/35', 14],
    ['24"/70cm', 24],
    ['16/40cm', 16],
    ['40cm', 16],
    ['UNLIMITED', Infinity],
  ],
  ['far', '3/2'],
);
reads(
  'a Battlefront range',
  coldWar.range,
  [
    ['8"/20cm', { maximum: 8 }],
    ['8" / 20cm - 48" / 120cm', { minimum: 8, maximum: 48 }],
  ],
  ['48" - 8"', 'x - 8"', '1-2-3'],
);
reads(
  'a rate of fire',
  coldWar.rateOfFire,
  [
    ['3', [3, 3]],
    ['3 / 2', [3, 2]],
    ['1 /-', [1, undefined]],
    ['- / 3', [undefined, 3]],
    ['ARTILLER', 'Artillery'],
    ['ARFTILLERY', 'Artillery'],
    ['Salvo', 'Salvo'],
  ],
  ['3/2/1', 'some'],
);
reads(
  'a roll',
  coldWar.roll,
  [
    ['5+', 5],
    ['6', 6],
    ['+4', 4],
    ['AUTO', 1],
  ],
  ['7+', '0', '44'],
);
reads(
  'ratings',
  coldWar.ratings,
  [
    ['Careful 4+', { main: 4, others: [] }],
    ['5+ [4+]', { main: 5, others: [] }],
    ['3+ / Assault 5+', { main: 3, others: [['Assault', 5]] }],
    [
      '4+ Morale 3+ Rally2+',
      {
        main: 4,
        others: [
          ['Morale', 3],
          ['Rally', 2],
        ],
      },
    ],
    [
      '5+ Assault - Counter-attack 6',
      {
        main: 5,
        others: [
          ['Assault', undefined],
          ['Counter-attack', 6],
        ],
      },
    ],
  ],
  ['Careful', '4+ 5+', '14', '4+ unless dug in'],
);

it.each([
  ['3x Leopard 1', [[3, 'Leopard 1']]],
  [
    '7x Rifle team , 6x RPG-7 team and 9 x BMP-1',
    [
      [7, 'Rifle team'],
      [6, 'RPG-7 team'],
      [9, 'BMP-1'],
    ],
  ],
  ['Add missiles to 3x carriers', []],
  ['2S1 battery', []],
  ['4x4 truck', []],
])('counts the teams in %s', (name, teams) => {
  expect(teamsIn(name).map(({ count, name }) => [count, name])).toEqual(teams);
});

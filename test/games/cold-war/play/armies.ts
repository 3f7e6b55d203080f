// The figures are made up. Between them the armies have every type of unit, and every rule of the game's own.

const RATINGS = { hitOn: 3, courage: 3, morale: 4, skill: 3, assault: 4, counterattack: 3 };
export const speeds = (tactical, terrainDash, crossCountryDash, roadDash) => ({
  tactical,
  terrainDash,
  crossCountryDash,
  roadDash,
});

export const weapon = (name, count, range, [haltedRof, movingRof], antiTank, firepower, ...rules) => ({
  name,
  count,
  range,
  haltedRof,
  movingRof,
  antiTank,
  firepower,
  rules,
});

const entry =
  (card) =>
  (id, teams, weapons, more = {}) => ({
    id,
    points: teams,
    unit: { coldWar: { ...RATINGS, ...card, teams, weapons, ...more } },
  });

export const tanks = entry({
  type: 'TANK',
  front: 12,
  side: 7,
  top: 1,
  remount: 4,
  cross: 4,
  speeds: speeds(10, 14, 20, 24),
});
export const infantry = entry({ type: 'INFANTRY', save: 3, rally: 4, cross: 1, speeds: speeds(8, 8, 12, 12) });
export const guns = entry({ type: 'GUN', save: 4, rally: 4, cross: 5, speeds: speeds(0, 2, 4, 4) });
export const trucks = entry({ type: 'UNARMOURED_TANK', save: 5, rally: 4, cross: 4, speeds: speeds(8, 8, 14, 36) });
export const aircraft = entry({ type: 'AIRCRAFT', save: 5 });

const cannon = (count, ...rules) => weapon('Gun', count, 32, [2, 1], 15, 3, ...rules);
const rifles = (count, ...rules) => weapon('Rifle', count, 16, [2, 2], 2, 6, ...rules);
const first = { formation: 'First' };
const second = { formation: 'Second' };

export const armies = [
  [
    tanks('hq', 1, [cannon(1, 'Accurate', 'Smoke')], { ...first, commander: true, rules: ['Searchlight'] }),
    tanks(
      'tanks',
      3,
      [
        cannon(3, 'Brutal', 'Slow Firing'),
        weapon('Roof', 3, 20, [3, 2], 4, 5, 'AA MG'),
        weapon('Bow', 3, 16, [1, 1], 2, 6, 'MG'),
      ],
      { ...first, rules: ['Bazooka Skirts'] },
    ),
    tanks('carriers', 2, [], { ...first, front: 3, side: 2, rules: ['Passengers 2'] }),
    {
      ...infantry(
        'riders',
        4,
        [rifles(3, 'Pinned ROF 1'), weapon('Rocket', 1, 12, [1, 1], 14, 4, 'HEAT', 'Assault 5')],
        first,
      ),
      aboard: 'carriers',
    },
    guns('howitzers', 3, [weapon('Howitzer', 3, 72, [], 3, 3, 'Artillery', 'Smoke Bombardment', 'Forward Firing')], {
      rules: ['Gun Shield'],
    }),
    aircraft('jets', 2, [weapon('Cannon', 2, 12, [undefined, 3], 7, 5)]),
  ],
  [
    tanks('scouts', 2, [cannon(2, 'No HE', 'HEAT')], { ...second, rules: ['Spearhead', 'Scout', 'Bar Armour (11)'] }),
    infantry('platoon', 6, [rifles(6)], { ...second, teamTypes: [{ name: 'Leader', count: 1 }] }),
    infantry('mortars', 2, [weapon('Mortar', 2, 24, [2, 1], 1, 4, 'Overhead Fire')], {
      ...second,
      rules: ['Heavy Weapon'],
    }),
    trucks('rockets', 2, [weapon('Rockets', 2, 96, [], 2, 4, 'Salvo')], { rules: ['Unarmoured'] }),
    tanks('flak', 2, [weapon('Flak', 2, 24, [3, 2], 9, 4, 'Dedicated AA')], { front: 2, side: 1 }),
    infantry('observer', 1, [], { rules: ['Observer', 'Independent'] }),
  ],
  [
    tanks('moderns', 2, [cannon(2, 'Stabiliser', 'Laser Rangefinder', 'Thermal Imaging')], { rules: ['Chobham'] }),
    tanks('bricks', 2, [cannon(2, 'HEAT')], { rules: ['ERA', 'Infra-Red'] }),
    aircraft('gunships', 2, [weapon('Missile', 2, 32, [1, 1], 21, 3, 'Guided', 'HEAT')], { rules: ['Helicopter'] }),
    infantry('grenadiers', 5, [rifles(5)]),
  ],
  [
    tanks('hunters', 2, [weapon('Missile', 2, 40, [1, 1], 19, 3, 'HEAT', 'Tandem Warhead')], { rules: ['Applique'] }),
    tanks('launchers', 1, [weapon('SAM', 1, 56, [2, 2], 0, 4, 'Guided AA')]),
    tanks('wagons', 2, [weapon('Autocannon', 2, 20, [3, 2], 10, 5, 'Anti-helicopter')], { rules: ['Passengers'] }),
    // This card lacks nearly every figure, so play must ask for them.
    {
      id: 'militia',
      unit: {
        coldWar: {
          type: 'INFANTRY',
          teams: 4,
          weapons: [{ name: 'Rifle', count: 4, range: 16, antiTank: 2, firepower: 6 }],
        },
      },
    },
  ],
];

const box = (kind, x, y, right, top) => ({
  kind,
  outline: [
    { x, y },
    { x: right, y },
    { x: right, y: top },
    { x, y: top },
  ],
});

export const table = {
  width: 48,
  height: 32,
  terrain: [
    box('ROUGH', 4, 8, 16, 20),
    box('BUILDING', 21, 14, 26, 18),
    box('OBSTACLE', 34, 18, 44, 18.5),
    box('ROAD', 27, 0, 33, 32),
  ],
};

export function setupOf(red, blue, more = {}) {
  return {
    game: 'COLD_WAR',
    players: [
      { id: 'red', units: red },
      { id: 'blue', units: blue },
    ],
    ...more,
  };
}

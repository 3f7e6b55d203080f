import { armies } from '../../../../src/games/ww2-optional/play/armies';
import { riders, vehicle } from '../forces';

export const readyMade = armies.map(({ units }) => units);

export const weapon = (name, count, range, ...rules) => ({ name, count, range, rules });
export const rifles = (models, more = {}) => ({ models, weapons: [weapon('Rifle', models, 24, 'S-class')], ...more });
const named = (units) => Object.entries(units).map(([id, unit]) => ({ id, unit }));

/** Twelve units a side that have every type and keyword between them, and few figures, so that the rest are asked for. */
// prettier-ignore
export const everything = [
  named({
    engineers: rifles(6, { rules: ['Engineers'] }),
    truck: vehicle({ wounds: 2, weapons: [weapon('Pintle Machine Gun', 1, 30, 'A-class')] }),
    lancers: riders(4, { rules: ['Lances', 'Sabre'], weapons: [weapon('Carbine', 4, 18)] }),
    scouts: { models: 3, rules: ['Recon'], weapons: [weapon('Sub-machine Gun', 3, 12)] },
    sniper: rifles(1, { rules: ['Sniper'] }),
    gun: { type: 'HEAVY_SUPPORT', models: 2, weapons: [weapon('Heavy Weapon', 1, 48, 'High Explosive')] },
    limber: vehicle({ rules: ['Horse Caissons'] }),
    bridger: vehicle({ wounds: 2, rules: ['Bridge Layers', 'Recovery Vehicle'] }),
    ambush: rifles(4, { rules: ['Hidden Units'] }),
    observer: { models: 1, rules: ['Independent Soldiers'], weapons: [{ name: 'Off-board Weapon', count: 1, rules: ['HE'] }] },
    boat: vehicle({ rules: ['Landing Craft'], weapons: [weapon('Machine Gun', 1, 30)] }),
    line: rifles(5),
  }),
  named({
    stormers: { models: 5, rules: ['Shock Troops'], weapons: [weapon('Grenade', 2, 6), weapon('Flamethrower', 1, 8), weapon('Demolitions', 1, 1)] },
    paras: rifles(4, { rules: ['Parachute Units'] }),
    raiders: rifles(3, { rules: ['Infiltrators', 'Hidden Units'] }),
    carriers: rifles(5, { rules: ['Carried Bridges (2)'] }),
    dragoons: riders(4, { weapons: [weapon('Pistol', 4, 8), weapon('Light Support Weapon', 1, 30)] }),
    mortar: { type: 'LIGHT_SUPPORT', models: 2, weapons: [weapon('Mortar', 1, 48, 'HE')] },
    amtrac: vehicle({ wounds: 2, rules: ['Amphibious Warfare'], weapons: [weapon('Machine Gun', 1, 30)] }),
    tank: vehicle({ wounds: 3, weapons: [weapon('Cannon', 1, 48, 'HE'), weapon('Pintle Machine Gun', 1, 30)] }),
    controller: { models: 1, weapons: [{ name: 'Air Strike', count: 1 }] },
    pioneers: rifles(5, { rules: ['Engineer Works', 'Engineers in Combat'] }),
    marksman: { models: 1, wounds: 2, weapons: [{ name: 'Scoped Rifle', count: 1, rules: ['Sniper'] }] },
    company: rifles(6),
  }),
];

export function piece(kind, left, bottom, right, top, more = {}) {
  const corners = [
    [left, bottom],
    [right, bottom],
    [right, top],
    [left, top],
  ];
  return { kind, outline: corners.map(([x, y]) => ({ x, y })), ...more };
}

/** Twenty pieces, of every kind that the rules speak of. */
export const front = {
  width: 48,
  height: 36,
  terrain: [
    piece('WATER', 0, 0, 7, 36),
    piece('ROAD', 29, 0, 32, 36),
    piece('ROUGH', 9, 3, 16, 9),
    piece('ROUGH', 36, 27, 43, 33),
    piece('ROUGH', 40, 15, 46, 20),
    piece('TRENCH', 17, 10, 28, 12),
    piece('TRENCH', 17, 24, 28, 26),
    piece('TRENCH', 34, 9, 40, 12, { oneWall: true }),
    piece('MINEFIELD', 18, 15, 25, 21),
    piece('MINEFIELD', 33, 14, 40, 16),
    piece('MINEFIELD', 8, 19, 15, 23),
    piece('BUILDING', 42, 6, 46, 10, { fortification: 'PILLBOX' }),
    piece('BUILDING', 9, 25, 15, 30, { fortification: 'BUNKER' }),
    piece('BUILDING', 34, 19, 38, 23),
    piece('OBSTACLE', 9, 13, 16, 13.5),
    piece('OBSTACLE', 33, 24.5, 44, 25),
    piece('OBSTACLE', 41, 12.5, 48, 13.5, { tankProof: true }),
    piece('IMPASSABLE', 26, 17, 28, 19),
    piece('BRIDGE', 0, 17, 7, 19),
    piece('SMOKE', 11, 15, 14, 18),
  ],
};

export function setupOf(sides, more = {}) {
  const players = ['red', 'blue'].map((id, side) => ({
    id,
    units: sides[side].map(({ unit, ...entry }) => ({ ...entry, unit: { ww2Optional: unit } })),
  }));
  return { game: 'WW2_OPTIONAL', players, ...more };
}

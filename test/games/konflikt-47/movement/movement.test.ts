import { ask, choosing } from '../../../support/ask';
import { gun, riflemen, squad, tank } from '../units';

const at = { x: 20, y: 24, heading: 0 };
const box = (kind, left, right, more = {}) => ({
  kind,
  outline: [
    [left, 0],
    [right, 0],
    [right, 48],
    [left, 48],
  ].map(([x, y]) => ({ x, y })),
  ...more,
});
const options = (unit, table) => ask('legalMoves', { position: { konflikt47: { unit, at, table } } }).options;
const allows = (unit, kind, points, table = {}, rest = {}) =>
  ask('checkMove', {
    position: { konflikt47: { unit, at, table } },
    move: { kind, points: points.map(([x, y = 24]) => ({ x, y })) },
    ...rest,
  }).legal;

const walker = (...rules) => tank(8, { type: 'WALKER', rules });
const car = tank(7, { type: 'WHEELED' });

it.each([
  [squad(5), 6, 12],
  [squad(5, 'Slow'), 4, 8],
  [squad(5, 'Fast'), 8, 16],
  [squad(5, 'Flight'), 12, 18],
  [squad(5, 'Cavalry'), 9, 18],
  [squad(5, 'Motorbikes'), 12, 24],
  [gun('Light AT gun'), 0, 6],
  [tank(9), 9, 18],
  [tank(9, { rules: ['Slow (Vehicle)'] }), 6, 12],
  [car, 12, 24],
  [walker(), 12, 18],
])('%j advances %d and runs %d', (unit, advance, run) => {
  expect(options(unit).slice(0, 2)).toMatchObject([
    { kind: 'ADVANCE', allowance: advance },
    { kind: 'RUN', allowance: run },
  ]);
});

it('says which it took of Slow and Fast', () => {
  expect(ask('legalMoves', { position: { konflikt47: { unit: squad(5, 'Fast', 'Slow'), at } } })).toMatchObject({
    warnings: [expect.stringContaining('moves as Slow')],
    options: expect.arrayContaining([expect.objectContaining({ kind: 'ADVANCE', allowance: 4 })]),
  });
});

it.each([
  ['infantry', squad(5), 'ROUGH', true, false],
  ['infantry', squad(5), 'OBSTACLE', true, false],
  ['infantry', squad(5), 'BUILDING', false, true],
  ['cavalry', squad(5, 'Cavalry'), 'BUILDING', false, false],
  ['bikes', squad(5, 'Motorbikes'), 'ROUGH', false, false],
  ['fliers', squad(5, 'Flight'), 'ROUGH', true, true],
  ['fliers', squad(5, 'Flight'), 'IMPASSABLE', false, false],
  ['a gun', gun('Light AT gun'), 'ROUGH', false, false],
  ['a car', car, 'OBSTACLE', false, false],
  ['a tank', tank(9), 'ROUGH', true, false],
  ['a tank', tank(9), 'OBSTACLE', true, true],
  ['a tank', tank(9), 'BUILDING', false, false],
  ['a heavy tank', tank(10), 'BUILDING', true, true],
  ['a walker', walker(), 'ROUGH', true, true],
  ['a jumping walker', walker('Jump'), 'BUILDING', false, true],
])('%s (%j) entering %s: advance %s, run %s', (_, unit, kind, advance, run) => {
  const table = { terrain: [box(kind, 22, 26)] };
  expect([allows(unit, 'ADVANCE', [[24]], table), allows(unit, 'RUN', [[24]], table)]).toEqual([advance, run]);
});

it('doubles on a road for vehicles, and for walkers only by convention', () => {
  const table = { terrain: [box('ROAD', 0, 72)] };
  expect(
    [tank(9), squad(5, 'Motorbikes'), squad(5, 'Cavalry'), walker()].map((unit) =>
      allows(unit, 'ADVANCE', [[38]], table),
    ),
  ).toEqual([true, true, false, false]);
  expect(allows(walker(), 'ADVANCE', [[38]], table, choosing({ 'walker-terrain': 'as-tracked' }))).toBe(true);
});

it('leaves a building at either pace, and starts no Run in rough ground', () => {
  const leaves = (kind, move) => allows(squad(5), move, [[25]], { terrain: [box(kind, 18, 22)] });
  expect([leaves('BUILDING', 'ADVANCE'), leaves('BUILDING', 'RUN'), leaves('ROUGH', 'RUN')]).toEqual([
    true,
    true,
    false,
  ]);
});

it('deploys inside its zone, where a gun may start in rough ground', () => {
  const table = { terrain: [box('ROUGH', 2, 6)], deploymentZone: box('ROAD', 0, 12).outline };
  const deploys = (unit, x) => allows(unit, 'DEPLOY', [[x]], table);
  expect([deploys(gun('Light AT gun'), 4), deploys(car, 4), deploys(car, 8), deploys(car, 13)]).toEqual([
    true,
    false,
    true,
    false,
  ]);
});

it('lets a walker turn once before it charges, and a tank not at all', () => {
  const table = { others: [{ side: 'ENEMY', at: { x: 20, y: 31, radius: 1 } }] };
  expect([walker('Assault'), tank(9)].map((unit) => allows(unit, 'CHARGE', [[20, 30]], table))).toEqual([true, false]);
});

it('counts pivots, and reverses at half rate on an Advance', () => {
  const bend = [[23], [23, 27]];
  expect([
    allows(tank(9), 'ADVANCE', bend),
    allows(tank(9), 'RUN', bend),
    allows(tank(9, { rules: ['Agile'] }), 'RUN', bend),
  ]).toEqual([true, false, true]);
  expect([
    allows(tank(9), 'ADVANCE', [[15.5]]),
    allows(tank(9), 'ADVANCE', [[15]]),
    allows(tank(9), 'RUN', [[18]]),
  ]).toEqual([true, false, false]);
});

it('passes friends on foot, and ends over an inch from anyone', () => {
  const table = (side) => ({ others: [{ side, at: { x: 22, y: 24, radius: 0.5 } }] });
  expect([
    allows(squad(5), 'ADVANCE', [[25]], table('FRIEND')),
    allows(squad(5), 'ADVANCE', [[23.4]], table('FRIEND')),
  ]).toEqual([true, false]);
  expect([
    allows(squad(5), 'ADVANCE', [[25]], table('ENEMY')),
    allows(tank(9), 'ADVANCE', [[25]], table('FRIEND')),
  ]).toEqual([false, false]);
});

it('assaults only 6 inches through rough ground', () => {
  const charge = (x, terrain) =>
    allows(squad(5), 'CHARGE', [[x - 1]], { terrain, others: [{ side: 'ENEMY', at: { x, y: 24, radius: 1 } }] });
  expect([charge(33, []), charge(27, [box('ROUGH', 22, 24)]), charge(28, [box('ROUGH', 22, 24)])]).toEqual([
    true,
    true,
    false,
  ]);
});

it('names the order test, with the horrors and officers on the table', () => {
  const others = [
    { side: 'ENEMY', at: { x: 25, y: 24 }, rules: ['Horror'] },
    { side: 'FRIEND', at: { x: 15, y: 24 }, rules: ['Officer (2)'] },
  ];
  expect(options({ ...squad(5), pins: 3 }, { others })[0].tests).toMatchObject([{ needs: 9 - 3 - 1 + 2 }]);
});

it('forbids what the unit cannot do', () => {
  const legal = (unit) =>
    options(unit)
      .slice(0, 2)
      .map((option) => option.legal);
  expect([
    legal(tank(9, { immobilised: true })),
    legal(gun('Heavy AT gun')),
    legal({ ...squad(5), order: 'ADVANCE' }),
  ]).toEqual([
    [false, false],
    [true, false],
    [true, false],
  ]);
});

it('sees as an attack needs it', () => {
  const see = (attacker, ...terrain) =>
    ask('lineOfSight', {
      sight: {
        konflikt47: { attacker, target: tank(9), from: at, to: { x: 30, y: 24, heading: 90 }, table: { terrain } },
      },
    });
  expect(see(riflemen(5), box('ROUGH', 28, 32))).toMatchObject({
    visible: true,
    attack: { konflikt47: { distance: 10, cover: 'SOFT', facing: 'SIDE' } },
  });
  expect(
    [
      see(riflemen(5), box('BUILDING', 24, 25)),
      see(riflemen(5), box('SMOKE', 24, 25)),
      see(riflemen(5, 'IR Vision'), box('SMOKE', 24, 25)),
    ].map(({ visible }) => visible),
  ).toEqual([false, false, true]);
});

import { ask, choosing, refusalOf } from '../../support/ask';
import { band, riders, vehicle } from './forces';

const position = (unit, table) => ({ ww2Optional: { unit, at: { x: 30, y: 24 }, table } });
const option = (unit, kind = 'MOVE', table = {}) =>
  ask('legalMoves', { position: position(unit, table) }).options.find((each) => each.kind === kind);
const route = (unit, table, x, kind = 'MOVE', more = {}) =>
  ask('checkMove', { position: position(unit, table), move: { kind, points: [{ x, y: 24 }] }, ...more });
const reaches = (unit, terrain, ...xs) => xs.map((x) => route(unit, { terrain }, x).legal);
const foot = { models: 5, move: 6 };
const enemy = (x, rules = []) => ({ side: 'ENEMY', at: { x, y: 24, radius: 0.5 }, rules });

describe('moves', () => {
  it('keeps riders within 2 inches of each other', () => {
    const besides = (y) =>
      route(riders(2), { others: [{ side: 'FRIEND', ownUnit: true, at: { x: 35, y } }] }, 35).legal;
    expect([26, 26.1].map(besides)).toEqual([true, false]);
  });

  it('takes cavalry 10 inches, 12 wholly on a road and 4 if they touch rough ground', () => {
    expect(option(riders(5)).region.area / (100 * Math.PI)).toBeCloseTo(1, 2);
    expect(reaches(riders(5), [band('ROAD', 20, 50)], 42, 42.1)).toEqual([true, false]);
    expect(reaches(riders(5), [band('ROAD', 31, 50)], 40, 41)).toEqual([true, false]);
    expect(reaches(riders(5), [band('ROUGH', 32, 33)], 34, 34.1)).toEqual([true, false]);
    expect(option(riders(5), 'CHARGE', { others: [enemy(40)] }).allowance).toBe(12);
  });

  it("asks for the core game's move unless a rule sets it", () => {
    expect(refusalOf(() => option({ models: 5 })).message).toMatch(/unit\.move/);
    expect(option({ models: 5, rules: ['Shock Troops'] }).allowance).toBe(8);
    expect([2, 3].map((models) => option({ ...foot, models, rules: ['Carried Bridges'] }).allowance)).toEqual([3, 6]);
    expect(route(foot, { terrain: [band('ROUGH', 32, 33)] }, 36).warnings.join()).toMatch(/roughMove/);
    expect(reaches({ ...foot, roughMove: 3 }, [band('ROUGH', 32, 33)], 33, 34)).toEqual([true, false]);
  });

  it.each([
    ['OBSTACLE', { obstacles: 'impassable' }, true],
    ['BUILDING', { buildings: 'nobody' }, true],
    ['WATER', { water: 'difficult-ground' }, false],
  ])('leaves %s to a convention', (kind, other, byDefault) => {
    const table = { terrain: [band(kind, 32, 33)] };
    expect([route(foot, table, 34).legal, route(foot, table, 34, 'MOVE', choosing(other)).legal]).toEqual([
      byDefault,
      !byDefault,
    ]);
  });

  it('lets troops into a trench, and over it only as their whole move or by a bridge', () => {
    expect(reaches(foot, [band('TRENCH', 32, 33)], 32.5, 34)).toEqual([true, false]);
    expect(reaches(foot, [band('TRENCH', 30, 31)], 31.05, 33)).toEqual([true, false]);
    expect(reaches({ ...foot, type: 'HEAVY_SUPPORT' }, [band('TRENCH', 30.05, 31)], 30.5, 31.05)).toEqual([
      true,
      false,
    ]);
    expect(reaches(foot, [band('TRENCH', 32, 33), band('BRIDGE', 31, 34)], 36)).toEqual([true]);
  });

  it('halts 3 inches short of a held trench, unless it charges', () => {
    const table = { terrain: [band('TRENCH', 36, 38)], others: [enemy(37)] };
    expect([33, 33.5].map((x) => route(riders(5), table, x).legal)).toEqual([true, false]);
    expect(route(riders(5), table, 36.5, 'CHARGE').legal).toBe(true);
    expect(route(riders(5), { others: [enemy(37, ['Sniper'])] }, 36.5, 'CHARGE').legal).toBe(false);
  });

  it('tests vehicles at a trench, and everyone in mines', () => {
    const tank = vehicle({ move: 12 });
    expect(route(tank, { terrain: [band('TRENCH', 32, 33)] }, 35).tests).toMatchObject([
      { action: 'crossTrench', needs: 3 },
    ]);
    expect([false, true].flatMap((oneWall) => reaches(tank, [band('TRENCH', 32, 33, { oneWall })], 32.5))).toEqual([
      false,
      true,
    ]);
    expect(route(riders(5), { terrain: [band('MINEFIELD', 31, 38)] }, 40).tests).toMatchObject([
      { count: 2, needs: 4 },
    ]);
  });

  it('keeps a landing craft in the water, and an unloaded caisson still', () => {
    const sea = [band('WATER', 0, 33)];
    expect(reaches(vehicle({ move: 6, rules: ['Amphibious'] }), sea, 32, 35)).toEqual([true, true]);
    expect(reaches(vehicle({ move: 6, rules: ['Landing Craft'] }), sea, 32, 35)).toEqual([true, false]);
    expect(option(vehicle({ rules: ['Caisson'], cargoMounted: false })).legal).toBe(false);
  });
});

describe('setting up', () => {
  const table = { deploymentZone: band('', 0, 12).outline, terrain: [band('ROUGH', 2, 4)] };
  const sets = (rules, ...xs) => xs.map((x) => route({ ...foot, rules }, table, x, 'DEPLOY').legal);

  it('is in the zone; hidden units in cover; paratroopers anywhere', () => {
    expect([sets([], 10, 20), sets(['Hidden'], 3, 10), sets(['Paratroops'], 60)]).toEqual([
      [true, false],
      [true, false],
      [true],
    ]);
  });

  it.each(['Infiltrators', 'Recon'])('is the free move of %s, on a table with no zone', (rule) => {
    const unit = { ...foot, rules: [rule] };
    expect(option(unit, 'DEPLOY').allowance).toBe(6);
    expect([36, 36.1].map((x) => route(unit, {}, x, 'DEPLOY').legal)).toEqual([true, false]);
    expect(option(foot, 'DEPLOY').objections).toMatchObject([{ code: 'NO_DEPLOYMENT_ZONE' }]);
  });

  it('gives infiltrators and recon units a free move', () => {
    expect([[], ['Infiltrators'], ['Recon']].map((rules) => option({ ...foot, rules }, 'FREE_MOVE').legal)).toEqual([
      false,
      true,
      true,
    ]);
  });
});

describe('sight', () => {
  const look = (given, more = {}) =>
    ask('lineOfSight', { sight: { ww2Optional: { from: { x: 30, y: 24 }, to: { x: 37, y: 24 }, ...given } }, ...more });

  it('measures to the target and to its trench', () => {
    const { attack } = look({ table: { terrain: [band('TRENCH', 36, 38)] } });
    expect(attack.ww2Optional).toEqual({ distance: 7, shelter: 'TRENCH', shelterDistance: 6, outOfSight: false });
  });

  it('is stopped by buildings, by hiding, and by woods if the players say so', () => {
    const woods = { table: { terrain: [band('ROUGH', 32, 33)] } };
    expect(look({ table: { terrain: [band('BUILDING', 32, 33)] } }).visible).toBe(false);
    expect(look({ target: { models: 1, rules: ['Hidden'] } }).visible).toBe(false);
    expect([look(woods).visible, look(woods, choosing({ sight: 'rough-ground-too' })).visible]).toEqual([true, false]);
  });
});

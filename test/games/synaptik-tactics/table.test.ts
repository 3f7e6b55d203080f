import { strip } from '../../../src/games/synaptik-tactics/examples';
import { ask, choosing, refusalOf } from '../../support/ask';

const position = (rules, table, more = {}, card = {}) => ({
  synaptikTactics: { unit: { models: 1, move: 8, rules, ...card }, at: { x: 30, y: 24 }, table, ...more },
});
const going = (kind, place, x, more = {}) =>
  ask('checkMove', { position: place, move: { kind, points: [{ x, y: 24 }] }, ...more });
/** The furthest whole inch that it reaches going straight across a piece two inches off. */
const reach = (rules, piece, more = {}) =>
  [8, 7, 6, 5, 4, 3, 2].find(
    (inches) =>
      going('MOVE', position(rules, { terrain: [{ ...piece, outline: strip(32, 32.5) }] }), 30 + inches, more).legal,
  );
const enemy = (x, radius = 0) => ({ side: 'ENEMY', at: { x, y: 24, radius } });
const allowanceOf = (place, kind) =>
  ask('legalMoves', { position: place }).options.find((option) => option.kind === kind).allowance;

describe('terrain', () => {
  it('costs twice its height, once with Climb, and nothing to a flier', () => {
    expect([[], ['Climb'], ['Flying']].map((rules) => reach(rules, { kind: 'OBSTACLE', height: 2 }))).toEqual([
      4, 6, 8,
    ]);
  });

  it('halves a move only if it is rough', () => {
    expect([reach([], { kind: 'ROUGH' }), reach(['Flying'], { kind: 'ROUGH' }), reach([], { kind: 'WATER' })]).toEqual([
      4, 8, 8,
    ]);
    expect(reach([], { kind: 'ROUGH' }, choosing({ 'difficult-ground': 'free' }))).toBe(8);
  });

  it('slows a Vehicle if it gives cover, and stops it if that is heavy and over 2 inches tall', () => {
    const wall = { kind: 'OBSTACLE', height: 0.5 };
    expect([reach(['Vehicle'], wall), reach(['Vehicle', 'Flying'], { ...wall, height: 0 })]).toEqual([3, 8]);
    expect(reach(['Vehicle'], wall, choosing({ 'terrain-kinds': 'none' }))).toBe(7);
    const tall = (height) =>
      reach(['Vehicle', 'Climb'], { kind: 'BUILDING', height }, choosing({ 'difficult-ground': 'free' }));
    expect([tall(2), tall(2.1)]).toEqual([6, 2]);
  });

  it('gives way to a Titan, and to a flier only by convention', () => {
    expect([[], ['Flying'], ['Titan', 'Vehicle']].map((rules) => reach(rules, { kind: 'IMPASSABLE' }))).toEqual([
      2, 2, 8,
    ]);
    expect(reach(['Flying'], { kind: 'IMPASSABLE' }, choosing({ 'flying-over-impassable': 'allowed' }))).toBe(8);
  });
});

describe('moves', () => {
  it('come within an inch of an enemy only as a charge', () => {
    const place = position([], { others: [enemy(36)] });
    expect(
      [going('MOVE', place, 34.9), going('MOVE', place, 35.1), going('CHARGE', place, 35.1)].map(({ legal }) => legal),
    ).toEqual([true, false, true]);
  });

  it('charge as far as the caller or the convention says', () => {
    const charge = (more, options = {}) =>
      going('CHARGE', position([], { others: [enemy(45)] }, more), 44.5, options).legal;
    expect([
      charge({}),
      charge({ unit: { models: 1, move: 8, chargeMove: 15 } }),
      charge({}, choosing({ 'charge-distance': 'twice-its-move' })),
    ]).toEqual([false, true, true]);
  });

  it('measure between centres unless told otherwise, and let wide bases fight when they touch', () => {
    const place = position([], { others: [enemy(38, 1)] }, { at: { x: 30, y: 24, radius: 1 } });
    expect([
      going('MOVE', place, 35.5).legal,
      going('MOVE', place, 35.5, choosing({ 'one-inch-gaps': 'edge-to-edge' })).legal,
    ]).toEqual([true, false]);
    expect(going('CHARGE', place, 36).legal).toBe(true);
  });

  it('pass through friends only by convention', () => {
    const place = position([], { others: [{ ...enemy(33, 1), side: 'FRIEND' }] });
    expect([
      going('MOVE', place, 36).legal,
      going('MOVE', place, 36, choosing({ 'passing-friends': 'allowed' })).legal,
    ]).toEqual([false, true]);
  });

  it('keep each model within an inch of two others', () => {
    const mates = [36, 36.8].map((x) => ({ side: 'FRIEND', ownUnit: true, at: { x, y: 24.5 } }));
    expect([36.4, 35.4].map((x) => going('MOVE', position([], { others: mates }, {}, { models: 3 }), x).legal)).toEqual(
      [true, false],
    );
  });

  it('are nothing once emplaced, X for Hit and Run, and need a Movement value', () => {
    expect(allowanceOf(position(['Emplacement'], {}, {}, { emplaced: true }), 'MOVE')).toBe(0);
    expect(allowanceOf(position(['Hit and Run (3)'], {}), 'HIT_AND_RUN')).toBe(3);
    expect(refusalOf(() => allowanceOf(position([], {}, {}, { move: null }), 'MOVE')).message).toContain('unit.move');
  });
});

describe('deployment', () => {
  const table = {
    deploymentZone: strip(0, 12),
    others: [{ side: 'FRIEND', at: { x: 40, y: 24 }, rules: ['Spawn (3)'] }, enemy(60)],
  };
  const places = (rules, more = {}, options = {}) =>
    [12, 18, 19, 43, 44, 54, 55].filter((x) => going('DEPLOY', position(rules, table, more), x, options).legal);

  it('stretches the zone for Advanced Deploy, but not a Spawn', () => {
    expect([places([]), places(['Advanced Deploy'])]).toEqual([
      [12, 43],
      [12, 18, 43],
    ]);
  });

  it('goes anywhere 6 inches from enemies for Deep Deploy, or else within 6', () => {
    expect(places(['Deep Deploy'])).toEqual([12, 18, 19, 43, 44, 54]);
    expect(places(['Deep Deploy'], {}, choosing({ 'deep-deploy-distance': 'within-6' }))).toEqual([12, 43, 54, 55]);
  });

  it('comes late only with Delayed Deploy, which Deep Deploy then requires', () => {
    const both = ['Deep Deploy', 'Delayed Deploy'];
    expect([places([], { turn: 2 }), places(both, { turn: 1 }), places(both, { turn: 2 }).length]).toEqual([
      [],
      [12, 43],
      6,
    ]);
  });
});

it('sees from centre to centre, with the cover that the caller has priced', () => {
  const terrain = [
    { kind: 'OBSTACLE', outline: strip(14, 15) },
    { kind: 'BUILDING', outline: strip(19, 22) },
  ];
  const look = (x) =>
    ask('lineOfSight', {
      sight: {
        synaptikTactics: {
          from: { x: 10, y: 24, radius: 1 },
          to: { x, y: 24 },
          table: { terrain },
          lightCoverBonus: 1,
          heavyCoverBonus: 2,
        },
      },
    });
  expect(look(20).attack.synaptikTactics).toEqual({
    distance: 10,
    outOfSight: false,
    occupiedCover: 2,
    interveningCover: 1,
    unitCover: 0,
  });
  expect(look(25).visible).toBe(false);
});

import fc from 'fast-check';
import { outsideBy } from '../../../../src/engine/board/regions';
import { ask, refusalOf } from '../../../support/ask';
import { codes, corners, enemy, friend, piece, ringsOf, sandbox } from './sandbox';

jest.mock('../../../../src/games', () => {
  const real = jest.requireActual('../../../../src/games');
  return { ...real, games: jest.requireActual('./sandbox').sandboxGames(real.games[0]) };
});

const barred =
  (...kinds) =>
  ({ kind }) => ({ barred: kinds.includes(kind) });

/** Asks about one kind of move, from (30, 24) unless `at` says otherwise. */
function moving(move, table = {}, at = {}, options = undefined) {
  sandbox.moves = (checked, referee) => ({ MOVE: () => (typeof move === 'function' ? move(checked, referee) : move) });
  const position = { table: { at: { x: 30, y: 24, ...at }, table } };
  const route = (query) => (pairs, bases) =>
    ask(query, { position, options, move: { kind: 'MOVE', points: pairs.map(([x, y]) => ({ x, y })), bases } });
  const option = () => ask('legalMoves', { position, options }).options[0];
  const offers = (x, y) => {
    const offered = outsideBy(ringsOf(option()), { x, y }) < 0;
    expect(route('findRoute')([[x, y]]).legal).toBe(offered);
    return offered;
  };
  return { option, offers, check: route('checkMove'), find: route('findRoute'), position };
}

function expectArea({ region }, area) {
  expect(Math.abs(region.area / area - 1)).toBeLessThan(0.005);
}

describe('reach', () => {
  it.each([0.5, 4, 6, 20])('is a disc of %d inches in the open', (allowance) => {
    expectArea(moving({ allowance }).option(), Math.PI * allowance ** 2);
  });

  it('keeps the whole base on the table', () => {
    expectArea(moving({ allowance: 4 }, {}, { x: 0, y: 0 }).option(), 4 * Math.PI);
    const { option, check } = moving({ allowance: 4 }, {}, { x: 1, y: 1, radius: 1 });
    expectArea(option(), 4 * Math.PI);
    expect(codes(check([[0.9, 2]]))).toEqual(['OFF_TABLE']);
  });

  it('goes round a wall by its corners', () => {
    const { find, check, offers } = moving(
      { allowance: 12, terrain: barred('IMPASSABLE') },
      { terrain: [piece('IMPASSABLE', 32, 20, 33, 28)] },
    );
    const route = find([[35, 24]]);
    expect(route.cost).toBeCloseTo(2 * Math.hypot(2, 4) + 1, 6);
    expect(route.points.map(({ x }) => x)).toEqual([32, 33, 35]);
    expect(check([[35, 24]]).objections).toMatchObject([{ code: 'BLOCKED_BY_TERRAIN', path: 'table.terrain.0' }]);
    expect([offers(37.1, 24), offers(38.2, 24), offers(32.5, 24)]).toEqual([true, false, false]);
    expect(codes(find([[40, 24]]))).toEqual(['NO_ROUTE']);
    expect(codes(find([[50, 24]]))).toEqual(['TOO_FAR']);
  });

  it('wraps round a base by its tangents', () => {
    // Two tangents of 4 to a circle of 3 from 5 away, and the arc between them.
    const { find } = moving({ allowance: 12 }, { others: [enemy(35, 24, 2)] }, { radius: 1 });
    expect(Math.abs(find([[40, 24]]).cost - (8 + 3 * (Math.PI - 2 * Math.acos(0.6))))).toBeLessThan(0.015);
  });

  it('fits a base through a gap of its own width, and no narrower', () => {
    const through = (gap) => {
      const terrain = [piece('IMPASSABLE', 32, 0, 33, 24 - gap / 2), piece('IMPASSABLE', 32, 24 + gap / 2, 33, 48)];
      return moving({ allowance: 6, terrain: barred('IMPASSABLE') }, { terrain }, { radius: 0.5 }).offers(35, 24.5);
    };
    expect([through(1), through(0.98)]).toEqual([true, false]);
  });

  it.each([
    ['along an edge', [piece('IMPASSABLE', 32, 0, 33, 24), piece('IMPASSABLE', 32, 24, 33, 48)], [[35, 24]]],
    ['at a corner', [piece('IMPASSABLE', 32, 0, 33, 24), piece('IMPASSABLE', 33, 24, 34, 48)], [[35, 24]]],
    [
      'at a way point',
      [piece('IMPASSABLE', 32, 0, 33, 24), piece('IMPASSABLE', 33, 24, 34, 48)],
      [
        [32, 25],
        [33, 24],
        [35, 23],
      ],
    ],
    [
      "at the table's edge",
      [piece('IMPASSABLE', 32, 0, 33, 48)],
      [
        [30, 0],
        [35, 0],
        [35, 1],
      ],
    ],
  ])('finds no gap where pieces touch %s', (_, terrain, route) => {
    const { check, offers } = moving({ allowance: 40, terrain: barred('IMPASSABLE') }, { terrain });
    expect(check(route).legal).toBe(false);
    expect(offers(35, 23)).toBe(false);
  });

  it('lets a base leave a wall that it touches, but not go through it', () => {
    for (const at of [{ x: 32 }, { x: 31.5, radius: 0.5 }, { x: 31.8, radius: 0.5 }]) {
      const { offers } = moving(
        { allowance: 6, terrain: barred('IMPASSABLE') },
        { terrain: [piece('IMPASSABLE', 32, 0, 33, 48)] },
        at,
      );
      expect([offers(28, 24), offers(34, 24)]).toEqual([true, false]);
    }
  });

  it('neither loses nor lets through a point that is a hair off a corner', () => {
    const table = { terrain: [piece('IMPASSABLE', 32, 20, 33, 28)] };
    const walking = { allowance: 6, terrain: barred('IMPASSABLE') };
    expect(moving(walking, table).find([[33.0006, 28.0006]]).legal).toBe(true);
    expect(moving(walking, table, { x: 31.9994, y: 28.0006 }).offers(32.5, 26)).toBe(false);
  });

  it('lets a base out from between two that it touches', () => {
    const others = [friend(30.6, 24.8, 0.5), friend(29.4, 23.2, 0.5)];
    expect(moving({ allowance: 6 }, { others }, { radius: 0.5 }).offers(34, 24)).toBe(true);
  });

  it('holds a base that starts in a barred piece, unless it may leave', () => {
    const table = { terrain: [piece('ROUGH', 28, 22, 32, 26)] };
    expect(moving({ allowance: 6, terrain: barred('ROUGH') }, table).option()).toMatchObject({
      legal: false,
      region: { area: 0 },
    });
    const { option, check } = moving({ allowance: 6, terrain: () => ({ barred: true, mayLeave: true }) }, table);
    expectArea(option(), 36 * Math.PI);
    expect(
      check([
        [33, 24],
        [31, 24],
      ]).legal,
    ).toBe(false);
  });

  it('passes over what cannot be ended on', () => {
    const { option, check } = moving(
      { allowance: 12, terrain: () => ({ noEnding: true }) },
      { terrain: [piece('IMPASSABLE', 32, 20, 33, 28)] },
    );
    expectArea(option(), 144 * Math.PI - 8);
    expect(option().region.polygons[0]).toHaveLength(2);
    expect([check([[35, 24]]).legal, check([[32.5, 24]]).legal]).toEqual([true, false]);
  });

  it('stops in a piece that cannot be crossed', () => {
    const { offers, check } = moving(
      { allowance: 6, terrain: () => ({ stopsIn: true }) },
      { terrain: [piece('TRENCH', 32, 0, 33, 48)] },
    );
    expect([offers(32.5, 27), offers(33.5, 24), check([[33.5, 24]]).legal]).toEqual([true, false, false]);
  });

  it('crosses a river by its bridge', () => {
    const terrain = [piece('WATER', 32, 0, 34, 48), piece('BRIDGE', 31, 26, 35, 28)];
    const { find } = moving(
      { allowance: 12, terrain: ({ kind }) => ({ barred: kind === 'WATER', except: ['BRIDGE'] }) },
      { terrain },
    );
    expect(find([[36, 24]]).cost).toBeCloseTo(2 + 2 * Math.hypot(2, 2), 2);
  });
});

describe('costs and rates', () => {
  it('pays a toll on entering, or goes round if that is cheaper', () => {
    const climbing = { allowance: 6, terrain: ({ height }) => ({ toll: 2 * height }) };
    const long = moving(climbing, { terrain: [piece('OBSTACLE', 32, 0, 32.2, 48, { height: 1 })] });
    expect([
      long.offers(33.9, 24),
      long.offers(34.1, 24),
      long.check([
        [33, 24],
        [31, 24],
      ]).cost,
    ]).toEqual([true, false, 9]);
    const short = moving(climbing, { terrain: [piece('OBSTACLE', 32, 23, 33, 25, { height: 1 })] });
    expect(short.find([[35, 24]]).cost).toBeCloseTo(1 + 2 * Math.hypot(2, 1), 2);
  });

  it('gives the road rate across roads that touch, and only on them', () => {
    const terrain = [piece('ROAD', 20, 23, 36, 25), piece('ROAD', 36, 23, 38, 40)];
    const { offers, check } = moving(
      { allowance: 6, or: [{ allowance: 12, keepTo: ({ kind }) => kind === 'ROAD' }] },
      { terrain },
    );
    expect([offers(37, 30), offers(35, 30), offers(30, 29)]).toEqual([true, false, true]);
    expect(
      check([
        [37, 24],
        [37, 28],
      ]),
    ).toMatchObject({ legal: true, allowance: 12 });
    expect(check([[37, 28]]).objections).toMatchObject([{ code: 'TOO_FAR', limit: 6 }]);
  });

  it('slows the whole of a move that touches rough ground', () => {
    const slowed = { allowance: 10, terrain: () => ({ limit: 4 }) };
    const { offers, check } = moving(slowed, { terrain: [piece('ROUGH', 32, 22, 36, 26)] });
    expect([offers(33.5, 24), offers(34.5, 24), offers(37, 24)]).toEqual([true, false, true]);
    expect(check([[37, 24]]).objections).toMatchObject([{ code: 'TOO_FAR', limit: 4, actual: 7 }]);
    expectArea(moving(slowed, { terrain: [piece('ROUGH', 29, 23, 31, 25)] }).option(), 16 * Math.PI);
  });

  it('lists the tests of the pieces in reach, and of those on a route', () => {
    const mines = () => ({
      test: (length) => ({ key: 'mines', text: 'Mines.', count: length && Math.floor(length / 3) }),
    });
    const terrain = [piece('MINEFIELD', 31, 20, 37, 28), piece('MINEFIELD', 60, 0, 70, 5)];
    const { option, check } = moving({ allowance: 8, terrain: mines }, { terrain });
    expect(option().tests).toMatchObject([{ key: 'mines', count: null, path: 'table.terrain.0' }]);
    expect(check([[38, 24]])).toMatchObject({ tests: [{ count: 2 }], crossed: [{ kind: 'MINEFIELD', length: 6 }] });
    expect(
      check([
        [31, 24],
        [31, 29],
      ]).tests,
    ).toEqual([]);
  });
});

describe('other bases', () => {
  it('counts the distance itself as within, unless it is enough', () => {
    const ending = (berth) =>
      moving({ allowance: 10, others: () => berth }, { others: [enemy(41, 24, 1)] }, { radius: 1 }).check([[37, 24]])
        .legal;
    expect(
      [{ keepAway: 2 }, { keepAway: 2, atLeast: true }, { endAway: 2 }, { endAway: 2, byCentre: true }].map(ending),
    ).toEqual([false, true, false, true]);
  });

  it.each([8, Infinity])('lets a base that is within %d come no nearer', (keepAway) => {
    const { offers } = moving({ allowance: 10, others: () => ({ keepAway }) }, { others: [enemy(35, 24)] });
    expect([offers(31, 24), offers(35, 29.2), offers(35, 28.8), offers(22, 24)]).toEqual([false, true, false, true]);
  });

  it('passes through a passable friend without ending on it', () => {
    const { check } = moving({ allowance: 6, others: () => ({ passable: true }) }, { others: [friend(33, 24, 1)] });
    expect([check([[36, 24]]).legal, codes(check([[33.5, 24]]))]).toEqual([true, ['BLOCKED_BY_BASE']]);
  });

  it('lists the enemies that a charge reaches', () => {
    const others = [enemy(43, 24, 0.5, { id: 'just' }), enemy(16.98, 24, 0.5), enemy(30, 33, 0.5), friend(30, 20, 0.5)];
    const charge = {
      allowance: 12,
      charge: { within: 0 },
      others: () => ({ keepAway: 1 }),
      terrain: barred('IMPASSABLE'),
    };
    const { option, check } = moving(
      charge,
      { others, terrain: [piece('IMPASSABLE', 20, 29, 40, 30)] },
      { radius: 0.5 },
    );
    expect(option().enemies).toEqual([{ path: 'table.others.0', id: 'just' }]);
    expect(check([[42, 24]])).toMatchObject({ legal: true, enemies: [{ id: 'just' }] });
    expect(codes(check([[40, 24]]))).toEqual(['NO_ENEMY_IN_REACH']);
    expect(codes(moving(charge).option())).toEqual(['NO_ENEMY_IN_REACH']);
  });

  it('offers only the ground that keeps it in cohesion with the bases that stay put', () => {
    const mates = fc.array(fc.tuple(fc.nat(6), fc.nat(4)), { minLength: 1, maxLength: 4 });
    fc.assert(
      fc.property(mates, fc.nat(8), fc.nat(6), fc.constantFrom(1, 2), (places, x, y, neighbours) => {
        const others = places.map(([across, down]) => friend(32 + across / 2, 23 + down / 2, 0, { ownUnit: true }));
        const move = {
          allowance: 6,
          cohesion: { within: 1.55, neighbours, span: 3.2 },
          command: { within: 2.3, compulsory: true },
        };
        others[0].leader = true;
        const { option, check } = moving(move, { others });
        const end = { x: 31.51 + x / 2, y: 22.52 + y / 2 };
        const outside = outsideBy(ringsOf(option()), end);
        fc.pre(Math.abs(outside) > 0.01);
        expect(check([[end.x, end.y]]).legal).toBe(outside < 0);
      }),
    );
  });

  it('judges cohesion and command over several bases', () => {
    const { check } = moving({ allowance: 6, cohesion: { within: 1 }, command: { within: 2 } }, {}, { radius: 0.5 });
    const base = (y, endY) => ({ at: { x: 30, y, radius: 0.5 }, points: [{ x: 34, y: endY }] });
    expect(check([[34, 24]], [base(26, 26), base(28, 28)])).toMatchObject({
      legal: true,
      bases: [{ inCommand: true }, { inCommand: false }],
    });
    expect(check([[34, 24]], [base(26, 26), base(28, 28.1)]).objections).toMatchObject([
      { code: 'OUT_OF_COHESION', path: 'move.bases.1' },
    ]);
    expect(codes(check([[34, 24]], [base(26, 26), base(30, 30), base(32, 32)]))).toEqual(['OUT_OF_COHESION']);
    expect(codes(check([[34, 24]], [base(26, 24.5)]))).toEqual(['BLOCKED_BY_BASE']);
    expect(check([[34, 24]], [base(32, 26)]).objections).toMatchObject([{ code: 'TOO_FAR', path: 'move.bases.0' }]);
  });
});

describe('steering', () => {
  const wall = { terrain: [piece('IMPASSABLE', 28, 26, 33, 27)] };
  const driving = (more, table) =>
    moving({ allowance: 10, terrain: barred('IMPASSABLE'), ...more }, table, { heading: 0 });

  it('goes only ahead without a pivot, and straight back in reverse', () => {
    const { offers, check } = driving({ pivots: 0, or: [{ allowance: 5, reverse: true }] });
    expect([offers(39, 24), offers(39, 24.1), offers(26, 24), offers(24, 24)]).toEqual([true, false, true, false]);
    expect(check([[26, 24]]).heading).toBe(0);
  });

  it('reaches half a disc with one pivot, and a whole one with two', () => {
    expectArea(driving({ pivots: 1 }).option(), 50 * Math.PI);
    expectArea(driving({ pivots: 2 }).option(), 100 * Math.PI);
    expect(driving({ pivots: 1 }).check([[29, 27]]).objections).toMatchObject([
      { code: 'TOO_MANY_PIVOTS', limit: 1, actual: 2 },
    ]);
  });

  it('drives past a corner before it pivots', () => {
    const { offers, find } = driving({ pivots: 1 }, wall);
    expect([offers(33.5, 29), offers(32.5, 29)]).toEqual([true, false]);
    // The line from (34, 30) through the corner (33, 26) meets the heading at 32.5.
    expect(find([[34, 30]]).cost).toBeCloseTo(2.5 + Math.hypot(1.5, 6), 2);
    expect(driving({ pivots: 2 }, wall).offers(32.5, 29)).toBe(true);
  });

  it('reaches only what it can see on a straight move', () => {
    const { offers, check } = driving({ straight: true }, wall);
    expect([
      offers(22, 24),
      offers(30, 28),
      codes(
        check([
          [32, 24],
          [32, 22],
        ]),
      ),
    ]).toEqual([true, false, ['NOT_STRAIGHT']]);
  });
});

describe('setting down', () => {
  it('offers a grown zone, less the ground near enemies', () => {
    const deploying = ({ deploymentZone }) => ({
      allowance: Infinity,
      endIn: [{ name: 'its zone', wholly: true, shapes: [{ outline: deploymentZone, grow: 6 }] }],
      others: () => ({ keepAway: 3 }),
    });
    const { option, offers } = moving(
      deploying,
      { deploymentZone: corners(0, 0, 72, 12), others: [enemy(50, 8)] },
      { radius: 1 },
    );
    expect(option().allowance).toBeNull();
    expectArea(option(), 70 * 16 - 16 * Math.PI);
    expect([offers(5, 16.9), offers(5, 17.1), offers(50, 11.9)]).toEqual([true, false, false]);
  });
});

describe('requests', () => {
  it('takes and gives centimetres', () => {
    const { option, check } = moving(
      { allowance: 6 },
      { terrain: [piece('ROUGH', 80, 0, 85, 90)] },
      { x: 76.2, y: 60 },
      { lengthUnit: 'CM' },
    );
    expect(option().allowance).toBe(15.24);
    expectArea(option(), Math.PI * 15.24 ** 2);
    expect(check([[91.44, 60]])).toMatchObject({ legal: true, cost: 15.24, points: [{ x: 91.44, y: 60 }] });
    expect(check([[91.44, 60]]).crossed[0].length).toBeCloseTo(5, 1);
    expect(check([[96.2, 60]]).objections).toMatchObject([{ limit: 15.24, actual: 20 }]);
  });

  it('works out only the kinds that are asked for', () => {
    const { position } = moving({});
    sandbox.moves = () => ({ MOVE: () => ({ allowance: 6 }), RUN: () => ({ allowance: 12 }) });
    expect(ask('legalMoves', { position, kinds: ['RUN'] }).options).toMatchObject([{ kind: 'RUN', allowance: 12 }]);
    expect(refusalOf(() => ask('legalMoves', { position, kinds: ['CHARGE'] })).message).toMatch(/^kinds: .*MOVE, RUN$/);
  });

  it('gives the reason for a forbidden move in every query', () => {
    const { option, check } = moving((_, referee) => referee.object({ code: 'PINNED', message: 'It is pinned.' }));
    expect([codes(option()), codes(check([[31, 24]]))]).toEqual([['PINNED'], ['PINNED']]);
  });

  const [a, b, c, d] = corners(1, 1, 2, 2);
  it.each([
    [{ terrain: [{ kind: 'ROUGH', outline: [a, c, b, d] }] }, 'table.terrain.0.outline: crosses'],
    [{ terrain: [{ kind: 'ROUGH', outline: [a, b, a] }] }, 'table.terrain.0.outline: has 2'],
    [{ terrain: [{ kind: 'ROUGH', outline: [a, b, { x: 3, y: 1 }] }] }, 'table.terrain.0.outline: crosses'],
    [{ others: [enemy(80, 1)] }, 'table.others.0.at: '],
    [{ width: 20 }, 'at: '],
  ])('refuses a bad table, naming the piece', (table, words) => {
    expect(refusalOf(moving({ allowance: 6 }, table).option)).toEqual({
      code: 'BAD_USER_INPUT',
      message: expect.stringContaining(`position.table.${words}`),
    });
  });

  it.each([
    [{ kind: 'RUN', points: [] }, 'move.kind'],
    [{ kind: 'MOVE' }, 'move.points'],
    [{ kind: 'MOVE', hexes: [{ column: 1, row: 1 }] }, 'move.hexes'],
  ])('refuses a move that the game does not have', (move, path) => {
    const { position } = moving({ allowance: 6 });
    expect(refusalOf(() => ask('checkMove', { position, move })).message).toMatch(new RegExp(`^${path}: `));
  });
});

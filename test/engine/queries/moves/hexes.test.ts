import fc from 'fast-check';
import { ask, refusalOf } from '../../../support/ask';
import { codes, sandbox } from './sandbox';

jest.mock('../../../../src/games', () => {
  const real = jest.requireActual('../../../../src/games');
  return { ...real, games: jest.requireActual('./sandbox').sandboxGames(real.games[0]) };
});

const hex = (column, row, more = {}) => ({ column, row, ...more });
const has = (terrain, wanted) => terrain.some(({ kind }) => kind === wanted);
const walking = ({ terrain, others }) => ({
  cost: has(terrain, 'COVER') ? 2 : 1,
  barred: has(terrain, 'IMPASSABLE') || others.some(({ side }) => side === 'ENEMY'),
  noEnding: others.length > 0,
});

function moving(move, board = {}, at = hex(10, 10)) {
  sandbox.moves = () => ({ MOVE: () => ({ hex: walking, ...move }) });
  const position = { hexes: { at, board: { columns: 21, rows: 21, ...board } } };
  const route = (query) => (hexes) => ask(query, { position, move: { kind: 'MOVE', hexes } });
  return {
    option: () => ask('legalMoves', { position }).options[0],
    check: route('checkMove'),
    find: route('findRoute'),
  };
}

describe('moves on hexes', () => {
  it.each([9, 10])('reaches rings of 6, 12 and 18 from row %d', (row) => {
    const { hexes } = moving({ allowance: 3 }, {}, hex(10, row)).option();
    expect([1, 2, 3].map((ring) => hexes.filter(({ cost }) => cost === ring).length)).toEqual([6, 12, 18]);
  });

  it('has odd rows half a hex to the east', () => {
    expect(moving({ allowance: 1 }, {}, hex(10, 9)).check([hex(11, 10)]).legal).toBe(true);
    expect(codes(moving({ allowance: 1 }).check([hex(11, 9)]))).toEqual(['NOT_ADJACENT']);
  });

  it('pays for each hex, passes friends and goes round enemies', () => {
    const others = [
      { side: 'FRIEND', at: hex(9, 10) },
      { side: 'ENEMY', at: hex(11, 10) },
    ];
    const { check, find } = moving({ allowance: 3 }, { others, terrain: [hex(10, 9, { kind: 'COVER' })] });
    expect(find([hex(12, 10)]).hexes).toEqual([
      hex(10, 11, { cost: 1 }),
      hex(11, 11, { cost: 2 }),
      hex(12, 10, { cost: 3 }),
    ]);
    expect(check([hex(10, 9), hex(11, 9), hex(12, 10)]).objections).toMatchObject([{ code: 'TOO_FAR', actual: 4 }]);
    expect([check([hex(9, 10), hex(8, 10)]).legal, codes(check([hex(9, 10)]))]).toEqual([true, ['BLOCKED_BY_BASE']]);
    expect([codes(find([hex(13, 10)])), codes(find([hex(14, 10)])), codes(find([hex(21, 10)]))[0]]).toEqual([
      ['NO_ROUTE'],
      ['TOO_FAR'],
      'OFF_TABLE',
    ]);
  });

  it('sets a unit down whatever lies between', () => {
    const { option, check } = moving(
      { allowance: 2, placed: true },
      { terrain: [hex(11, 10, { kind: 'IMPASSABLE' })] },
    );
    expect(option().hexes).toHaveLength(1 + 6 + 12 - 1);
    expect([check([hex(12, 10)]).legal, check([hex(11, 10)]).legal, check([hex(13, 10)]).legal]).toEqual([
      true,
      false,
      false,
    ]);
  });

  it('searches the whole of a board of 200 by 200', () => {
    expect(moving({ allowance: Infinity }, { columns: 200, rows: 200 }).find([hex(199, 10)]).cost).toBe(189);
  });

  it('refuses terrain that is off the board', () => {
    expect(refusalOf(moving({ allowance: 1 }, { terrain: [hex(21, 0, { kind: 'COVER' })] }).option).message).toMatch(
      /^position.hexes.board.terrain.0: /,
    );
  });

  const anywhere = fc.record({ column: fc.nat(5), row: fc.nat(6) });
  const grounds = fc
    .array(fc.tuple(anywhere, fc.constantFrom('COVER', 'IMPASSABLE', 'BUILDING')), { maxLength: 20, size: 'max' })
    .map((listed) => ({ columns: 6, rows: 7, terrain: listed.map(([at, kind]) => ({ ...at, kind })) }));

  it('offers a hex exactly when a route to it passes the check, at the same cost', () => {
    fc.assert(
      fc.property(grounds, anywhere, anywhere, (board, at, end) => {
        fc.pre(at.column !== end.column || at.row !== end.row);
        const { option, find, check } = moving({ allowance: 4 }, board, at);
        const offered = option().hexes.find(({ column, row }) => column === end.column && row === end.row);
        const found = find([end]);
        expect(found.cost).toBe(offered?.cost ?? null);
        if (offered)
          expect(check(found.hexes.map(({ column, row }) => hex(column, row)))).toMatchObject({
            legal: true,
            cost: offered.cost,
          });
      }),
    );
  });

  it('mirrors its answer when the board is mirrored', () => {
    const flip = (each) => ({ ...each, row: 6 - each.row });
    const listed = (hexes) => hexes.map(({ column, row, cost }) => [column, row, cost].join()).sort();
    fc.assert(
      fc.property(grounds, anywhere, (board, at) => {
        const mirrored = moving({ allowance: 4 }, { ...board, terrain: board.terrain.map(flip) }, flip(at)).option();
        expect(listed(mirrored.hexes.map(flip))).toEqual(listed(moving({ allowance: 4 }, board, at).option().hexes));
      }),
    );
  });

  it('sees the same in both directions', () => {
    fc.assert(
      fc.property(grounds, anywhere, anywhere, (board, from, to) => {
        const look = (from, to) => ask('lineOfSight', { sight: { hexes: { from, to, board } } });
        expect(look(from, to)).toEqual(look(to, from));
      }),
    );
  });

  it('sees along the edge between two hexes unless both block', () => {
    const sees = (...buildings) => {
      const board = { columns: 9, rows: 9, terrain: buildings.map((at) => ({ ...at, kind: 'BUILDING' })) };
      return ask('lineOfSight', { sight: { hexes: { from: hex(4, 2), to: hex(4, 4), board } } }).visible;
    };
    expect([sees(hex(3, 3)), sees(hex(4, 3)), sees(hex(3, 3), hex(4, 3)), sees(hex(4, 2), hex(4, 4))]).toEqual([
      true,
      true,
      false,
      true,
    ]);
  });
});

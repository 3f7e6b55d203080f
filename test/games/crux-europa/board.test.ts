import { ask } from '../../support/ask';
import { choosing, fire, squad, vehicle } from './table';

const at = (column, row = 10) => ({ column, row });
const terrain = (kind, column, more = {}) => ({ ...at(column), kind, ...more });
const position = (unit, board = {}, urban = false) => ({
  cruxEuropa: { unit, at: at(10), urban, board: { columns: 21, rows: 21, ...board } },
});
const moves = (...given) =>
  Object.fromEntries(
    ask('legalMoves', { position: position(...given) }).options.map((option) => [option.kind, option]),
  );
const infantry = (move, more = {}) => squad(3, 1.5, { move, ...more });
const indoors = { terrain: [terrain('BUILDING', 10)] };

describe('movement', () => {
  it.each([
    ['in the open', [infantry(3)], [3, 6]],
    ['out of a building', [infantry(3), indoors, true], [2, 5]],
    ['out of a building outside Urban Combat', [infantry(3), indoors], [3, 6]],
    ['out of rubble', [infantry(3), { terrain: [terrain('RUBBLE', 10)] }, true], [3, 6]],
    ['with Flank!', [infantry(3, { effects: ['Flank!'] })], [4, 7]],
    ['with Flank! unused', [infantry(3, { rules: ['Flank!'] })], [3, 6]],
    ['for a vehicle with Flank!', [vehicle(3, { move: 3, effects: ['Flank!'] })], [3, 6]],
    ['for Sturmgrenadiers', [infantry(2, { rules: ['Sturmgrenadier Run'] })], [2, 5]],
    ['for Prone ones', [infantry(2, { rules: ['Sturmgrenadier Run'], effects: ['Prone'] })], [2, 4]],
  ])('%s', (_, given, allowances) => {
    const { MOVE, RUN } = moves(...given);
    expect([MOVE.allowance, RUN.allowance]).toEqual(allowances);
    expect(RUN.hexes).toHaveLength(3 * allowances[1] * (allowances[1] + 1));
  });

  it('keeps vehicles out of intact buildings, under Urban Combat alone', () => {
    const reach = (kind, urban) =>
      moves(vehicle(3, { move: 1 }), { terrain: [terrain(kind, 11)] }, urban).MOVE.hexes.length;
    expect([reach('BUILDING', true), reach('BUILDING', false), reach('RUBBLE', true)]).toEqual([5, 6, 6]);
  });

  it.each([
    ['FRIEND', [], [false, true]],
    ['ENEMY', [], [false, false]],
    ['FRIEND', [terrain('BUILDING', 11)], [true, true]],
    ['ENEMY', [terrain('BUILDING', 11)], [true, false]],
  ])('may end on, and pass, a %s in %j: %j', (side, ground, allowed) => {
    const given = [infantry(2), { terrain: ground, others: [{ side, at: at(11) }] }];
    const legal = (hexes) => ask('checkMove', { position: position(...given), move: { kind: 'MOVE', hexes } }).legal;
    const offered = (column) => moves(...given).MOVE.hexes.some((hex) => hex.column === column && hex.row === 10);
    expect([legal([at(11)]), legal([at(11), at(12)])]).toEqual(allowed);
    expect([offered(11), offered(12)]).toEqual(allowed);
  });

  it('can charge 2 for cover', () => {
    const request = {
      position: position(infantry(3), { terrain: [terrain('COVER', 11)] }),
      move: { kind: 'MOVE', hexes: [at(11)] },
    };
    expect(
      [{}, choosing({ 'hex-cost': 'cover-costs-two' })].map((more) => ask('checkMove', { ...request, ...more }).cost),
    ).toEqual([1, 2]);
  });

  it('holds a gun that is set up', () => {
    expect(moves(infantry(2, { effects: ['Set Up'] })).MOVE.objections).toMatchObject([
      { code: 'CANNOT_MOVE', rule: { name: 'Set Up / Break Down' } },
    ]);
  });

  it('brings a vanished unit back within 4 hexes', () => {
    const { MOVE, VANISH } = moves(squad(1, 1.5, { effects: ['Vanish!'] }));
    expect([MOVE.legal, VANISH.hexes.length]).toEqual([false, 1 + 3 * 4 * 5]);
  });
});

describe('sight', () => {
  const look = (ground, more = {}) =>
    ask('lineOfSight', {
      sight: {
        cruxEuropa: {
          attacker: squad(1, 1),
          target: squad(1, 1),
          from: at(10),
          to: at(14),
          urban: true,
          board: { columns: 21, rows: 21, terrain: ground },
        },
      },
      ...more,
    });

  it('is blocked by a building between, or as the convention says', () => {
    const [house, wood] = [[terrain('BUILDING', 12)], [terrain('COVER', 12)]];
    expect([look(house).visible, look(house, choosing({ sight: 'nothing' })).visible]).toEqual([false, true]);
    expect([look(wood).visible, look(wood, choosing({ sight: 'buildings-and-cover' })).visible]).toEqual([true, false]);
  });

  it('gives what the attack needs', () => {
    const ground = [
      terrain('BUILDING', 10, { storeys: 2 }),
      terrain('SMOKE', 12),
      terrain('FORTIFICATION', 14, { facings: ['WEST', 'NORTH_WEST'] }),
    ];
    const settled = look(ground).attack.cruxEuropa;
    expect(settled).toMatchObject({ distance: 4, direction: 'WEST' });
    expect(fire(settled).step('to-hit').needs).toBe(6 + 1 - 2 - 2);
    expect(look([terrain('FORTIFICATION', 14, { facings: ['EAST', 'NORTH_EAST'] })]).attack.cruxEuropa.cover).toBe(
      'NONE',
    );
  });
});

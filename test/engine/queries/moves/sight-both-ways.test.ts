import fc from 'fast-check';
import { crossesItself } from '../../../../src/engine/board/plane';
import { games } from '../../../../src/games';
import { HEX_TERRAIN_KINDS } from '../../../../src/engine/movement/hex-board';
import { TERRAIN_KINDS } from '../../../../src/engine/movement/table';
import { outlines, spots } from '../../board/boards';
import { ask } from '../../../support/ask';

const numRuns = Number(process.env.BOARDS ?? 60);

const side = fc.constantFrom('FRIEND', 'ENEMY');
const some = (items, maxLength) => fc.array(items, { maxLength, size: 'max' });

const bases = fc
  .tuple(spots, fc.constantFrom(0, 0.5, 1), fc.nat(23))
  .map(([at, radius, turn]) => ({ ...at, radius, heading: 15 * turn }));
const piece = fc.record({
  kind: fc.constantFrom(...Object.keys(TERRAIN_KINDS), 'BUILDING', 'BUILDING'),
  outline: outlines.filter((outline) => !crossesItself(outline)),
  height: fc.constantFrom(0, 1, 3),
  blocksSight: fc.constantFrom(null, null, true, false),
});
const tables = fc.record({
  from: bases,
  to: bases,
  table: fc.record({
    width: fc.constant(24),
    height: fc.constant(20),
    terrain: some(piece, 10),
    others: some(fc.record({ side, at: bases, type: fc.constantFrom('INFANTRY', 'VEHICLE') }), 5),
  }),
});

const hex = { column: fc.nat(6), row: fc.nat(6) };
const hexBoards = fc.record({
  from: fc.record(hex),
  to: fc.record(hex),
  urban: fc.boolean(),
  board: fc.record({
    columns: fc.constant(7),
    rows: fc.constant(7),
    terrain: some(fc.record({ ...hex, kind: fc.constantFrom(...Object.keys(HEX_TERRAIN_KINDS)) }), 30),
  }),
});

const members = [{ health: 2 }];

/** Each game's boards, units that no rule helps to see or to hide, and the attack's fields that have no direction. */
const GAMES = {
  konflikt47: [tables, [{ models: 5 }, { type: 'TRACKED', models: 1, damageValue: 9 }], ['distance', 'throughSmoke']],
  coldWar: [tables, ['TANK', 'INFANTRY', 'AIRCRAFT'].map((type) => ({ type, teams: 1 })), ['distance', 'throughSmoke']],
  cruxEuropa: [
    hexBoards,
    ['INFANTRY', 'INFANTRY', 'ARMOR', 'AIRCRAFT'].map((type) => ({ type, members })),
    ['distance', 'throughSmoke', 'outOfSight', 'sameBuilding'],
  ],
  synaptikTactics: [
    tables,
    [[], ['Flying'], ['Titan']].map((rules) => ({ models: 1, rules })),
    ['distance', 'outOfSight'],
  ],
  ww2Optional: [tables, ['INFANTRY', 'CAVALRY', 'VEHICLE'].map((type) => ({ type, models: 1 })), ['distance']],
};

/** What the attacker finds, and what the target finds when it looks back. */
function bothWays(field, { from, to, ...rest }, attacker, target, options = {}) {
  return [
    { from, to, attacker, target },
    { from: to, to: from, attacker: target, target: attacker },
  ].map((ends) => ask('lineOfSight', { sight: { [field]: { ...rest, ...ends } }, options }));
}

describe.each(games)('sight in $field', ({ field, rulebook }) => {
  it('is the same in both directions, under any conventions', () => {
    const [boards, units, undirected] = GAMES[field];
    const unit = fc.constantFrom(...units);
    const conventions = fc.tuple(
      ...rulebook.conventions.all.map(({ key, choices }) =>
        fc.record({ key: fc.constant(key), choice: fc.constantFrom(...Object.keys(choices)) }),
      ),
    );
    const met = new Set();
    fc.assert(
      fc.property(boards, unit, unit, conventions, (board, one, other, chosen) => {
        const [there, back] = bothWays(field, board, one, other, { conventions: chosen }).map(
          ({ visible, distance, attack }) => [visible, distance, ...undirected.map((name) => attack[field][name])],
        );
        expect(there).not.toContain(undefined);
        expect(back).toEqual(there);
        met.add(there[0]);
      }),
      { numRuns },
    );
    expect(met).toEqual(new Set([true, false]));
  });
});

it('works one way only where a rule says so', () => {
  const open = { from: { x: 10, y: 10 }, to: { x: 20, y: 10 } };
  const found = bothWays('ww2Optional', open, { models: 5 }, { models: 5, rules: ['Hidden Units'] });
  expect(found.map(({ visible }) => visible)).toEqual([false, true]);
});

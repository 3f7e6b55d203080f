import fc from 'fast-check';
import { outlines, spots } from '../../board/boards';
import { crossesItself } from '../../../../src/engine/board/plane';
import { ask } from '../../../support/ask';
import { friend, piece } from './sandbox';

jest.mock('../../../../src/games', () => {
  const real = jest.requireActual('../../../../src/games');
  return { ...real, games: jest.requireActual('./sandbox').sandboxGames(real.games[0]) };
});

const look = (from, to, table, options) => ask('lineOfSight', { sight: { table: { from, to, table } }, options });
const [west, east] = [
  { x: 10, y: 10 },
  { x: 20, y: 10 },
];

describe('sight on a table', () => {
  it('measures between the edges of bases, in either unit', () => {
    expect(look({ ...west, radius: 1 }, { ...east, radius: 0.5 })).toMatchObject({ distance: 8.5, visible: true });
    expect(look(west, east, {}, { lengthUnit: 'CM' })).toMatchObject({
      distance: 10,
      attack: { table: { distance: 10 } },
    });
  });

  it('sees past a corner, but not through the seam between two buildings', () => {
    const [north, south] = [piece('BUILDING', 14, 10, 16, 14), piece('BUILDING', 14, 6, 16, 10)];
    expect([[north], [north, south]].map((terrain) => look(west, east, { terrain }).visible)).toEqual([true, false]);
  });

  it('sees from any part of a base to any part of the other', () => {
    const table = { terrain: [piece('BUILDING', 14, 9.5, 16, 10.5)] };
    expect([0.4, 1].map((radius) => look({ ...west, radius }, { ...east, radius }, table).visible)).toEqual([
      false,
      true,
    ]);
  });

  it('sees out of the building that it stands in, and lists what lies between', () => {
    const terrain = [piece('BUILDING', 8, 8, 12, 12), piece('ROUGH', 14, 8, 16, 12, { id: 'wood' })];
    expect(look(west, east, { terrain, others: [friend(18, 10, 0.5), friend(18, 12, 0.5)] })).toMatchObject({
      visible: true,
      between: [{ id: 'wood' }, { path: 'table.others.0' }],
    });
    expect(look(west, east, { terrain: [{ ...terrain[1], blocksSight: true }] }).visible).toBe(false);
  });

  it.each([
    [180, 'FRONT'],
    [135, 'FRONT'],
    [134, 'SIDE'],
    [45, 'SIDE'],
    [44, 'REAR'],
    [0, 'REAR'],
  ])('strikes a target heading %d in the %s', (heading, facing) => {
    expect(look(west, { ...east, heading }).attack.table.facing).toBe(facing);
  });

  it('has an arc only with a heading', () => {
    expect([0, 90, undefined].map((heading) => look({ ...west, heading }, east).inArc)).toEqual([true, false, null]);
  });

  it('is the same in both directions', () => {
    const bases = fc.tuple(spots, fc.constantFrom(0, 0.5, 1)).map(([at, radius]) => ({ ...at, radius }));
    const terrain = fc.array(
      outlines.filter((outline) => !crossesItself(outline)).map((outline) => ({ kind: 'BUILDING', outline })),
      { maxLength: 8 },
    );
    fc.assert(
      fc.property(bases, bases, terrain, (one, other, terrain) => {
        expect(look(one, other, { terrain })).toEqual(look(other, one, { terrain }));
      }),
    );
  });
});

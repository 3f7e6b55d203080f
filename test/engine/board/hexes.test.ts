import fc from 'fast-check';
import { HEX_SIDES, hexBeside, hexDistance, linesBetween, sidesFacing } from '../../../src/engine/board/hexes';

const hexes = fc.record({ column: fc.nat(199), row: fc.nat(199) });

describe('hexes', () => {
  it('faces a neighbour with the side that they share', () => {
    fc.assert(
      fc.property(hexes, fc.constantFrom(...HEX_SIDES), (hex, side) => {
        expect([hexDistance(hex, hexBeside(hex, side)), sidesFacing(hex, hexBeside(hex, side))]).toEqual([1, [side]]);
      }),
    );
  });

  it('faces due north with two sides', () => {
    expect(sidesFacing({ column: 3, row: 4 }, { column: 3, row: 0 })).toEqual(['NORTH_WEST', 'NORTH_EAST']);
  });

  it('draws unbroken lines, the same from either end', () => {
    fc.assert(
      fc.property(hexes, hexes, (from, to) => {
        fc.pre(hexDistance(from, to) > 0);
        const [left, right] = linesBetween(from, to);
        expect(linesBetween(to, from)).toEqual([right.toReversed(), left.toReversed()]);
        expect([...left, to].every((hex, index) => hexDistance(left[index - 1] ?? from, hex) === 1)).toBe(true);
      }),
    );
  });
});

import fc from 'fast-check';
import { highestOf, readNotation, writeNotation } from '../../../src/engine/dice/notation';

describe('dice notation', () => {
  it('reads back whatever it writes, in any case and spacing', () => {
    const notation = fc.record({
      dice: fc.integer({ min: 1, max: 6 }),
      sides: fc.integer({ min: 2, max: 20 }),
      plus: fc.integer({ min: -99, max: 99 }),
    });
    fc.assert(
      fc.property(notation, (dice) => {
        expect(readNotation(writeNotation(dice).toLowerCase().replace(/[+-]/, ' $& '))).toEqual({ ...dice });
      }),
    );
  });

  it('reads any text as nothing, or as a bounded whole amount', () => {
    const scrap = fc.oneof(
      fc.constantFrom(...'dD+-−. 012369', '1e9', 'NaN', 'Infinity'),
      fc.string({ unit: 'binary', maxLength: 1 }),
    );
    fc.assert(
      fc.property(fc.array(scrap, { maxLength: 6 }), (scraps) => {
        const notation = readNotation(scraps.join('')) ?? { dice: 0, sides: 0, plus: 0 };
        expect(Object.values(notation).every(Number.isInteger)).toBe(true);
        expect(highestOf(notation)).toBeLessThanOrEqual(600);
      }),
      { numRuns: 3000 },
    );
  });
});

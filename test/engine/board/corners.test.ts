import { outsideBy } from '../../../src/engine/board/regions';
import { call } from '../../support/generated';

test("a walker that stands on a building's corner may set off along either side of it", () => {
  const outline = [
    { x: 3, y: 24 },
    { x: 5, y: 25 },
    { x: 2, y: 34 },
  ];
  const position = {
    konflikt47: {
      unit: { models: 1, type: 'WALKER' },
      at: { x: 3, y: 24, heading: 37 },
      table: { terrain: [{ kind: 'BUILDING', outline }] },
    },
  };
  const [{ region }] = call('legalMoves', { position, kinds: ['RUN'] }).inches.options;
  for (const end of [
    { x: 9.7, y: 24.96 },
    { x: 0.5, y: 30 },
  ]) {
    expect(call('checkMove', { position, move: { kind: 'RUN', points: [end] } }).legal).toBe(true);
    expect(outsideBy(region, end)).toBeLessThanOrEqual(0);
  }
});

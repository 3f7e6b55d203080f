import { ask } from '../../../support/ask';
import { act, near, squad, tank } from '../units';

const cross = (unit, order, mines) => act({ crossMinefield: { unit: { ...unit, order }, mines } });

describe('a minefield', () => {
  it('rolls one die against an Advance and three against a Run, hitting by quality', () => {
    const hits = (quality, order) => cross({ models: 10, quality }, order).mean('HITS');
    expect([hits('INEXPERIENCED', 'ADVANCE'), hits('REGULAR', 'ADVANCE'), hits('VETERAN', 'RUN')]).toEqual(
      [2 / 3, 1 / 2, 1].map(near),
    );
  });

  it('kills a Regular on 2+ at Pen +2, and gives D3 pins however many hit', () => {
    expect(cross(squad(10), 'ADVANCE').mean('CASUALTIES')).toEqual(near((1 / 2) * (5 / 6)));
    expect(cross(squad(10), 'RUN').mean('PINS')).toEqual(near((7 / 8) * 2));
  });

  it('ignores troops if it is anti-tank, and has Pen +5 or +3 against a vehicle', () => {
    expect(cross(squad(10), 'RUN', 'ANTI_TANK').mean('HITS')).toBe(0);
    const needs = (mines) => cross(tank(9), 'ADVANCE', mines).steps[1].needs;
    expect(['ANTI_TANK', 'MIXED', 'ANTI_PERSONNEL'].map(needs)).toEqual([4, 4, 6]);
  });

  it('must hit Engineers twice, unless they run', () => {
    const hits = (order) => cross(squad(10, 'Engineers'), order).mean('HITS');
    expect([hits('ADVANCE'), hits('RUN')]).toEqual([near(1 / 4), near(3 / 2)]);
  });

  it('is among the tests of a move that enters it', () => {
    const outline = [
      [10, 10],
      [16, 10],
      [16, 16],
      [10, 16],
    ].map(([x, y]) => ({ x, y }));
    const position = {
      konflikt47: { unit: squad(1), at: { x: 13, y: 8 }, table: { terrain: [{ kind: 'MINEFIELD', outline }] } },
    };
    const { tests } = ask('checkMove', { position, move: { kind: 'RUN', points: [{ x: 13, y: 18 }] } });
    expect(tests).toMatchObject([{ action: 'crossMinefield', count: 3, needs: 4 }]);
  });
});

import { freshSeed, seededDice } from '../../../src/engine/dice/rolled/seed';

describe('seeds', () => {
  // Worked from the algorithm as docs/compatibility.md states it, with an independent implementation.
  // Users have stored seeds: if this fails, the generator is wrong, not the test.
  it.each([
    ['turn-1', 6, [5, 3, 3, 5, 5, 4, 6, 5, 2, 6, 5, 2]],
    ['turn-2', 6, [1, 5, 6, 5, 2, 3, 5, 4, 1, 4, 3, 1]],
    ['', 10, [5, 7, 5, 10, 5, 1, 5, 1, 10, 7, 8, 5]],
    ['Nachtjäger 🎲', 8, [4, 2, 8, 1, 2, 8, 4, 7, 6, 7, 3, 4]],
    ['turn-1', 3, [2, 3, 3, 2, 2, 1, 3, 2, 2, 3, 2, 2]],
    ['turn-1', 2, [1, 1, 1, 1, 1, 2, 2, 1, 2, 2, 1, 2]],
  ])('gives %j the same D%i for ever', (seed, sides, faces) => {
    const die = seededDice(seed);
    expect(faces.map(() => die(sides))).toEqual(faces);
  });

  it('makes a different seed for every request', () => {
    expect(new Set(Array.from({ length: 100 }, freshSeed)).size).toBe(100);
  });
});

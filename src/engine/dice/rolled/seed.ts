import { hash, randomBytes } from 'node:crypto';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';

/** Users store seeds, so what this generator gives may never change: another would need another name. */
export const GENERATOR = 'sha256-xoroshiro128plus';

/** Throws one die after another. The generator's state is the first 16 bytes of the seed's SHA-256. */
export function seededDice(seed: string): (sides: number) => number {
  const digest = hash('sha256', seed, 'buffer');
  const generator = xoroshiro128plusFromState([0, 4, 8, 12].map((offset) => digest.readInt32BE(offset)));
  return (sides) => uniformInt(generator, 1, sides);
}

export function freshSeed(): string {
  return randomBytes(12).toString('base64url');
}

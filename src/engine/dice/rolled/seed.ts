import { hash, randomBytes } from 'node:crypto';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';

/** Users store seeds, so what this generator gives may never change: another would need another name. */
export const GENERATOR = 'sha256-xoroshiro128plus';

/** Its state is the first 16 bytes of the seed's SHA-256. */
function generatorOf(seed: string): ReturnType<typeof xoroshiro128plusFromState> {
  const digest = hash('sha256', seed, 'buffer');
  return xoroshiro128plusFromState([0, 4, 8, 12].map((offset) => digest.readInt32BE(offset)));
}

/** Throws one die after another. */
export function seededDice(seed: string): (sides: number) => number {
  const generator = generatorOf(seed);
  return (sides) => uniformInt(generator, 1, sides);
}

/** Gives one number after another, from 0 up to 1. */
export function seededChance(seed: string): () => number {
  const generator = generatorOf(seed);
  return () => (generator.next() >>> 0) / 2 ** 32;
}

export function freshSeed(): string {
  return randomBytes(12).toString('base64url');
}

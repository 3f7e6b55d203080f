/** One seed always gives the same dice, so each throw takes a new one. */
export const freshSeed = (): string => crypto.getRandomValues(new Uint32Array(2)).join('-');

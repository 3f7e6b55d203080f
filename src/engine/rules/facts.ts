/** Something about a situation that a condition may test. It reads as undefined where the request does not say. */
export interface Fact<Context> {
  /** What it can be, if it is not a number. */
  readonly values?: readonly string[];
  /** It is a table distance in inches. A house rule tests it in the caller's unit. */
  readonly length?: boolean;
  readonly read: (context: Context) => number | string | undefined;
}

export type Facts<Context> = Readonly<Record<string, Fact<Context>>>;

export const fact = {
  length: <Context>(read: (context: Context) => number | undefined): Fact<Context> => ({ read, length: true }),
  number: <Context>(read: (context: Context) => number | undefined): Fact<Context> => ({ read }),
  oneOf: <Context>(values: readonly string[], read: (context: Context) => string | undefined): Fact<Context> => ({
    values,
    read,
  }),
  flag: <Context>(read: (context: Context) => unknown): Fact<Context> => ({
    values: ['true', 'false'],
    read: (context) => String(Boolean(read(context))),
  }),
};

/** Names what a point's hooks are told, with the facts that conditions may read from it: `told<Shot>({ distance })`. */
export function told<Context>(facts: Facts<Context> = {}): Facts<Context> {
  return facts;
}

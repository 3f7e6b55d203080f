/** Something about a situation that a condition may test. It reads as undefined where the request does not say. */
export interface Fact<Context> {
  /** What it can be, if it is not a number. */
  readonly values?: readonly string[];
  readonly read: (context: Context) => number | string | undefined;
}

export type Facts<Context> = Readonly<Record<string, Fact<Context>>>;

export const fact = {
  /** A length is in inches. */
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

export type RefusalCode =
  | 'BAD_USER_INPUT'
  | 'UNKNOWN_RULE'
  | 'CONVENTION_NEEDED'
  | 'RULES_CHANGED'
  | 'UNREADABLE_FILE'
  | 'LIMIT_EXCEEDED'
  | 'RATE_LIMITED'
  | 'UNAUTHENTICATED';

export interface RefusalDetails {
  /** Where in the request the fault lies: `attack.konflikt47.target.rules.0`. */
  readonly path?: string;
  /** Near misses, for a name that was not recognised. */
  readonly suggestions?: readonly string[];
  /** The name of the limit that was passed. */
  readonly limit?: string;
  /** Where a unit cannot use all its weapons at once: the names that `using` must choose from. */
  readonly choices?: readonly string[];
}

/** A request that cannot be judged. An attack, move or army that the rules forbid is an answer, never one of these. */
export class Refusal extends Error {
  constructor(
    readonly code: RefusalCode,
    /** What is wrong and what would be accepted, without the path. */
    readonly reason: string,
    readonly details: RefusalDetails = {},
  ) {
    super(details.path ? `${details.path}: ${reason}` : reason);
  }

  /** The same refusal, seen from further out in the request. */
  under(prefix: string): Refusal {
    const { path } = this.details;
    return path === undefined
      ? this
      : new Refusal(this.code, this.reason, { ...this.details, path: `${prefix}.${path}` });
  }
}

export function badInput(path: string, reason: string): Refusal {
  return new Refusal('BAD_USER_INPUT', reason, { path });
}

/** `names` are all the weapons that could be used, and not only those that rule each other out. */
export function mustChoose(path: string, reason: string, names: readonly string[]): Refusal {
  return new Refusal('BAD_USER_INPUT', reason, { path, choices: [...new Set(names)] });
}

export function overLimit(limit: string, reason: string, path?: string): Refusal {
  return new Refusal('LIMIT_EXCEEDED', reason, { limit, path });
}

/** A field that the schema leaves optional, but that this ruling cannot be given without. */
export function needed<T>(value: T | undefined, path: string, accepted: string): T {
  if (value === undefined) throw badInput(path, `is needed for this ruling: give ${accepted}`);
  return value;
}

/** A figure that a ruling may be unable to do without, as `needed` takes it. */
export type Need = readonly [value: unknown, path: string, accepted: string];

/** Refuses once for every figure that is missing, so that the caller need not find them one request at a time. */
export function allNeeded(needs: readonly (Need | false | undefined)[]): void {
  const missing = new Map(
    needs.flatMap((need) => (need && need[0] === undefined ? [[need[1], need[2]] as const] : [])),
  );
  const [first, ...others] = missing;
  if (!first) return;
  const more = others.map(([path, accepted]) => `. So is ${path}: give ${accepted}`).join('');
  throw badInput(first[0], `is needed for this ruling: give ${first[1]}${more}`);
}

const LONGEST_QUOTE = 60;

/** The caller's own text, cut short enough to be put in a message. */
export function quoted(text: string): string {
  return JSON.stringify(text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text);
}

/** A sentence to follow another, with the space before it; nothing if there is nothing to suggest. */
export function didYouMean(suggestions: readonly string[]): string {
  return suggestions.length > 0 ? ` Did you mean ${suggestions.map(quoted).join(' or ')}?` : '';
}

/** A question that the known rules leave open. Each choice stands for whatever the code needs: a number, a function. */
export interface Convention<T = unknown> {
  readonly key: string;
  readonly question: string;
  /** The first is the default. */
  readonly choices: Readonly<Record<string, T>>;
}

/** A convention and the answer in force, as the API gives it. */
export interface ConventionInForce {
  readonly key: string;
  readonly question: string;
  readonly choice: string;
  readonly choices: readonly string[];
}

/** Name the choices with words in kebab-case, never with bare numbers: JavaScript would move those to the front. */
export function convention<T>(key: string, question: string, choices: Readonly<Record<string, T>>): Convention<T> {
  return { key, question, choices };
}

export function inForce({ key, question, choices }: Convention, chosen?: string): ConventionInForce {
  const names = Object.keys(choices);
  return { key, question, choices: names, choice: chosen ?? names[0] ?? '' };
}

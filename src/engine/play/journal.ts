import { badInput, overLimit, type Refusal } from '../core/refusal';
import { under } from '../inputs/one-of';
import type { Objection } from '../rules/objections';
import type { Answer, Prompt } from './prompt';

/** What was asked, by its key, and how it was settled. */
export type Entry = readonly [key: string, settled: unknown];

/** Entries in one step, amendments included. No activation in any game comes near it. */
export const MOST_ENTRIES = 1000;

const AMEND = 'amend';

/** Thrown to stop the game at a prompt. `objections` say why the answer that was given to it does not stand. */
export class Waiting extends Error {
  constructor(
    readonly prompt: Prompt,
    readonly objections: readonly Objection[] = [],
  ) {
    super(prompt.text);
  }
}

/** Thrown where the stored answers do not fit the questions that the rules now ask. */
export class Misfit extends Error {}

/** An answer that the rules forbid. */
export class Forbidden {
  constructor(readonly objections: readonly Objection[]) {}
}

/** One question, as things stand. `Settled` is the plain data that the state keeps of its answer. */
export interface Asking<Settled> {
  /** The answer, where only one is possible. */
  readonly unasked?: () => Settled | undefined;
  readonly prompt: () => Prompt;
  /** The paths of its refusals start inside the answer. */
  readonly accept: (answer: Answer) => Settled | Forbidden;
}

export function wrongAnswer(answer: Answer, accepted: string): Refusal {
  const [given = ''] = Object.entries(answer).flatMap(([field, value]) => (value === undefined ? [] : [field]));
  return badInput(given, `does not answer this prompt: give ${accepted}, or \`amend\``);
}

/**
 * The answers of the step that is under way. A request replays the stored ones, goes on with its own, and stops at the
 * first question that has none. So a game's turn is written as plain code that calls for answers as it needs them.
 */
export class Journal {
  /** Applies an amendment, whether new or stored. */
  amend: (amendment: unknown) => void = () => undefined;
  private entries: Entry[];
  private replayed = 0;
  private taken = 0;

  /** `resumed` is false where nothing of this step has been shown to the players. */
  constructor(
    stored: readonly Entry[],
    private readonly answers: readonly Answer[],
    private readonly resumed: boolean,
  ) {
    this.entries = [...stored];
  }

  get stored(): readonly Entry[] {
    return this.entries;
  }

  /** Whether what happens now is news, and not a replay of what an earlier request reported. */
  get live(): boolean {
    return !this.resumed || this.taken > 0;
  }

  get unused(): number {
    return this.answers.length - this.taken;
  }

  endStep(): void {
    if (!this.live) throw new Misfit();
    this.entries = [];
    this.replayed = 0;
  }

  /** The stored answer to the next question, if there is one. */
  recall<Settled>(key: string, fits: (stored: unknown) => stored is Settled): Settled | undefined {
    while (this.replayed < this.entries.length) {
      const [storedKey, stored] = this.entries[this.replayed++] ?? [];
      if (storedKey === key && fits(stored)) return stored;
      if (storedKey !== AMEND) throw new Misfit();
      this.amend(stored);
    }
    return undefined;
  }

  record<Settled>(key: string, settled: Settled): Settled {
    if (this.entries.length >= MOST_ENTRIES) {
      throw overLimit(
        'answers',
        `one activation may take ${MOST_ENTRIES} answers: go back to an earlier state`,
        'state',
      );
    }
    this.replayed = this.entries.push([key, settled]);
    return settled;
  }

  /** Takes back the last entry, which a ruling that is under way replaces as its dice come in. */
  retract(): void {
    if (this.replayed < this.entries.length) throw new Misfit();
    this.entries.pop();
    this.replayed--;
  }

  /** `asking` is called afresh after each amendment, which may have changed the question. */
  ask<Settled>(key: string, fits: (stored: unknown) => stored is Settled, asking: () => Asking<Settled>): Settled {
    let settled = this.recall(key, fits);
    if (settled !== undefined) return settled;
    while (settled === undefined) {
      const question = asking();
      // The question that the state stopped at is known to need asking, which spares working out all that it offers.
      if (this.live || this.unused === 0) settled = question.unasked?.();
      if (settled === undefined) settled = this.hear(question);
      else if (!this.live) throw new Misfit();
    }
    return this.record(key, settled);
  }

  /** Takes the request's next answer, and gives undefined if that was an amendment. */
  hear<Settled>({ prompt, accept }: Asking<Settled>, beforeStopping?: () => void): Settled | undefined {
    const stop = (objections?: readonly Objection[]): Waiting => {
      beforeStopping?.();
      return new Waiting(prompt(), objections);
    };
    const answer = this.answers[this.taken];
    if (!answer) throw stop();
    const path = `answers.${this.taken}`;
    const { amend } = answer;
    if (amend) {
      this.taken++;
      under(`${path}.amend`, () => this.amend(amend));
      this.record(AMEND, amend);
      return undefined;
    }
    const settled = under(path, () => accept(answer));
    if (settled instanceof Forbidden) throw stop(settled.objections);
    this.taken++;
    return settled;
  }
}

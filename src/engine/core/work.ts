import { overLimit } from './refusal';

/** What one request may spend, unless the server is set otherwise. A unit is one pass of a tight numeric loop. */
export const WORK_BUDGET = 20_000_000;

/** Counts a request's work, never its time, so that every replica accepts and refuses the same requests. */
export class Work {
  spent = 0;

  constructor(readonly budget: number = WORK_BUDGET) {}

  /** `doing` finishes the sentence "…while": `working out the odds`. */
  spend(units: number, doing: string): void {
    this.spent += units;
    if (this.spent > this.budget) {
      throw overLimit(
        'work',
        `the request passed the work limit of ${this.budget} units while ${doing}; ask for less at once`,
      );
    }
  }
}

import { overLimit, type Refusal } from './refusal';

/** What one request may spend, unless the server is set otherwise. A unit is one pass of a tight numeric loop. */
export const WORK_BUDGET = 20_000_000;

/** A request within this takes a few milliseconds, so it delays nobody. */
export const LIGHT_WORK = 500_000;
const LIGHT_EXTRA = 1_500_000;

export const BUDGETS_APART = 5;
const WATCHED_EVERY = 100_000;

/** Counts a request's work, never its time, so that every replica accepts and refuses the same requests. */
export class Work {
  spent = 0;
  /** Work that the caller pays for, but that is not taken from the budget. */
  extra = 0;
  /** The part of that which was done `apart`. */
  spentApart = 0;
  private light = LIGHT_WORK;
  private times = 1;
  private nextCheck: number;

  /** `watch` is called now and then, and may stop the request by throwing. */
  constructor(
    readonly usual: number = WORK_BUDGET,
    private readonly watch?: (work: Work) => void,
  ) {
    this.nextCheck = Math.min(usual, WATCHED_EVERY);
  }

  get budget(): number {
    return this.usual * this.times;
  }

  /** For work that a caller cannot ask for less of. Asking again does not widen it further. */
  widenTo(times: number): void {
    this.times = Math.max(this.times, times);
  }

  /** All that the request is charged for. */
  get total(): number {
    return Math.min(this.spent, this.budget) + this.extra;
  }

  get isHeavy(): boolean {
    return this.spent >= this.light || this.extra > LIGHT_EXTRA;
  }

  /** A server starts a heavy request again on another thread. A query that knows it is heavy gives 0, and wastes nothing. */
  countAsLightUpTo(units: number): void {
    this.light = units;
    this.watch?.(this);
  }

  /** `doing` finishes the sentence "…while": `working out the odds`. */
  spend(units: number, doing: string): void {
    this.spent += units;
    if (this.spent > this.nextCheck) this.check(doing);
  }

  /** For work that has a limit of its own, or that depends on what a process has cached. */
  charge(units: number): void {
    this.extra += units;
    this.watch?.(this);
  }

  /**
   * A budget for work that may fail without ending the request. The request is charged for it, and may have a few times
   * its own budget in this way. Call `settle` on it when the work stops.
   */
  apart(budget: number, doing: string): Work {
    let paid = 0;
    return new Work(budget, ({ total }) => {
      const owed = total - paid;
      paid = total;
      this.spentApart += owed;
      this.charge(owed);
      if (this.spentApart > BUDGETS_APART * this.usual) throw this.refusal(doing);
    });
  }

  /** Tells the watch what has been spent since it was last called. */
  settle(): void {
    this.watch?.(this);
  }

  private refusal(doing: string): Refusal {
    return overLimit(
      'work',
      `the request passed the work limit of ${this.budget} units while ${doing}; ask for less at once`,
    );
  }

  private check(doing: string): void {
    if (this.spent > this.budget) throw this.refusal(doing);
    this.watch?.(this);
    this.nextCheck = Math.min(this.budget, this.spent + WATCHED_EVERY);
  }
}

import type { Problem } from './generated/types';

/** A request that Umpire could not judge. What the rules forbid is an answer with `legal: false`, never one of these. */
export class UmpireError extends Error {
  override readonly name = 'UmpireError';
  /** Left out where something between the app and Umpire answered instead. */
  readonly code: Problem['code'] | undefined;

  constructor(
    readonly status: number,
    readonly problem: Problem | undefined,
    /** Seconds to wait before trying again, where the service says. */
    readonly retryAfter: number | undefined,
  ) {
    super(problem?.detail ?? `HTTP ${status} did not come with an answer from Umpire`);
    this.code = problem?.code;
  }
}

import { Problem } from '../../api/rest/problems';
import { sum } from '../../engine/core/lists';
import { overloaded } from '../lag';
import type { Allowance } from '../rate-limit';

const MOST_WAITING = 100;

export interface Ticket {
  readonly caller: string;
  readonly allowance: Allowance | undefined;
  /** The most points that the job can cost. */
  readonly points: number;
  /** Runs the job, and settles once its cost has been charged. */
  readonly start: () => Promise<void>;
  readonly refuse: (problem: Problem) => void;
}

interface Queued extends Ticket {
  readonly round: number;
}

/** Heavy jobs waiting their turn. Callers take turns, so one with many jobs delays another by one job at most. */
export class JobQueue {
  /** In the order of their rounds. */
  private waiting: Queued[] = [];
  private readonly running = new Set<Queued>();
  private round = 0;

  constructor(private readonly places: number) {}

  get length(): number {
    return this.waiting.length;
  }

  /** Gives a function that takes the job out again, if it has not started. */
  add(ticket: Ticket): () => void {
    const last = [...this.running, ...this.waiting].findLast(({ caller }) => caller === ticket.caller);
    const queued = { ...ticket, round: Math.max(this.round, (last?.round ?? -1) + 1) };
    this.waiting.splice(this.waiting.findLastIndex(({ round }) => round <= queued.round) + 1, 0, queued);
    // The last in line belongs to whoever has the most waiting.
    if (this.waiting.length > MOST_WAITING) this.waiting.pop()?.refuse(overloaded());
    this.advance();
    return () => (this.waiting = this.waiting.filter((other) => other !== queued));
  }

  /** A job waits while its caller's running jobs might yet use up the quota, so a quota holds as if they came in turn. */
  private mayStart({ caller, allowance }: Queued): boolean {
    const pledged = sum([...this.running], (other) => (other.caller === caller ? other.points : 0));
    return !allowance || pledged === 0 || pledged < allowance.remaining;
  }

  private advance(): void {
    while (this.running.size < this.places) {
      const next = this.waiting.find((each) => this.mayStart(each));
      if (!next) return;
      this.waiting.splice(this.waiting.indexOf(next), 1);
      if (next.allowance?.isOverdrawn) {
        next.refuse(next.allowance.refusal());
        continue;
      }
      this.round = Math.max(this.round, next.round);
      this.running.add(next);
      void next.start().finally(() => {
        this.running.delete(next);
        this.advance();
      });
    }
  }
}

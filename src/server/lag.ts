import { Problem } from '../api/rest/problems';

const TICK_MS = 10;

export const overloaded = (): Problem =>
  new Problem('OVERLOADED', 'This server has more work than it can do. Try again in a second.');

/**
 * Sheds work while the event loop is behind. Timers run between turns of the loop, so the time since the last tick is
 * how long this turn has kept everyone waiting. Refusing from then on ends the turn, and lets /healthz through.
 */
export class LagGuard {
  private lastTick = performance.now();
  private readonly timer = setInterval(() => (this.lastTick = performance.now()), TICK_MS).unref();

  constructor(private readonly maxLagMs: number | 'off') {}

  refuseIfBehind(): void {
    if (this.maxLagMs !== 'off' && performance.now() - this.lastTick > this.maxLagMs + TICK_MS) {
      throw overloaded();
    }
  }

  stop(): void {
    clearInterval(this.timer);
  }
}

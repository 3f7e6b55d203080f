import path from 'node:path';
import type { Logger } from 'pino';
import { Piscina } from 'piscina';
import { Problem } from '../../api/rest/problems';
import { recordOf } from '../../engine/core/lists';
import { overLimit } from '../../engine/core/refusal';
import type { Settings } from '../settings';
import type { Done } from './job';
import type { Task } from './task';

const IDLE_MS = 10 * 60_000;

const pastDeadline = (seconds: number): Problem =>
  new Problem(
    'OVERLOADED',
    `The request was stopped at its deadline of ${seconds} s. Try again, or ask for less at once`,
  );

/** Worker threads, started when first needed. One that passes its deadline or its memory is ended, and replaced. */
export class Pool {
  private readonly threads: Piscina<Task, Done>;
  /** What stops each job that is under way, the oldest first. */
  private readonly stops = new Set<AbortController>();

  constructor(
    private readonly settings: Settings,
    log: Logger,
  ) {
    this.threads = new Piscina({
      filename: path.join(__dirname, 'worker.js'),
      name: 'run',
      minThreads: 0,
      maxThreads: settings.workers,
      idleTimeout: IDLE_MS,
      resourceLimits: { maxOldGenerationSizeMb: settings.workerMemoryMb, maxYoungGenerationSizeMb: 24 },
      recordTiming: false,
    });
    this.threads.on('error', (error: unknown) => {
      log.error({ err: error }, 'a worker failed');
      // Piscina leaves a job waiting if the worker that was started for it dies while loading.
      if (this.threads.queueSize > 0) [...this.stops].at(-1)?.abort(error);
    });
  }

  get size(): number {
    return this.threads.threads.length;
  }

  async run(task: Task): Promise<Done> {
    const { jobSeconds, workerMemoryMb } = this.settings;
    const stop = new AbortController();
    const timer = setTimeout(() => stop.abort(pastDeadline(jobSeconds)), jobSeconds * 1000);
    this.stops.add(stop);
    try {
      return await this.threads.run(task, { signal: stop.signal });
    } catch (thrown) {
      const error: unknown = stop.signal.reason ?? thrown;
      if (recordOf(error).code !== 'ERR_WORKER_OUT_OF_MEMORY') throw error;
      throw overLimit('memory', `The request passed the memory limit of ${workerMemoryMb} MB; ask for less at once`);
    } finally {
      clearTimeout(timer);
      this.stops.delete(stop);
    }
  }

  close(): Promise<void> {
    return this.threads.destroy();
  }
}

import { Work } from '../../engine/core/work';
import { LONGEST_CACHED } from '../cache';
import { gzipped, isWorthCompressing } from '../compression';
import { overloaded } from '../lag';
import type { Answerer } from './answerer';
import type { Done, Job } from './job';

export interface Task {
  readonly job: Job;
  readonly budget: number;
  /** Shared with the main thread, which sets it to 1 when the caller hangs up. Ending the thread would cost a new one. */
  readonly dropped: Int32Array;
}

/** Answers a heavy job, and leaves the main thread nothing to do but write bytes. */
export async function runTask(answerer: Answerer, { job, budget, dropped }: Task): Promise<Done> {
  const work = new Work(budget, () => {
    if (Atomics.load(dropped, 0) === 1) throw overloaded();
  });
  const faults: unknown[] = [];
  const answer = await answerer({ job, work, faults });
  const { text, isLookup } = answer;
  if (!isWorthCompressing(text.length) || (isLookup && text.length <= LONGEST_CACHED)) {
    return { answer, work: work.total, faults };
  }
  const packed = { bytes: job.takesGzip ? gzipped(text) : Buffer.from(text), textLength: text.length };
  return { answer: { ...answer, text: '', packed, isLookup: false }, work: work.total, faults };
}

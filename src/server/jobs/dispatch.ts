import { setImmediate as nextTurn } from 'node:timers/promises';
import { BUDGETS_APART, LIGHT_WORK, Work } from '../../engine/core/work';
import { type Cached, withEtag } from '../cache';
import { onClose } from '../delivery';
import { type Exchange, logFaults, sendError } from '../exchange';
import { overloaded } from '../lag';
import { pointsFor } from '../rate-limit';
import type { Services } from '../services';
import type { Answerer } from './answerer';
import { bufferOf, type Done, type Job } from './job';
import { runTask } from './task';

/** A longer body is not even parsed on the main thread. */
const LIGHT_BYTES = 64 * 1024;

/** Apollo reads the hash properly. This only has to find it without parsing a large body. */
function hashNamedIn({ url, body }: Job): string | undefined {
  const bytes = bufferOf(body);
  const at = bytes.indexOf('sha256Hash');
  return /sha256Hash.{1,40}?([\da-f]{64})(?![\da-f])/s.exec(at < 0 ? url : bytes.toString('latin1', at, at + 120))?.[1];
}

/**
 * Answers a request from the cache if it can, else on the main thread, and else on a worker. Nothing says which queries
 * are heavy: every request starts here, and starts again on a worker as soon as its work shows it to be.
 */
export function dispatcher(
  services: Services,
  answerer: Answerer,
): (exchange: Exchange, job: Job, key: string | undefined) => void {
  const { settings, lookups, persistedQueries, lag, queue, pool, answers } = services;
  const mostPoints = pointsFor((1 + BUDGETS_APART) * settings.workLimit, 0);

  function deliver(exchange: Exchange, { answer, work, faults }: Done, key: string | undefined): void {
    const { isLookup, cached, text, toPersist } = answer;
    exchange.work = work;
    logFaults(faults, exchange);
    if (toPersist) persistedQueries.set(toPersist.hash, toPersist.query);
    if (!isLookup) exchange.send(answer);
    else exchange.sendLookup(answer.type, cached ?? (key === undefined ? withEtag(text) : lookups.set(key, text)));
  }

  function enqueue(exchange: Exchange, job: Job, key: string | undefined): void {
    const { caller, allowance } = exchange;
    const refuse = (error: unknown): void => sendError(exchange, error);
    const dropped = new Int32Array(new SharedArrayBuffer(4));
    const start = async (): Promise<void> => {
      // There would be no room for its answer, so the work would be wasted.
      if (answers.holdsItsShare(caller)) {
        refuse(overloaded());
        return;
      }
      try {
        const hash = job.query === undefined ? hashNamedIn(job) : undefined;
        const persisted = hash && (await persistedQueries.get(hash))?.text;
        const task = { job: { ...job, persisted }, budget: settings.workLimit, dropped };
        deliver(exchange, await (pool?.run(task) ?? nextTurn().then(() => runTask(answerer, task))), key);
      } catch (error) {
        exchange.work = settings.workLimit;
        refuse(error);
      }
    };
    if (exchange.request.raw.socket.destroyed) return;
    const withdraw = queue.add({ caller, allowance, points: mostPoints, start, refuse });
    onClose(exchange.reply.raw, () => {
      Atomics.store(dropped, 0, 1);
      withdraw();
    });
  }

  async function attempt(exchange: Exchange, job: Job, key: string | undefined): Promise<void> {
    const trial = { isStopped: false };
    const work = new Work(settings.workLimit, () => {
      // Work is paid for as it is done, so that requests which are under way together hear of each other's.
      if (!trial.isStopped) exchange.allowance?.payUpTo(pointsFor(Math.min(work.total, LIGHT_WORK), 0));
      trial.isStopped ||= work.isHeavy || exchange.allowance?.isOverdrawn === true;
      if (trial.isStopped) throw overloaded();
    });
    const faults: unknown[] = [];
    const recall = key === undefined ? undefined : (): Promise<Cached | undefined> => lookups.get(key);
    const answer = await answerer({ job, work, faults, recall });
    if (trial.isStopped) enqueue(exchange, job, key);
    else deliver(exchange, { answer, work: work.total, faults }, key);
  }

  return (exchange, job, key) => {
    // Others of the caller's requests may have spent the quota since this one's headers came.
    if (exchange.allowance?.isOverdrawn) throw exchange.allowance.refusal();
    lag.refuseIfBehind();
    if (job.body.length > LIGHT_BYTES) enqueue(exchange, job, key);
    else attempt(exchange, job, key).catch((error: unknown) => sendError(exchange, error));
  };
}

// What a worker thread runs: one job at a time, from the request's bytes to the answer's.
import { schema } from '../../api/schema';
import { answererOf } from './answerer';
import type { Done } from './job';
import { runTask, type Task } from './task';

let persisted: string | undefined;
const answering = answererOf(schema, () => Promise.resolve(persisted));

export async function run(task: Task): Promise<Done> {
  persisted = task.job.persisted;
  return runTask(await answering, task);
}

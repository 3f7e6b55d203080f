import { JobQueue } from '../../src/server/jobs/queue';
import { RateLimit } from '../../src/server/rate-limit';

/** A queue whose jobs run until `finishOne`, and may each cost 200 points. */
function queueWith(places, rateLimit) {
  const queue = new JobQueue(places);
  const [started, refused, running] = [[], [], []];
  return {
    started,
    refused,
    add(caller) {
      const allowance = rateLimit?.allowanceOf(caller);
      allowance?.admit();
      const start = () =>
        new Promise((resolve) => {
          started.push(caller);
          running.push((points) => resolve(allowance?.payUpTo(points)));
        });
      return queue.add({ caller, allowance, points: 200, start, refuse: ({ code }) => refused.push([caller, code]) });
    },
    async finishOne(points = 0) {
      running.shift()(points);
      await new Promise(setImmediate);
    },
  };
}

it('lets callers take turns, however many jobs one of them has sent', async () => {
  const { add, finishOne, started } = queueWith(1);
  for (const caller of 'aaabbc') add(caller);
  for (let left = 5; left > 0; left--) await finishOne();
  expect(started.join('')).toBe('abcaba');
});

it('makes room for a newcomer at the cost of whoever has filled it', async () => {
  const { add, finishOne, started, refused } = queueWith(1);
  // One runs, and a hundred wait.
  for (const caller of `${'a'.repeat(101)}b`) add(caller);
  expect(refused).toEqual([['a', 'OVERLOADED']]);
  await finishOne();
  expect(started).toEqual(['a', 'b']);
});

it('never starts a job that has been withdrawn', async () => {
  const { add, finishOne, started } = queueWith(1);
  const [, withdraw] = [...'abc'].map(add);
  withdraw();
  await finishOne();
  expect(started).toEqual(['a', 'c']);
});

it("runs no more of a caller's jobs at once than its quota could pay for", async () => {
  const { add, finishOne, started, refused } = queueWith(4, new RateLimit(100, undefined));
  for (const caller of 'aaab') add(caller);
  expect(started).toEqual(['a', 'b']);
  await finishOne(150);
  expect(refused).toEqual(Array(2).fill(['a', 'RATE_LIMITED']));
});

import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { built, scratchFolder } from '../support/build';
import { eventually, howitzers, RIFLES, servedHere } from '../support/http';
import { startUmpire } from '../support/processes';

const SETTINGS = { RATE_LIMIT: 'off', WORKERS: '1', METRICS_PORT: '0' };
const QUERY = 'query ($attack: AttackInput!) { resolveAttack(attack: $attack) { odds { measure mean } } }';

describe('a server with a worker', () => {
  const oneThread = servedHere({ RATE_LIMIT: 'off' });
  let umpire;
  beforeAll(async () => (umpire = await startUmpire(SETTINGS)));

  it('starts it for the first heavy request, and not before', async () => {
    await umpire.post('/v1/resolve-attack', { attack: RIFLES, dice: { seed: 'light' } });
    await umpire.get('/v1/games/konflikt-47/rules');
    expect(await umpire.metric('umpire_workers')).toBe(0);
    await umpire.post('/v1/resolve-attack', { attack: howitzers() });
    expect(await umpire.metric('umpire_workers')).toBe(1);
  });

  it.each([
    ['a ruling', '/v1/resolve-attack', { attack: howitzers(), dice: { seed: 'heavy' } }],
    ['GraphQL', '/graphql', { query: QUERY, variables: { attack: howitzers() } }],
    ['a roster', '/v1/import-roster', '<roster name="Patrol" gameSystemName="Konflikt_47"/>'],
    ['a refusal', '/v1/resolve-attack', { attack: RIFLES, padding: 'x'.repeat(100_000) }],
  ])('answers %s as one thread does', async (_, route, body) => {
    const seenAt = async (server) => {
      const { status, headers, text } = await server.post(route, body);
      return [status, headers['content-type'], text.replace(/"rulesVersion":"[^"]*"/, '')];
    };
    expect(await seenAt(umpire)).toEqual(await seenAt(oneThread));
  });

  it('keeps a persisted query that the worker has validated, and hands it back to the worker', async () => {
    const extensions = { persistedQuery: { version: 1, sha256Hash: createHash('sha256').update(QUERY).digest('hex') } };
    const byHash = { variables: { attack: howitzers() }, extensions };
    const { json } = await umpire.post('/graphql', { ...byHash, query: QUERY });
    expect(json.data.resolveAttack.odds).not.toHaveLength(0);
    expect((await umpire.post('/graphql', byHash)).json).toEqual(json);
  });
});

/** A worker that does what its request's id says. `wait` stands for a long job, which ends when its caller hangs up. */
const UNRULY_WORKER = `exports.run = ({ job: { id }, dropped }) => {
  if (id === 'die') process.exit(1);
  while (id === 'spin' || (id === 'wait' && Atomics.wait(dropped, 0, 0, 10) === 'timed-out'));
  for (const hoard = []; id === 'hoard'; ) hoard.push(Array(1000).fill(0.5));
  return { answer: { status: 200, type: 'text/plain', text: 'done' }, work: 0, faults: [] };
};`;

describe('a worker', () => {
  const build = scratchFolder();
  const worker = path.join(build, 'dist', 'server', 'jobs', 'worker.js');
  const LARGE = ' '.repeat(70_000);
  const ask = (umpire, id) => umpire.post('/v1/resolve-attack', LARGE, { 'x-request-id': id });
  let umpire;
  beforeAll(async () => {
    fs.cpSync(built(), build, { recursive: true });
    fs.writeFileSync(worker, UNRULY_WORKER);
    umpire = await startUmpire({ ...SETTINGS, WORKER_MEMORY_MB: '64', JOB_SECONDS: '600' }, build);
  });
  afterAll(() => fs.rmSync(build, { recursive: true }));

  it('that dies while loading costs one error, and another is tried', async () => {
    fs.writeFileSync(worker, 'throw new Error("Broken")');
    expect((await ask(umpire, 'first')).status).toBe(500);
    fs.writeFileSync(worker, UNRULY_WORKER);
    expect((await ask(umpire, 'next')).text).toBe('done');
  });

  it.each([
    ['die', { status: 500, code: 'INTERNAL_SERVER_ERROR', detail: expect.stringContaining('Its id is die') }],
    ['hoard', { status: 422, limit: 'memory', detail: expect.stringContaining('64 MB') }],
  ])('that is told to %s costs one error, and is replaced', async (id, problem) => {
    expect((await ask(umpire, id)).json).toMatchObject(problem);
    expect((await ask(umpire, 'next')).text).toBe('done');
  });

  it('is ended at its deadline, and replaced', async () => {
    const hasty = await startUmpire({ ...SETTINGS, JOB_SECONDS: '1' }, build);
    expect((await ask(hasty, 'spin')).json).toMatchObject({
      status: 503,
      detail: expect.stringContaining('deadline of 1 s'),
    });
    await eventually(async () => (await ask(hasty, 'next')).text === 'done');
  });

  it('that is busy delays no light request, has a queue with an end, and drops the jobs of those who hang up', async () => {
    const waiting = Array.from({ length: 101 }, () =>
      umpire.open('/v1/resolve-attack', LARGE.length, { 'x-request-id': 'wait' }),
    );
    for (const socket of waiting) socket.write(LARGE);
    await eventually(async () => (await umpire.metric('umpire_jobs_waiting')) === 100);
    expect(await ask(umpire, 'one-more')).toMatchObject({ status: 503, headers: { 'retry-after': '1' } });
    expect((await umpire.post('/v1/resolve-attack', { attack: RIFLES })).json.legal).toBe(true);
    expect((await umpire.get('/v1/games/konflikt-47/rules/tough')).json.name).toBe('Tough');

    for (const socket of waiting) socket.destroy();
    await eventually(async () => (await umpire.metric('umpire_held_bytes')) === 0);
    expect((await ask(umpire, 'next')).text).toBe('done');
  });
});

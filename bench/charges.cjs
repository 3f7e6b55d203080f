const { schema } = require('../dist/api/schema');
const { groupBy } = require('../dist/engine/core/lists');
const { Work } = require('../dist/engine/core/work');
const { PlanCache } = require('../dist/engine/queries/plan-cache');
const { answererOf } = require('../dist/server/jobs/answerer');
const { pointsFor } = require('../dist/server/rate-limit');
const { awkwardRequests } = require('./awkward.cjs');
const { figure, ms, printTable } = require('./measure.cjs');
const sized = require('./sized.cjs');

const REQUESTS = Number(process.env.CHARGES_REQUESTS ?? 2000);

function cpuMs() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** Processor time against the points charged, for each query's worst among many awkward requests. */
async function charges() {
  // A request is timed several times, and must be planned each time.
  const { get } = PlanCache.prototype;
  PlanCache.prototype.get = (_request, _work, plan) => plan();
  const answerer = await answererOf(schema, async () => undefined);
  async function timed([name, query, given]) {
    const body = Buffer.from(JSON.stringify(given));
    const job = { id: name, query, body, isPost: true, url: '/', accept: '', contentType: '' };
    const [work, began] = [new Work(), cpuMs()];
    const { text } = await answerer({ job, work, faults: [] });
    const [took, points] = [cpuMs() - began, 1 + pointsFor(work.total, body.length + text.length)];
    return { request: [name, query, given], took, points, each: took / points, text };
  }
  const slowestFirst = (runs) => runs.toSorted((a, b) => b.each - a.each);
  /** The first runs of anything are slowed by the compiler. */
  async function warm(request) {
    const runs = [];
    for (let spent = 0; runs.length < 4 || (spent < 300 && runs.length < 30); spent += runs.at(-1).took)
      runs.push(await timed(request));
    return slowestFirst(runs).at(-1);
  }

  const next = await awkwardRequests(async (query, given) => JSON.parse((await timed([query, query, given])).text));
  const tried = [];
  while (tried.length < REQUESTS) tried.push({ ...(await timed(next())), text: '' });
  const worst = [await warm(['Heavy howitzers, the yardstick', 'resolveAttack', sized.howitzers(100)[1]])];
  for (const runs of groupBy(tried, ({ request }) => request[0]).values()) {
    const suspects = [];
    // A light request's first run is mostly noise, so those that overran their charge by the most are tried too.
    const overrun = ({ took, points }) => took - points * worst[0].each;
    const byOverrun = runs.toSorted((a, b) => overrun(b) - overrun(a));
    for (const { request } of new Set([...slowestFirst(runs).slice(0, 3), ...byOverrun.slice(0, 3)]))
      suspects.push(await warm(request));
    worst.push(slowestFirst(suspects)[0]);
  }
  PlanCache.prototype.get = get;
  const rows = slowestFirst(worst).map(({ request: [name, query], took, points, each }) => {
    return [name, query ? 'REST' : 'GraphQL', ms(took), `${points}`, ms(each), figure(each / worst[0].each)];
  });
  printTable(['Worst request', 'Over', 'Time', 'Points', 'A point', 'Times the yardstick'], rows);
  return slowestFirst(worst);
}

module.exports = { charges };

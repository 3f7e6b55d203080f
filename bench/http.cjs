const assert = require('node:assert/strict');
const { load, post } = require('./load.cjs');
const { against, figure, median, ms, printTable } = require('./measure.cjs');
const { LOOKUP, TEN_RIFLES, TEN_RIFLES_PATH, TEN_RIFLES_QUERY } = require('./requests.cjs');
const { startBare, startStockApollo, startUmpire } = require('./servers.cjs');

const ROUNDS = 7;
const BARE = 'bare node:http';
const STOCK = 'stock Apollo';

const overGraphql = (variables) => ({ path: '/graphql', body: { ...TEN_RIFLES_QUERY, variables } });
const overRest = (body) => ({ path: TEN_RIFLES_PATH, body });

const { konflikt47 } = TEN_RIFLES.attack;
/** The plan cache serves the first of these, and never the second. */
const NEW_DICE = { ...TEN_RIFLES, dice: { seed: '%N' } };
const ALL_NEW = { ...NEW_DICE, attack: { konflikt47: { ...konflikt47, target: { ...konflikt47.target, id: '%N' } } } };

const CASES = [
  { label: 'Cached look-up, GraphQL', path: '/graphql', body: LOOKUP, targets: { [BARE]: 0.62 } },
  { label: 'Ten rifles, all different, GraphQL', ...overGraphql(ALL_NEW), targets: { [STOCK]: 2.5, [BARE]: 0.1 } },
  { label: 'Ten rifles, all different, REST', ...overRest(ALL_NEW), targets: { [BARE]: 0.1 } },
  { label: 'The same with new dice (plan cache), GraphQL', ...overGraphql(NEW_DICE), targets: { [BARE]: 0.2 } },
  { label: 'The same with new dice (plan cache), REST', ...overRest(NEW_DICE), targets: { [BARE]: 0.2 } },
];

let loads = 0;

async function rowsOf({ label, path, body, targets }, umpire, stock) {
  const answer = await post(umpire.url + path, body);
  const bare = await startBare({ [path]: answer });
  const servers = [umpire, ...Object.keys(targets).map((name) => (name === BARE ? bare : stock))];
  const isNumbered = JSON.stringify(body).includes('%N');
  const loaded = ({ url }, seconds) => load(url + path, body, { seconds, countFrom: isNumbered && ++loads * 1e6 });
  for (const server of servers) {
    await loaded(server, server === bare ? 1 : 10);
    assert.equal((await post(server.url + path, body)).text, answer.text);
  }
  const runs = servers.map(() => []);
  for (let round = 0; round < ROUNDS; round++) {
    for (const [index, server] of servers.entries()) runs[index].push(await loaded(server, 2));
  }
  bare.stop();
  const figures = (own) => [figure(median(own.map(({ rate }) => rate))), ms(median(own.map(({ p99 }) => p99)))];
  const [ours, ...others] = runs;
  return Object.entries(targets).map(([name, target], index) => {
    const ratio = median(ours.map(({ rate }, round) => rate / others[index][round].rate));
    const bytes = figure(Buffer.byteLength(answer.text));
    return [label, bytes, ...figures(ours), name, ...figures(others[index]), figure(ratio), against(ratio, target)];
  });
}

async function http() {
  const [umpire, stock] = await Promise.all([startUmpire(), startStockApollo()]);
  const rows = [];
  for (const each of CASES) rows.push(...(await rowsOf(each, umpire, stock)));
  for (const server of [umpire, stock]) server.stop();
  printTable(['Request', 'Bytes', 'A second', 'p99', 'Against', 'A second', 'p99', 'Ratio', 'Target'], rows);
}

module.exports = { http };

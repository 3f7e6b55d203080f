const assert = require('node:assert/strict');
const { load, post } = require('./load.cjs');
const { against, figure, median, ms, printTable } = require('./measure.cjs');
const { LOOKUP, TEN_RIFLES, TEN_RIFLES_PATH, TEN_RIFLES_QUERY } = require('./requests.cjs');
const { startBare, startStockApollo, startUmpire } = require('./servers.cjs');

const ROUNDS = 7;
const BARE = 'bare node:http';
const STOCK = 'stock Apollo';

const CASES = [
  { label: 'Cached look-up, GraphQL', path: '/graphql', body: LOOKUP, targets: { [BARE]: 0.5 } },
  { label: 'Ten rifles, GraphQL', path: '/graphql', body: TEN_RIFLES_QUERY, targets: { [STOCK]: 1.7, [BARE]: 0.09 } },
  { label: 'Ten rifles, REST', path: TEN_RIFLES_PATH, body: TEN_RIFLES, targets: { [BARE]: 0.15 } },
];

async function rowsOf({ label, path, body, targets }, umpire, stock) {
  const answer = await post(umpire.url + path, body);
  const bare = await startBare({ [path]: answer });
  const servers = [umpire, ...Object.keys(targets).map((name) => (name === BARE ? bare : stock))];
  for (const server of servers) {
    await load(server.url + path, body, { seconds: server === bare ? 1 : 10 });
    assert.equal((await post(server.url + path, body)).text, answer.text);
  }
  const runs = servers.map(() => []);
  for (let round = 0; round < ROUNDS; round++) {
    for (const [index, { url }] of servers.entries()) runs[index].push(await load(url + path, body, { seconds: 2 }));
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

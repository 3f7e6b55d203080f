const { load, post } = require('./load.cjs');
const { figure, printTable } = require('./measure.cjs');
const { RULING, TEN_RIFLES, TEN_RIFLES_QUERY } = require('./requests.cjs');
const { startUmpire } = require('./servers.cjs');
const { howitzers } = require('./sized.cjs');

const FIRST_SECONDS = 3;
const MOST_SECONDS = 45;

const { konflikt47 } = TEN_RIFLES.attack;

/** A ruling and a look-up whose text, seed and keyword are new each time, so that no cache is ever of use. */
const NEVER_THE_SAME = [
  {
    query: `query Ruling%N($attack: AttackInput!) {
      resolveAttack(attack: $attack, dice: { seed: "%N" }, options: { ignoreUnknownRules: true }) { ${RULING} } }`,
    variables: { attack: { konflikt47: { ...konflikt47, target: { models: 10, rules: ['Tough', 'House rule %N'] } } } },
  },
  { query: 'query Lookup%N { readKeywords(game: KONFLIKT_47, text: "Tough, House rule %N") { rule { name text } } }' },
];

/** The most megabytes that the server holds while `loading` goes on, and what that comes to. */
async function watched(server, loading) {
  let peak = 0;
  const watch = setInterval(() => (peak = Math.max(peak, server.residentMb())), 250);
  const requests = await loading().finally(() => clearInterval(watch));
  return [figure(requests), `${figure(peak)} MB`];
}

async function memory() {
  const umpire = await startUmpire();
  const url = `${umpire.url}/graphql`;
  for (const body of NEVER_THE_SAME) await post(url, JSON.parse(JSON.stringify(body).replaceAll('%N', '0')));
  let [sent, spent] = [0, 0];
  async function distinct(seconds) {
    const options = { seconds, connections: 16, countFrom: (spent += seconds) * 1e6 };
    for (const { requests } of await Promise.all(NEVER_THE_SAME.map((body) => load(url, body, options))))
      sent += requests;
    return sent;
  }
  const repeated = await watched(umpire, async () => (await load(url, TEN_RIFLES_QUERY, { seconds: 4 })).requests);
  const first = await watched(umpire, () => distinct(FIRST_SECONDS));
  const goal = 10 * sent;
  const tenTimes = await watched(umpire, async () => {
    while (sent < goal && spent < MOST_SECONDS) await distinct(2);
    return sent;
  });
  const [slug, heavy] = howitzers(200);
  const poolBusy = await watched(umpire, async () => {
    const heavily = load(`${umpire.url}/v1/${slug}`, heavy, { seconds: 15, connections: 4 });
    return (await Promise.all([heavily, distinct(15)]))[0].requests;
  });
  umpire.stop();
  printTable(
    ['Load', 'Requests', 'Most resident'],
    [
      ['Ten rifles, GraphQL', ...repeated],
      ['Then each with a new query text, seed and keyword', ...first],
      ['Then up to ten times as many of those', ...tenTimes],
      ['Then the heaviest attacks beside those, keeping every worker busy', ...poolBusy],
    ],
  );
}

module.exports = { memory };

const { largestAccepted } = require('./heaviest.cjs');
const { load, post } = require('./load.cjs');
const { figure, median, ms, printTable } = require('./measure.cjs');
const { LOOKUP } = require('./requests.cjs');
const { startUmpire } = require('./servers.cjs');
const sized = require('./sized.cjs');

const ROUNDS = 3;
const SECONDS = 2;

/** Cached look-ups alone, and then beside one caller who sends requests that spend the whole budget, back to back. */
async function beside() {
  const [slug, heavy] = sized.howitzers(await largestAccepted(['', sized.howitzers, 1, 1, 600]));
  const umpire = await startUmpire();
  const lookUp = () => load(`${umpire.url}/graphql`, LOOKUP, { seconds: SECONDS });
  const weighDown = () => load(`${umpire.url}/v1/${slug}`, heavy, { seconds: SECONDS, connections: 1 });
  await post(`${umpire.url}/graphql`, LOOKUP);
  await weighDown();
  await lookUp();
  const rounds = [];
  while (rounds.length < ROUNDS) rounds.push([await lookUp(), ...(await Promise.all([lookUp(), weighDown()]))]);
  umpire.stop();
  const rows = ['Look-ups alone', 'Look-ups beside the heaviest', 'The heaviest'].map((label, index) => {
    const middle = (key) => median(rounds.map((round) => round[index][key]));
    return [label, figure(middle('rate')), ms(middle('p50')), ms(middle('p99'))];
  });
  printTable(['Requests', 'A second', 'Median', 'p99'], rows);
}

module.exports = { beside };

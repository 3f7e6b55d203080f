const { Refusal } = require('../dist/engine/core/refusal');
const { answering } = require('./in-process.cjs');
const { figure, inTurn, ms, printTable } = require('./measure.cjs');
const sized = require('./sized.cjs');

/** What is made larger, its usual size, the step by which it grows, and the most that any other limit lets through. */
const CASES = [
  ["Konflikt '47 rifle dice", sized.konflikt, 10, 10, 600],
  ["Konflikt '47 howitzers", sized.howitzers, 1, 1, 600],
  ['Cold War dice on 10 tanks', sized.coldWar, 20, 10, 200],
  ['Cold War dice of six classes on 10 tanks', sized.mixedGuns, 12, 6, 600],
  ['Cold War teams a side in an assault on tanks', sized.assault, 3, 3, 48],
  ['Synaptik dice with whole-pool rules', sized.synaptik, 20, 20, 600],
  ['Synaptik dice a side in a melee, in four batches', sized.synaptikMelee, 8, 4, 600],
  ['Crux Europa dice on 50 members', sized.crux, 50, 50, 600],
  ['WW2 grenades on 50 models', sized.grenades, 50, 50, 600],
  ["Pieces, with twice as many bases, in a truck's `legalMoves`", sized.truckMoves, 20, 20, 400],
  ['Buildings listed on a hex board', sized.hexMoves, 100, 100, 62_500],
  ['Squads in `importRoster`', sized.roster, 15, 15, 1500],
  ['Cells in `matchups`', sized.matchups, 20, 5, 500],
];

const isAccepted = (request) =>
  answering(request)().then(
    () => true,
    (error) => (error instanceof Refusal && error.code === 'LIMIT_EXCEEDED' ? false : Promise.reject(error)),
  );

async function largestAccepted([, request, usual, step, most]) {
  if (await isAccepted(request(most))) return most;
  let [accepted, refused] = [usual, most];
  while (refused - accepted > Math.max(step, accepted / 50)) {
    const size = step * Math.round((accepted + refused) / 2 / step);
    if (await isAccepted(request(size))) accepted = size;
    else refused = size;
  }
  return accepted;
}

async function heaviest() {
  const rows = [];
  for (const each of CASES) {
    const [label, request, usual] = each;
    const size = await largestAccepted(each);
    const [ordinary, largest] = [usual, size].map((one) => answering(request(one)));
    const { first, second, ratio } = await inTurn(ordinary, largest, { rounds: 5, span: 30, warmUp: 300 });
    const work = await largest();
    const cost = [figure(work / 1e6), figure((second * 1e6) / work), figure(ratio)];
    rows.push([label, `${usual}`, ms(first), size.toLocaleString('en-GB'), ms(second), ...cost]);
  }
  printTable(['What grows', 'Usual', 'Time', 'Largest', 'Time', 'Work, millions', 'ns a unit', 'Times slower'], rows);
}

module.exports = { heaviest, largestAccepted };

const { answering } = require('./in-process.cjs');
const { figure, inTurn, ms, printTable } = require('./measure.cjs');
const sized = require('./sized.cjs');

const CASES = [
  ["Konflikt '47 dice", sized.konflikt, 10],
  ["Konflikt '47 dice", sized.konflikt, 60],
  ['Cold War dice', sized.coldWar, 20],
  ['Synaptik dice with whole-pool rules', sized.synaptik, 20],
  ["Pieces, with twice as many bases, in infantry's `legalMoves`", sized.infantryMoves, 20],
  ['Squads in `importRoster`', sized.roster, 15],
];

async function growth() {
  const rows = [];
  for (const [label, request, size] of CASES) {
    const [usual, tenfold] = [size, 10 * size].map((each) => answering(request(each)));
    const { first, second, ratio } = await inTurn(usual, tenfold, { rounds: 5, span: 60, warmUp: 1000 });
    rows.push([label, `${size}`, ms(first), `${10 * size}`, ms(second), figure(ratio)]);
  }
  printTable(['What grows', 'Usual', 'Time', 'Ten times', 'Time', 'Times slower'], rows);
}

module.exports = { growth };

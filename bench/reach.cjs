// Times the exact reach of 12 inches against Dijkstra on a grid. Run `npm run build` first.
const { reachOf } = require('../dist/board/reach');
const { areaOf } = require('../dist/board/regions');
const { Work } = require('../dist/core/work');
const { areaOnGrid, scattered } = require('./reach-boards.cjs');

const [BOARDS, ROUNDS] = [10, 9];

const exactArea = (course) => areaOf(reachOf(course, new Work(Infinity)));
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

function millisecondsEach(boards, measure) {
  const began = performance.now();
  for (const board of boards) measure(board);
  return (performance.now() - began) / boards.length;
}

function compare(label, layout) {
  const boards = Array.from({ length: BOARDS }, (_, index) => scattered({ ...layout, seed: index + 1 }));
  // Eight neighbours make an octagon of a disc, which loses a tenth of it.
  const shares = boards.map((board) => areaOnGrid(board) / exactArea(board));
  if (shares.some((share) => share > 1 || share < 0.7)) throw new Error(`The two reaches disagree: ${shares}`);
  const rounds = Array.from({ length: ROUNDS }, () =>
    [exactArea, areaOnGrid].map((way) => millisecondsEach(boards, way)),
  );
  const [exact, grid] = [0, 1].map((way) => median(rounds.map((round) => round[way])));
  const ratio = median(rounds.map(([ours, theirs]) => theirs / ours));
  return { label, exact, grid, ratio, gridShare: median(shares) };
}

function compareReach() {
  return [
    compare('20 pieces and 40 bases over the whole table', { pieces: 20, bases: 40, spread: 36 }),
    compare('20 pieces and 40 bases within 18 inches each way', { pieces: 20, bases: 40, spread: 18 }),
    compare('20 pieces and 40 bases within 12 inches each way', { pieces: 20, bases: 40, spread: 12 }),
  ];
}

module.exports = { compareReach };

if (require.main === module) {
  for (const { label, exact, grid, ratio, gridShare } of compareReach()) {
    const times = `${exact.toFixed(2)} ms against ${grid.toFixed(2)} ms, ${ratio.toFixed(1)} times faster`;
    console.log(`${label}: ${times}; the grid finds ${Math.round(100 * gridShare)}% of the area`);
  }
}

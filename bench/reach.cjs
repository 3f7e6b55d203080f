const { reachOf } = require('../dist/engine/board/reach');
const { areaOf } = require('../dist/engine/board/regions');
const { listOf } = require('../dist/engine/core/lists');
const { Work } = require('../dist/engine/core/work');
const { against, figure, inTurn, median, ms, printTable } = require('./measure.cjs');
const { areaOnGrid, scattered } = require('./reach-boards.cjs');

const BOARDS = 10;
const TARGET = 2;
const SPREADS = { 'over the whole table': 36, 'within 18 inches each way': 18, 'within 12 inches each way': 12 };

const exactArea = (course) => areaOf(reachOf(course, new Work(Infinity)));

async function reach() {
  const rows = [];
  for (const [where, spread] of Object.entries(SPREADS)) {
    const boards = listOf(BOARDS, (index) => scattered({ pieces: 20, bases: 40, spread, seed: index + 1 }));
    // Eight neighbours make an octagon of a disc, which loses a tenth of it.
    const shares = boards.map((board) => areaOnGrid(board) / exactArea(board));
    if (shares.some((share) => share > 1 || share < 0.7)) throw new Error(`The two reaches disagree: ${shares}`);
    const { first, second, ratio } = await inTurn(
      () => boards.map(exactArea),
      () => boards.map(areaOnGrid),
    );
    const found = `${Math.round(100 * median(shares))}%`;
    rows.push([where, ms(first / BOARDS), ms(second / BOARDS), found, figure(ratio), against(ratio, TARGET)]);
  }
  printTable(['20 pieces and 40 bases', 'Exact', 'Grid', 'Area that the grid finds', 'Times faster', 'Target'], rows);
}

module.exports = { reach };

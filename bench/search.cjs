// An uncached search against a ten-rifle ruling, in process, from a body's bytes to the answer's text.
const { answering } = require('./in-process.cjs');
const { figure, inTurn, ms, printTable } = require('./measure.cjs');
const { TEN_RIFLES } = require('./requests.cjs');

const SEARCHES = [
  { text: 'can my pinned infantry shoot at tanks in hard cover' },
  { text: 'can my pinned infantry shoot at tanks in hard cover', game: 'KONFLIKT_47' },
  { text: 'does a vehical get a save agianst artilery in woods' },
  { text: 'tough figthers' },
];

async function search() {
  const rows = [];
  for (const body of SEARCHES) {
    const { first, second, ratio } = await inTurn(
      answering(['resolve-attack', TEN_RIFLES]),
      answering(['search', body]),
      { warmUp: 3000 },
    );
    rows.push([body.text, body.game ?? 'all', ms(second), ms(first), figure(ratio)]);
  }
  printTable(['Search', 'Games', 'Time', 'Ten rifles', 'Ratio'], rows);
}

module.exports = { search };

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** Milliseconds for one call, from as many calls as fill `span` milliseconds. Garbage collection is included. */
async function timeOf(call, span) {
  const began = performance.now();
  let calls = 0;
  do {
    const answer = call();
    if (answer instanceof Promise) await answer;
    calls++;
  } while (performance.now() - began < span);
  return (performance.now() - began) / calls;
}

/** Times two things in turn, once both are warm: the median of each, and of the second over the first in each round. */
async function inTurn(first, second, { rounds = 7, span = 80, warmUp = 500 } = {}) {
  for (const call of [first, second]) await timeOf(call, warmUp);
  const times = [];
  while (times.length < rounds) times.push([await timeOf(first, span), await timeOf(second, span)]);
  return {
    first: median(times.map(([one]) => one)),
    second: median(times.map(([, other]) => other)),
    ratio: median(times.map(([one, other]) => other / one)),
  };
}

const figure = (value) => value.toLocaleString('en-GB', { maximumSignificantDigits: value < 10 ? 2 : 3 });
const ms = (value) => `${figure(value)} ms`;
const against = (ratio, target) => `${target}${ratio < target ? ', **missed**' : ''}`;

/** Prints a Markdown table, laid out as Prettier would. */
function printTable(head, rows) {
  const widths = head.map((_, column) => Math.max(3, ...[head, ...rows].map((row) => row[column].length)));
  const line = (cells) => `| ${cells.map((cell, column) => cell.padEnd(widths[column])).join(' | ')} |`;
  console.log(`${[head, widths.map((width) => '-'.repeat(width)), ...rows].map(line).join('\n')}\n`);
}

module.exports = { against, figure, inTurn, median, ms, printTable };

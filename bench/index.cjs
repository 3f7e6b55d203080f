// `npm run bench` prints the tables of docs/performance.md. `npm run bench -- odds http` prints only those sections.
const os = require('node:os');
const { tuneHeap } = require('../dist/server/heap');
const { hasWrk } = require('./load.cjs');

const SECTIONS = ['odds', 'search', 'reach', 'play', 'http', 'growth', 'heaviest', 'charges', 'beside', 'memory'];
const UNDER_LOAD = ['http', 'beside', 'memory'];

async function main(asked) {
  if (asked.some((name) => !SECTIONS.includes(name))) throw new Error(`The sections are ${SECTIONS.join(', ')}`);
  tuneHeap();
  const cpus = os.cpus();
  const machine = `${cpus.length} cores of ${cpus[0].model.trim()}, ${os.type()}, Node ${process.versions.node}`;
  console.log(`${machine}; load average ${os.loadavg()[0].toFixed(1)} at the start.\n`);
  for (const name of asked.length > 0 ? asked : SECTIONS) {
    console.log(`## ${name}\n`);
    if (UNDER_LOAD.includes(name) && !hasWrk())
      console.log('Install wrk for this: apt install wrk, or brew install wrk.\n');
    else await require(`./${name}.cjs`)[name]();
  }
}

for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(1));
main(process.argv.slice(2)).catch((error) => {
  console.error(error.message);
  process.exit(1);
});

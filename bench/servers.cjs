// Starts the servers that are put under load, each in a process of its own on loopback.
const { execFileSync, spawn } = require('node:child_process');
const { once } = require('node:events');
const { createServer } = require('node:net');
const path = require('node:path');
const { setTimeout: sleep } = require('node:timers/promises');

const HOST = '127.0.0.1';
const running = new Set();
process.on('exit', () => running.forEach((child) => child.kill('SIGKILL')));

async function freePort() {
  const probe = createServer();
  await once(probe.listen(0, HOST), 'listening');
  const { port } = probe.address();
  await once(probe.close(), 'close');
  return port;
}

async function start(file, settings) {
  const port = await freePort();
  const env = { NODE_ENV: 'production', HOST, PORT: port, ...settings };
  const child = spawn(process.execPath, [path.join(__dirname, file)], { env, stdio: ['ignore', 'ignore', 'inherit'] });
  running.add(child);
  const url = `http://${HOST}:${port}`;
  for (let tries = 0; !(await fetch(`${url}/healthz`).catch(() => false)); tries++) {
    if (tries === 600 || child.exitCode !== null) throw new Error(`${file} did not start`);
    await sleep(100);
  }
  return {
    url,
    residentMb: () => Number(execFileSync('ps', ['-o', 'rss=', '-p', child.pid])) / 1024,
    stop: () => running.delete(child) && child.kill('SIGKILL'),
  };
}

/** As it is deployed, with its log and its rate limit, whose quota is only set out of reach. */
const startUmpire = () => start('../dist/main.js', { RATE_LIMIT: 1e9 });
const startStockApollo = () => start('stock-apollo.cjs');
/** `answers` has the headers and text to send for each path. */
const startBare = (answers) => start('bare-http.cjs', { ANSWERS: JSON.stringify(answers) });

module.exports = { startBare, startStockApollo, startUmpire };

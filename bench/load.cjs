const { execFile, spawnSync } = require('node:child_process');
const path = require('node:path');
const { promisify } = require('node:util');

const hasWrk = () => !spawnSync('wrk', ['--version']).error;

/** Posts `body` for whole seconds. With `countFrom`, each %N in it is a new number for each request. */
async function load(url, body, { seconds = 1, connections = 32, countFrom } = {}) {
  const options = ['-t1', `-c${connections}`, `-d${seconds}s`, '--timeout=10s', '-s', path.join(__dirname, 'load.lua')];
  const { stdout } = await promisify(execFile)('wrk', [...options, url, '--', JSON.stringify(body), `${countFrom}`]);
  const summary = JSON.parse(stdout.trim().split('\n').at(-1));
  if (summary.failed > 0) throw new Error(`${summary.failed} of ${summary.requests} requests to ${url} failed`);
  return { ...summary, rate: summary.requests / summary.seconds };
}

/** One request, which must succeed. Like wrk, it asks for no compression. */
async function post(url, body) {
  const headers = { 'content-type': 'application/json', 'accept-encoding': 'identity' };
  const response = await fetch(url, { method: 'POST', headers, body: JSON.stringify(body) });
  const text = await response.text();
  if (!response.ok || text.startsWith('{"errors"')) throw new Error(`${url} answered ${text.slice(0, 300)}`);
  return { headers: Object.fromEntries(response.headers), text };
}

module.exports = { hasWrk, load, post };

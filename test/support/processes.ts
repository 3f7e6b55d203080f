import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import { createServer } from 'node:net';
import os from 'node:os';
import path from 'node:path';
import { built } from './build';
import { clientOf, eventually, TEST_SETTINGS } from './http';

// Built on loading, where no test's time limit applies.
const BUILD = built();
const children = new Set();
const folders = [];

afterAll(async () => {
  await Promise.all([...children].map((child) => child.end()));
  for (const folder of folders) fs.rmSync(folder, { recursive: true, force: true });
});

export function temporaryFolder() {
  folders.push(fs.mkdtempSync(path.join(os.tmpdir(), 'umpire-')));
  return folders.at(-1);
}

export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** Starts a program and waits for a line of its output. Whatever still runs when the test file ends is killed. */
export async function launch(program, args, options, ready) {
  const child = spawn(program, args, options);
  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (chunk) => (output += chunk));
  const exited = once(child, 'close').then(([code]) => (children.delete(handle), code));
  const handle = {
    output: () => output,
    stopReading: () => child.stdout.pause(),
    hasExited: () => child.exitCode !== null,
    signal: (name) => child.kill(name),
    exited,
    end: () => (child.kill('SIGKILL'), child.stdout.resume(), exited),
  };
  children.add(handle);
  const announced = await eventually(() => {
    if (!children.has(handle)) throw new Error(`${program} stopped:\n${output}`);
    return ready.exec(output);
  }, `${program} to start`);
  return { ...handle, announced };
}

const mainOf = (build) => path.join(build, 'dist', 'main.js');

/** Umpire as a process of its own, on a free loopback port, with no settings but those given. */
export async function startUmpire(environment = {}, build = BUILD) {
  const env = { ...TEST_SETTINGS, ...environment };
  const umpire = await launch(process.execPath, [mainOf(build)], { env }, /^\{.*"listening"\}$/m);
  const { url, metricsUrl } = JSON.parse(umpire.announced[0]);
  const metrics = metricsUrl && clientOf(metricsUrl);
  return {
    ...umpire,
    ...clientOf(url),
    metrics,
    async metric(series) {
      const lines = (await metrics.get('/metrics')).text.split('\n');
      return Number(lines.find((line) => line.startsWith(`${series} `))?.slice(series.length) ?? 0);
    },
    logged: () => (umpire.output().match(/^\{.*\}\n/gm) ?? []).map((line) => JSON.parse(line)),
  };
}

/** Runs the `umpire` command to its end. */
export function umpireCommand(args, env = {}) {
  return spawnSync(process.execPath, [mainOf(BUILD), ...args], { env, encoding: 'utf8', timeout: 50_000 });
}

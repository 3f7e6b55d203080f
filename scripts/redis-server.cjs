// Finds a redis-server for the tests: the one on PATH, else one unpacked from Debian's or conda-forge's package into
// .tools. Run by itself, it prints the path.
const { execFileSync, spawnSync } = require('node:child_process');
const fs = require('node:fs');
const path = require('node:path');

const TOOLS = path.join(__dirname, '..', '.tools');
const HOME = path.join(TOOLS, 'redis');
const HOW_TO_GET = 'install redis-server (apt install redis-server, or brew install redis)';

const works = (program) => spawnSync(program, ['--version']).status === 0;
const run = (program, args, cwd) => execFileSync(program, args, { cwd, stdio: 'pipe', timeout: 120_000 }).toString();

/** Needs no root: the packages are only unpacked, and a small script points the program at their libraries. */
function unpackDebian(folder) {
  const depends = run('apt-cache', ['depends', '--important', 'redis-tools']);
  const libraries = [...depends.matchAll(/Depends: (lib(?:atomic|jemalloc|lzf|lua|hiredis)\S*|lua-\S+)/g)];
  run('apt-get', ['download', 'redis-tools', ...libraries.map(([, name]) => name)], folder);
  for (const file of fs.readdirSync(folder)) run('dpkg-deb', ['-x', file, '.'], folder);
  // Debian ships one program, which acts by the name that it is called by.
  fs.symlinkSync('redis-check-rdb', path.join(folder, 'usr/bin/redis-server'));
  const script = `#!/bin/sh
usr="$(dirname "$0")/../usr"
LD_LIBRARY_PATH="$(echo "$usr"/lib/*-linux-*)" exec "$usr/bin/redis-server" "$@"
`;
  fs.mkdirSync(path.join(folder, 'bin'));
  fs.writeFileSync(path.join(folder, 'bin/redis-server'), script, { mode: 0o755 });
}

function unpackCondaForge(folder) {
  fs.rmdirSync(folder);
  run('micromamba', ['create', '-y', '-q', '-p', folder, '--override-channels', '-c', 'conda-forge', 'redis-server']);
}

/** The program's path, or undefined if none can be had. Safe to call from several processes at once. */
function findRedisServer() {
  const unpacked = path.join(HOME, 'bin', 'redis-server');
  const found = ['redis-server', unpacked].find(works);
  if (found) return found;
  fs.mkdirSync(TOOLS, { recursive: true });
  for (const unpack of [unpackDebian, unpackCondaForge]) {
    const folder = fs.mkdtempSync(`${HOME}-`);
    try {
      unpack(folder);
      if (works(path.join(folder, 'bin', 'redis-server'))) fs.renameSync(folder, HOME);
    } catch {
      // This source is not to be had here, or another process got there first.
    }
    fs.rmSync(folder, { recursive: true, force: true });
    if (works(unpacked)) return unpacked;
  }
  return undefined;
}

module.exports = { findRedisServer, HOW_TO_GET };

if (require.main === module) {
  const program = findRedisServer();
  console.log(program ?? `No redis-server can be had: ${HOW_TO_GET}`);
  process.exitCode = program ? 0 : 1;
}

// Finds a program that the tests need: the one on PATH, else one unpacked from Debian's or conda-forge's package into
// .tools. `node scripts/programs.cjs redis-server` prints its path.
const { execFileSync, spawnSync } = require('node:child_process');
const fs = require('node:fs');
const path = require('node:path');

const TOOLS = path.join(__dirname, '..', '.tools');

const PROGRAMS = {
  'redis-server': {
    names: ['redis-server'],
    debian: 'usr/bin/redis-server',
    // Debian's redis-server is only a link to a program in this package.
    alongside: ['redis-tools'],
    conda: true,
    howToGet: 'install redis-server (apt install redis-server, or brew install redis)',
  },
  chromium: {
    names: ['chromium', 'chromium-browser', 'google-chrome'],
    debian: 'usr/lib/chromium/chromium',
    howToGet: 'put chromium on PATH (apt install chromium)',
  },
};

const works = (program) => spawnSync(program, ['--version']).status === 0;
const run = (program, args, cwd) => execFileSync(program, args, { cwd, stdio: 'pipe', timeout: 300_000 }).toString();

/** Needs no root: the lists are fetched to a folder of our own, and the packages that are missing are only unpacked. */
function unpackDebian(name, folder) {
  const downloads = path.join(folder, 'downloads');
  const lists = path.join(downloads, 'lists');
  fs.mkdirSync(path.join(lists, 'partial'), { recursive: true });
  const apt = (...args) =>
    run('apt-get', ['-o', `Dir::State::Lists=${lists}`, '-o', `Dir::Cache=${downloads}`, ...args], downloads);
  apt('update');
  const missing = apt('install', '--simulate', '--no-install-recommends', name).matchAll(/^Inst (\S+)/gm);
  apt('download', ...new Set([name, ...(PROGRAMS[name].alongside ?? []), ...[...missing].map(([, wanted]) => wanted)]));
  for (const file of fs.readdirSync(downloads).filter((each) => each.endsWith('.deb')))
    run('dpkg-deb', ['-x', file, folder], downloads);
  fs.rmSync(downloads, { recursive: true });
  const script = `#!/bin/sh
root="$(dirname "$0")/.."
LD_LIBRARY_PATH="$(printf '%s:' "$root"/usr/lib/*-linux-* "$root"/usr/lib/*-linux-*/pulseaudio)$root/usr/lib" exec "$root/${PROGRAMS[name].debian}" "$@"
`;
  fs.mkdirSync(path.join(folder, 'bin'), { recursive: true });
  fs.writeFileSync(path.join(folder, 'bin', name), script, { mode: 0o755 });
}

function unpackCondaForge(name, folder) {
  fs.rmdirSync(folder);
  run('micromamba', ['create', '-y', '-q', '-p', folder, '--override-channels', '-c', 'conda-forge', name]);
}

/** The program's path, or undefined if none can be had. Safe to call from several processes at once. */
function findProgram(name) {
  const { names, conda } = PROGRAMS[name];
  const home = path.join(TOOLS, name);
  const unpacked = path.join(home, 'bin', name);
  const onPath = (process.env.PATH ?? '')
    .split(path.delimiter)
    .flatMap((folder) => names.map((each) => path.join(folder, each)));
  const found = [...onPath, unpacked].filter((file) => fs.existsSync(file)).find(works);
  if (found) return found;
  fs.mkdirSync(TOOLS, { recursive: true });
  for (const unpack of conda ? [unpackDebian, unpackCondaForge] : [unpackDebian]) {
    const folder = fs.mkdtempSync(`${home}-`);
    try {
      unpack(name, folder);
      if (works(path.join(folder, 'bin', name))) fs.renameSync(folder, home);
    } catch {
      // This source is not to be had here, or another process got there first.
    }
    fs.rmSync(folder, { recursive: true, force: true });
    if (works(unpacked)) return unpacked;
  }
  return undefined;
}

module.exports = { findProgram, PROGRAMS };

if (require.main === module) {
  const name = process.argv[2];
  const program = findProgram(name);
  console.log(program ?? `No ${name} can be had: ${PROGRAMS[name].howToGet}`);
  process.exitCode = program ? 0 : 1;
}

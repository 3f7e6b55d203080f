import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';

export const ROOT = path.join(__dirname, '..', '..');
const BUILDS = path.join(ROOT, '.tools', 'builds');
const HOUR = 3_600_000;

function digestOfSource() {
  const hash = createHash('sha256');
  const files = fs.readdirSync(path.join(ROOT, 'src'), { recursive: true }).map((name) => path.join('src', name));
  for (const name of [
    'package.json',
    'tsconfig.json',
    'tsconfig.build.json',
    'scripts/build-pages.cjs',
    ...files.sort(),
  ]) {
    const file = path.join(ROOT, name);
    if (fs.statSync(file).isFile()) hash.update(name).update(fs.readFileSync(file));
  }
  return hash.digest('hex').slice(0, 16);
}

/** A new folder beside the builds, from which the project's packages can be required. */
export function scratchFolder() {
  fs.mkdirSync(BUILDS, { recursive: true });
  return fs.mkdtempSync(path.join(BUILDS, 'scratch-'));
}

/**
 * A folder with package.json and dist/, built from the source as it is now. It is named by the source's digest and put
 * in place in one step, so that parallel test workers can share it, and dist/ in the checkout is left alone.
 */
export function built() {
  const folder = path.join(BUILDS, digestOfSource());
  if (fs.existsSync(folder)) {
    fs.utimesSync(folder, new Date(), new Date());
    return folder;
  }
  const scratch = scratchFolder();
  for (const old of fs.readdirSync(BUILDS).map((name) => path.join(BUILDS, name))) {
    const touched = fs.statSync(old, { throwIfNoEntry: false })?.mtimeMs;
    if (touched < Date.now() - HOUR) fs.rmSync(old, { recursive: true, force: true });
  }
  execFileSync(process.execPath, [path.join(ROOT, 'scripts', 'build.cjs'), path.join(scratch, 'dist')]);
  fs.copyFileSync(path.join(ROOT, 'package.json'), path.join(scratch, 'package.json'));
  try {
    fs.renameSync(scratch, folder);
  } catch (error) {
    fs.rmSync(scratch, { recursive: true });
    if (!fs.existsSync(folder)) throw error;
  }
  return folder;
}

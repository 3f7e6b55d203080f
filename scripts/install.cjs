// Installs the locked dependencies unless they are all there, so that `npm start` and `npm test` work on a fresh clone.
const { execSync } = require('node:child_process');
const fs = require('node:fs');
const path = require('node:path');
const { dependencies, devDependencies } = require('../package.json');

const root = path.join(__dirname, '..');

function isInstalled([name, version]) {
  const manifest = path.join(root, 'node_modules', name, 'package.json');
  return fs.existsSync(manifest) && JSON.parse(fs.readFileSync(manifest, 'utf8')).version === version;
}

if (!Object.entries({ ...dependencies, ...devDependencies }).every(isInstalled)) {
  execSync('npm ci --include=dev --ignore-scripts --no-audit --no-fund', { cwd: root, stdio: 'inherit' });
}

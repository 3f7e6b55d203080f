// Installs the locked dependencies unless they are all there, so that `npm start` and `npm test` work on a fresh clone.
const { execSync } = require('node:child_process');
const path = require('node:path');
const { hasDependencies, hasTools } = require('./installed.cjs');

if (!hasDependencies || !hasTools) {
  execSync('npm ci --include=dev --ignore-scripts --no-audit --no-fund', {
    cwd: path.join(__dirname, '..'),
    stdio: 'inherit',
  });
}

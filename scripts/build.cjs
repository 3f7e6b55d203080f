// Builds dist/: the service, and the client's type declarations.
require('./install.cjs');
const { execFileSync } = require('node:child_process');
const fs = require('node:fs');
const path = require('node:path');

const root = path.join(__dirname, '..');
const tsc = (project) =>
  execFileSync(process.execPath, [require.resolve('typescript/bin/tsc'), '-p', project], {
    cwd: root,
    stdio: 'inherit',
  });

// A file left over from older source would be shipped, and would change the rules versions.
fs.rmSync(path.join(root, 'dist'), { recursive: true, force: true });
tsc('tsconfig.build.json');
tsc('src/client/tsconfig.types.json');

// Builds the service, its pages and the client's type declarations into dist/, or into the folder given.
require('./install.cjs');
const { execFileSync } = require('node:child_process');
const fs = require('node:fs');
const path = require('node:path');
const buildPages = require('./build-pages.cjs');
const { writeRulesVersions } = require('./rules-versions.cjs');

const root = path.join(__dirname, '..');
const dist = path.resolve(process.argv[2] ?? path.join(root, 'dist'));

// A file left over from older source would be shipped.
if (!process.argv[2]) fs.rmSync(dist, { recursive: true, force: true });
for (const project of ['tsconfig.build.json', 'src/client/tsconfig.types.json']) {
  execFileSync(process.execPath, [require.resolve('typescript/bin/tsc'), '-p', project, '--outDir', dist], {
    cwd: root,
    stdio: 'inherit',
  });
}
writeRulesVersions(dist);
buildPages(path.join(dist, 'web'));

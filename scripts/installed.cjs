// Which of the locked packages are installed.
const fs = require('node:fs');
const path = require('node:path');
const { dependencies, devDependencies } = require('../package.json');

function isInstalled([name, version]) {
  const manifest = path.join(__dirname, '..', 'node_modules', name, 'package.json');
  return fs.existsSync(manifest) && JSON.parse(fs.readFileSync(manifest, 'utf8')).version === version;
}

module.exports = {
  hasDependencies: Object.entries(dependencies).every(isInstalled),
  hasTools: Object.entries(devDependencies).every(isInstalled),
  hasCompiler: fs.existsSync(path.join(__dirname, '..', 'node_modules', 'typescript')),
};

// Builds after an install and before `npm start`. An install made with --omit=dev is left as it is, with the dist/ it has.
const fs = require('node:fs');
const path = require('node:path');
const { hasCompiler, hasDependencies } = require('./installed.cjs');

const isWithoutTools = hasDependencies && !hasCompiler;
const isBuilt = fs.existsSync(path.join(__dirname, '..', 'dist', 'main.js'));

if (!isWithoutTools || (!isBuilt && process.env.npm_lifecycle_event === 'prestart')) require('./build.cjs');
else if (!isBuilt) console.error('dist/ has not been built: run `npm run build` before an install with --omit=dev.');

// Builds the pages that the service serves into the given folder, so that they need no other host.
const fs = require('node:fs');
const path = require('node:path');
const { gzipSync } = require('node:zlib');
const esbuild = require('esbuild');

const source = path.join(__dirname, '..', 'src', 'web');
const installed = (file) => fs.readFileSync(path.join(__dirname, '..', 'node_modules', file));

const BORROWED = {
  'react.js': 'react/umd/react.production.min.js',
  'react-dom.js': 'react-dom/umd/react-dom.production.min.js',
  'graphiql-bundle.js': 'graphiql/graphiql.min.js',
  'graphiql.css': 'graphiql/graphiql.min.css',
  'swagger-ui-bundle.js': 'swagger-ui-dist/swagger-ui-bundle.js',
  'swagger-ui.css': 'swagger-ui-dist/swagger-ui.css',
};
const LICENCES = [
  'preact/LICENSE',
  'react/LICENSE',
  'graphiql/LICENSE',
  'swagger-ui-dist/LICENSE',
  'swagger-ui-dist/NOTICE',
  'swagger-ui-dist/swagger-ui-bundle.js.LICENSE.txt',
];

module.exports = function buildPages(folder) {
  const { outputFiles } = esbuild.buildSync({
    entryPoints: ['page.tsx', 'page.css', 'graphiql.ts', 'reference.ts'].map((name) => path.join(source, name)),
    bundle: true,
    loader: { '.ros': 'text' },
    minify: true,
    target: 'es2022',
    outdir: folder,
    write: false,
  });
  const files = [
    ...outputFiles.map((file) => [path.basename(file.path), file.contents]),
    ...fs
      .readdirSync(path.join(source, 'public'))
      .map((name) => [name, fs.readFileSync(path.join(source, 'public', name))]),
    ...Object.entries(BORROWED).map(([name, file]) => [name, installed(file)]),
    ['licences.txt', LICENCES.map((file) => `${file}\n\n${installed(file)}`).join('\n\n')],
  ];
  fs.mkdirSync(folder, { recursive: true });
  for (const [name, contents] of files) fs.writeFileSync(path.join(folder, `${name}.gz`), gzipSync(contents));
};

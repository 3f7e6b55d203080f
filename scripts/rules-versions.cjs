// Works out each game's rulesVersion, and writes them into the build: `node scripts/rules-versions.cjs DIST`.
// It is a digest of the code that can shape an answer, without its comments, types, layout and API descriptions.
const { createHash } = require('node:crypto');
const fs = require('node:fs');
const path = require('node:path');
const { buildSync } = require('esbuild');

/** Libraries that only declare or carry the API. Any other that the engine, games or readers import is counted. */
const API_LIBRARIES = ['graphql', 'graphql-scalars', 'reflect-metadata', 'type-graphql'];

/** Which argument of these functions is a description. Of an enumeration's third, only the keys count. */
const DESCRIPTION = {
  required: 1,
  optional: 1,
  computed: 1,
  defaulted: 2,
  input: 0,
  output: 0,
  enumeration: 1,
  perGame: 1,
  oneOf: 1,
  question: 2,
};

const VALUE_TEXTS = /(?<=:)(["'`])(?:\\.|(?!\1).)*\1/g;
const TOKEN = /"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|`(?:[^`\\]|\\.)*`|[^]/y;

/** Where each argument of a call starts and ends, in code without spaces. */
function argumentsAt(code, open) {
  const ends = [open];
  TOKEN.lastIndex = open + 1;
  for (let depth = 0, token; depth >= 0 && (token = TOKEN.exec(code));) {
    if ('([{'.includes(token[0])) depth++;
    if (')]}'.includes(token[0])) depth--;
    if (depth < 0 || (depth === 0 && token[0] === ',')) ends.push(token.index);
  }
  return ends.slice(1).map((end, index) => [ends[index] + 1, end]);
}

/** `listed` has the names of the tables of enum values whose texts nothing but the schema reads. */
function withoutDescriptions(code, listed) {
  const blank = ([from, to] = [0, 0], texts) => {
    code = code.slice(0, from) + code.slice(from, to).replace(texts, '') + code.slice(to);
  };
  const calls = new RegExp(`(?<![\\w.]|function )(${Object.keys(DESCRIPTION).join('|')})\\(|const (\\w+)=\\{`, 'g');
  for (const { 0: opening, 1: name, 2: table, index } of [...code.matchAll(calls)].reverse()) {
    if (!name && !listed.has(table)) continue;
    const places = argumentsAt(code, index + opening.length - 1);
    if (table) blank([index, places.at(-1)[1]], VALUE_TEXTS);
    if (name === 'enumeration') blank(places[2], VALUE_TEXTS);
    if (name) blank(places[DESCRIPTION[name]], /^(["'`])(?:\\.|(?!\1).)*\1$/);
  }
  return code;
}

/** Each file's code by its path within src/, in order. */
function codeIn(src) {
  const names = fs.readdirSync(src, { recursive: true }).map((name) => name.replaceAll(path.sep, '/'));
  const { outputFiles } = buildSync({
    entryPoints: names
      .filter((name) => /^(engine|rosters|games)\/.*\.(ts|json)$/.test(name))
      .map((name) => path.join(src, name)),
    outbase: src,
    outdir: src,
    write: false,
    minifyWhitespace: true,
    legalComments: 'none',
    tsconfigRaw: { compilerOptions: { experimentalDecorators: true, useDefineForClassFields: false } },
  });
  const all = outputFiles.map(({ text }) => text).join('');
  const tables = [...all.matchAll(/enumeration\("\w+",(["'`])(?:\\.|(?!\1).)*\1,(?:\w+\.)?(\w+)\)/g)].map(
    (match) => match[2],
  );
  const listed = new Set(tables.filter((name) => !new RegExp(`${name}\\[|(values|entries)\\(${name}`).test(all)));
  return outputFiles
    .map((file) => [path.relative(src, file.path).split(path.sep), withoutDescriptions(file.text, listed)])
    .sort();
}

/** By the name of each game's folder. */
function rulesVersions(root) {
  const files = codeIn(path.join(root, 'src'));
  const gameOf = ([top, game, more]) => (top === 'games' && more ? game : undefined);
  const { dependencies } = JSON.parse(fs.readFileSync(path.join(root, 'package.json'), 'utf8'));
  const versionOf = (game) => {
    const code = files.flatMap(([place, text]) => ((gameOf(place) ?? game) === game ? [text] : [])).join('');
    const isCounted = ([name]) => !API_LIBRARIES.includes(name) && new RegExp(`from"${name}["/]`).test(code);
    const libraries = Object.entries(dependencies).filter(isCounted).join();
    return createHash('sha256').update(code).update(libraries).digest('hex').slice(0, 12);
  };
  return Object.fromEntries(
    [...new Set(files.flatMap(([place]) => gameOf(place) ?? []))].map((game) => [game, versionOf(game)]),
  );
}

function writeRulesVersions(dist) {
  fs.writeFileSync(
    path.join(dist, 'engine', 'rules', 'versions.json'),
    JSON.stringify(rulesVersions(path.join(__dirname, '..'))),
  );
}

module.exports = { rulesVersions, writeRulesVersions };
if (require.main === module) writeRulesVersions(process.argv[2]);

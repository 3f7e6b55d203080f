// Writes schema.graphql, openapi.json, the table of objection codes and the client's source from the built code.
// With --check, fails if any is out of date instead.
const fs = require('node:fs');
const path = require('node:path');
const { printSchema } = require('graphql');
const prettier = require('prettier');
const { JsonSchemas } = require('../dist/api/rest/json-schemas');
const { openApiDocument } = require('../dist/api/rest/openapi');
const { schema } = require('../dist/api/schema');
const { OBJECTION_CODES } = require('../dist/engine/rules/objections');
const { version } = require('../package.json');
const clientSource = require('./client-source.cjs');

function objectionsPage() {
  const page = [
    '# Objection codes',
    '',
    'What the rules forbid is an answer, with `legal: false` and `objections`. Each has one of these codes, a message for ' +
      'the players, and the entry that explains it. A later release may add codes. `npm run generate` writes this page.',
    '',
    '| Code | Meaning |',
    '|---|---|',
    ...Object.entries(OBJECTION_CODES).map(([code, meaning]) => `| \`${code}\` | ${meaning} |`),
  ];
  return prettier.format(page.join('\n'), { parser: 'markdown' });
}

async function generate() {
  const document = openApiDocument(schema, version);
  const files = {
    'schema.graphql': `${printSchema(schema)}\n`,
    'openapi.json': `${JSON.stringify(document, null, 2)}\n`,
    'docs/objections.md': await objectionsPage(),
    ...(await clientSource(openApiDocument(schema, version, new JsonSchemas(schema)))),
  };
  for (const [name, text] of Object.entries(files)) {
    const file = path.join(__dirname, '..', name);
    if (!process.argv.includes('--check')) {
      fs.writeFileSync(file, text);
    } else if (!fs.existsSync(file) || fs.readFileSync(file, 'utf8') !== text) {
      console.error(`${name} does not match the code. Run \`npm run generate\` and commit it.`);
      process.exitCode = 1;
    }
  }
}

void generate();

// Writes schema.graphql, openapi.json and the client's generated source from the built code.
// With --check, fails if any is out of date instead.
const fs = require('node:fs');
const path = require('node:path');
const { printSchema } = require('graphql');
const { JsonSchemas } = require('../dist/api/rest/json-schemas');
const { openApiDocument } = require('../dist/api/rest/openapi');
const { schema } = require('../dist/api/schema');
const { version } = require('../package.json');
const clientSource = require('./client-source.cjs');

async function generate() {
  const document = openApiDocument(schema, version);
  const files = {
    'schema.graphql': `${printSchema(schema)}\n`,
    'openapi.json': `${JSON.stringify(document, null, 2)}\n`,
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

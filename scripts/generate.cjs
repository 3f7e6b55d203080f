// Writes schema.graphql and openapi.json from the built code. With --check, fails if either is out of date instead.
const fs = require('node:fs');
const path = require('node:path');
const { printSchema } = require('graphql');
const { openApiDocument } = require('../dist/api/rest/openapi');
const { schema } = require('../dist/api/schema');
const { version } = require('../package.json');

const files = {
  'schema.graphql': printSchema(schema),
  'openapi.json': JSON.stringify(openApiDocument(schema, version), null, 2),
};

for (const [name, text] of Object.entries(files)) {
  const file = path.join(__dirname, '..', name);
  if (!process.argv.includes('--check')) {
    fs.writeFileSync(file, `${text}\n`);
  } else if (!fs.existsSync(file) || fs.readFileSync(file, 'utf8') !== `${text}\n`) {
    console.error(`${name} does not match the code. Run \`npm run generate\` and commit it.`);
    process.exitCode = 1;
  }
}

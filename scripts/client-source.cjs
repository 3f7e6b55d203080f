// Turns the OpenAPI document into the client's generated source: its types, and a method for each query.
const { default: openapiTS, astToString } = require('openapi-typescript');
const prettier = require('prettier');

const HEADER = '// Generated from the OpenAPI document by `npm run generate`. Do not edit.\n';

const capitalised = (name) => name.charAt(0).toUpperCase() + name.slice(1);
const jsonOf = (described) => described.content['application/json']?.schema;

const postsOf = ({ paths }) => Object.entries(paths).flatMap(([path, { post }]) => (post ? [{ path, ...post }] : []));
const isPicture = ({ path }) => path.endsWith('.svg');

async function typesOf(document) {
  const schemas = { ...document.components.schemas };
  for (const { operationId, requestBody, responses } of postsOf(document).filter((post) => !isPicture(post))) {
    schemas[`${capitalised(operationId)}Arguments`] = jsonOf(requestBody);
    schemas[`${capitalised(operationId)}Answer`] = jsonOf(responses[200]);
  }
  const { openapi, info } = document;
  const plain = JSON.parse(JSON.stringify({ openapi, info, components: { schemas } }));
  const nodes = await openapiTS(plain, {
    rootTypes: true,
    rootTypesNoSchemaPrefix: true,
    rootTypesKeepCasing: true,
    defaultNonNullable: false,
  });
  const ofSchemasOnly = ({ name }) => !['paths', 'webhooks', '$defs', 'operations'].includes(name?.escapedText);
  return astToString(nodes.filter(ofSchemasOnly));
}

function methodOf({ path, operationId, description, requestBody, responses, parameters }) {
  const name = capitalised(operationId);
  const answer = `Api.${name}Answer`;
  const canBeMissing = responses[404] !== undefined;
  const given = requestBody.required ? `args: Api.${name}Arguments, ` : '';
  return `/** ${description} */
    ${operationId}(${given}options?: ${parameters ? 'RulingOptions' : 'CallOptions'}): Promise<${answer}${canBeMissing ? ' | null' : ''}> {
      return this.${canBeMissing ? 'find' : 'post'}('${path}', ${given ? 'args' : '{}'}, options);
    }`;
}

function pictureMethodOf({ path, operationId, description }) {
  return `/** ${description} */
    async ${operationId}(args: Api.${capitalised(operationId.replace(/Svg$/, ''))}Arguments, options?: CallOptions): Promise<string> {
      return (await this.send('${path}', args, options)).text();
    }`;
}

function queriesClassOf(document) {
  const methods = postsOf(document).map((post) => (isPicture(post) ? pictureMethodOf(post) : methodOf(post)));
  return `import { type CallOptions, Connection, type RulingOptions } from '../connection';
    import type * as Api from './types';

    export class Queries extends Connection { ${methods.join('\n\n')} }`;
}

module.exports = async function clientSource(document) {
  const options = { ...(await prettier.resolveConfig(__filename)), parser: 'typescript' };
  return {
    'src/client/generated/types.ts': await prettier.format(HEADER + (await typesOf(document)), options),
    'src/client/generated/queries.ts': await prettier.format(HEADER + queriesClassOf(document), options),
  };
};

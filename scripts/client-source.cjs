// Turns the exact spelling of the OpenAPI document into the client's generated source: its types, and a method for each query.
const { default: openapiTS, astToString } = require('openapi-typescript');
const prettier = require('prettier');

const HEADER = '// Generated from the OpenAPI document by `npm run generate`. Do not edit.\n';

const capitalised = (name) => name.charAt(0).toUpperCase() + name.slice(1);
const jsonOf = (described) => described.content['application/json']?.schema;

const postsOf = ({ paths }) => Object.entries(paths).flatMap(([path, { post }]) => (post ? [{ path, ...post }] : []));
const isPicture = ({ path }) => path.endsWith('.svg');

async function typesOf(document) {
  const schemas = { ...document.components.schemas };
  for (const { operationId, responses } of postsOf(document).filter((post) => !isPicture(post))) {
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

/** A field that tells the query's answer from some other server's JSON. */
function markOf(document, { responses }) {
  const { $ref } = jsonOf(responses[200]);
  return $ref ? document.components.schemas[$ref.split('/').at(-1)].required[0] : 'length';
}

function methodOf(post, document) {
  const { path, operationId, description, requestBody, responses, parameters } = post;
  const name = capitalised(operationId);
  const canBeMissing = responses[404] !== undefined;
  const given = requestBody.required ? `args: Api.${name}Arguments, ` : '';
  const lookUp = Object.keys(document.paths).find((each) => document.paths[each].get?.operationId === `get${name}`);
  const query = JSON.stringify({ get: lookUp, field: markOf(document, post) });
  return `/** ${description} */
    ${operationId}(${given}options?: ${parameters ? 'RulingOptions' : 'CallOptions'}): Promise<Api.${name}Answer${canBeMissing ? ' | null' : ''}> {
      return this.${canBeMissing ? 'find' : 'post'}('${path}', ${given ? 'args' : '{}'}, options, ${query});
    }`;
}

function pictureMethodOf({ path, operationId, description }) {
  return `/** ${description} */
    ${operationId}(args: Api.${capitalised(operationId.replace(/Svg$/, ''))}Arguments, options?: CallOptions): Promise<string> {
      return this.draw('${path}', args, options);
    }`;
}

function queriesClassOf(document) {
  const methods = postsOf(document).map((post) => (isPicture(post) ? pictureMethodOf(post) : methodOf(post, document)));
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

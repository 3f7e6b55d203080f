import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { printSchema } from 'graphql';
import { openApiDocument } from '../../src/api/rest/openapi';
import { schema } from '../../src/api/schema';
import { askAndWait } from '../support/ask';
import { graphqlBreaks, openApiBreaks } from './breaks';

const released = (name) => readFileSync(join(__dirname, '../../baseline', name), 'utf8');

describe('the API as released', () => {
  it('is all still in the schema', () => {
    expect(graphqlBreaks(released('schema.graphql'), printSchema(schema))).toEqual([]);
  });

  it('is all still in the OpenAPI document', () => {
    const present = JSON.parse(JSON.stringify(openApiDocument(schema, 'present')));
    expect(openApiBreaks(JSON.parse(released('openapi.json')), present)).toEqual([]);
  });

  it('still reads every stored request and returned unit', async () => {
    const lines = released('requests.jsonl').trim().split('\n');
    const refused = [];
    for (const line of lines) {
      const { query, arguments: given } = JSON.parse(line);
      await askAndWait(query, given).catch(({ message }) => refused.push({ line, message }));
    }
    expect(lines.length).toBeGreaterThanOrEqual(180);
    expect(refused).toEqual([]);
  });
});

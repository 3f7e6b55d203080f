import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { printSchema } from 'graphql';
import { answererOf, changesBetween, storedRequests } from '../../scripts/stored-answers.cjs';
import { openApiDocument } from '../../src/api/rest/openapi';
import { schema } from '../../src/api/schema';
import { Work } from '../../src/engine/core/work';
import { games } from '../../src/games';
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

  it.each(games.map(({ slug, field }) => [slug, field]))(
    "answers %s's stored requests and returned units as it did, but for stated corrections",
    async (_, field) => {
      const answerTo = answererOf(schema, Work);
      const requests = storedRequests().filter((request) => request.field === field);
      const changed = [];
      for (const request of requests) {
        const changes = changesBetween(request.answer, await answerTo(request));
        if (changes.length > 0) changed.push(`line ${request.line}: ${changes.join('; ')}`);
      }
      expect(requests.length).toBeGreaterThan(50);
      expect(changed).toEqual([]);
    },
  );

  it('gives a reason for every correction', () => {
    const lines = games.flatMap(({ slug }) => released(`corrections/${slug}.jsonl`).split('\n').filter(Boolean));
    expect(lines.filter((line) => JSON.parse(line).reason.split(' ').length < 3)).toEqual([]);
  });

  it('takes another mean, die or verdict for a change, but not rounding or a new measure', () => {
    const was = { legal: true, HITS: 2.5, dice: '1 6' };
    expect(changesBetween(was, { ...was, HITS: 2.5 + 1e-12, PINS: 1 })).toEqual([]);
    for (const now of [{ legal: false }, { HITS: 2.501 }, { HITS: undefined }, { dice: '6 1' }, { refused: 'No.' }]) {
      expect(changesBetween(was, { ...was, ...now })).toHaveLength(1);
    }
  });
});

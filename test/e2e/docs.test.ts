import fs from 'node:fs';
import path from 'node:path';
import { EXAMPLE_QUERIES } from '../../src/web/example-queries';
import { ROOT } from '../support/build';
import { servedHere } from '../support/http';

const server = servedHere({ RATE_LIMIT: 'off' });

const docs = fs.readdirSync(path.join(ROOT, 'docs'), { recursive: true }).filter((name) => name.endsWith('.md'));
const pages = ['README.md', ...docs.map((name) => path.join('docs', name))].map((page) => ({
  page,
  text: fs.readFileSync(path.join(ROOT, page), 'utf8'),
}));

/** A request is a block marked `json POST ROUTE` or `graphql`, or a curl command. A block marked `json answer` may follow. */
const requests = pages.flatMap(({ page, text }) => {
  const blocks = [...text.matchAll(/^```(.*)\n([^]*?)^```/gm)].map(([, mark, body]) => ({ mark, body }));
  return blocks.flatMap(({ mark, body }, index) => {
    const [, curlRoute, curlBody] =
      /^curl '?(?:http:\/\/)?127\.0\.0\.1:4000([^\s']+)'?[^]*? -d '([^]*)'/.exec(body) ?? [];
    const route = mark === 'graphql' ? '/graphql' : (/^json POST (\S+)/.exec(mark)?.[1] ?? curlRoute);
    const answer = blocks[index + 1]?.mark === 'json answer' ? JSON.parse(blocks[index + 1].body) : undefined;
    return route ? [{ page, route, body: mark === 'graphql' ? { query: body } : (curlBody ?? body), answer }] : [];
  });
});

/** Docs show part of an answer: some fields, some items of a list in their order, and numbers rounded. */
function shows(shown, real) {
  if (typeof shown === 'number')
    return typeof real === 'number' && Number(real.toFixed(String(shown).split('.')[1]?.length ?? 9)) === shown;
  if (typeof shown !== 'object' || shown === null || typeof real !== 'object' || real === null) return shown === real;
  if (!Array.isArray(shown)) return Object.entries(shown).every(([key, value]) => shows(value, real[key]));
  if (shown.length === 0) return real.length === 0;
  return (
    real.reduce((found, item) => (found < shown.length && shows(shown[found], item) ? found + 1 : found), 0) ===
    shown.length
  );
}

describe('the docs', () => {
  // A request that shows a state cut short goes on from the answer before it.
  let state;

  it.each(requests)('$page shows a request to $route that gives the answer shown', async ({ route, body, answer }) => {
    const { status, json, text } = await server.post(route, body.replace?.('umpire1.…', state) ?? body);
    state = json?.state;
    expect({ status, errors: json?.errors, detail: json?.detail }).toEqual({ status: 200 });
    if (answer && !shows(answer, json) && !shows(answer, json.data))
      throw new Error(`The answer is not as shown:\n${text.slice(0, 6000)}`);
  });

  it.each(pages)('$page links only to files that exist', ({ page, text }) => {
    const links = [...text.matchAll(/\]\((?!https?:)([^)#]+)/g)].map(([, link]) =>
      path.join(ROOT, path.dirname(page), link),
    );
    expect(links.filter((link) => !fs.existsSync(link))).toEqual([]);
  });

  it.each(EXAMPLE_QUERIES.map((query, index) => [index + 1, query]))("GraphiQL's example %i runs", async (_, query) => {
    expect((await server.graphql(query)).json).toEqual({ data: expect.any(Object) });
  });
});

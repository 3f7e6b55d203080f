import { howitzers, servedHere } from '../support/http';

const server = servedHere();
const RULES = '/v1/games/crux-europa/rules';
const taking = (encodings) => ({ 'accept-encoding': encodings });

it.each([
  ['a look-up', (headers) => server.get(RULES, headers)],
  ['a light ruling', (headers) => server.post('/v1/resolve-attack', { attack: howitzers(1) }, headers)],
  ['a heavy ruling', (headers) => server.post('/v1/resolve-attack', { attack: howitzers() }, headers)],
  ['a GraphQL answer', (headers) => server.graphql('{ specialRules(game: COLD_WAR) { text } }', {}, headers)],
])('compresses %s for a caller who takes gzip, and for no other', async (_, ask) => {
  const packed = await ask(taking('br, gzip;q=0.5'));
  expect(packed.headers).toMatchObject({ 'content-encoding': 'gzip', vary: 'accept-encoding' });
  expect(Number(packed.headers['content-length'])).toBeLessThan(packed.text.length / 2);
  for (const encodings of ['identity', 'br', 'gzip;q=0']) {
    const { text, headers } = await ask(taking(encodings));
    expect([text, headers['content-encoding'], headers.vary]).toEqual([packed.text, undefined, 'accept-encoding']);
  }
});

it('leaves a short answer as it is', async () => {
  const { headers } = await server.graphql('{ __typename }', {}, taking('gzip'));
  expect([headers['content-encoding'], headers.vary]).toEqual([undefined, undefined]);
});

it('gives the compressed form a weak ETag, and revalidates either form by either tag', async () => {
  const tagOf = async (encodings) => (await server.get(RULES, taking(encodings))).headers.etag;
  const [strong, weak] = [await tagOf('identity'), await tagOf('gzip')];
  expect(weak).toBe(`W/${strong}`);
  for (const [encodings, held, etag] of [
    ['gzip', strong, weak],
    ['identity', weak, strong],
  ]) {
    const again = await server.get(RULES, { ...taking(encodings), 'if-none-match': held });
    expect(again).toMatchObject({ status: 304, text: '', headers: { etag, vary: 'accept-encoding' } });
  }
});

it('varies a GraphQL GET by what is accepted too', async () => {
  const { headers } = await server.get(
    `/graphql?query=${encodeURIComponent('{ specialRules(game: COLD_WAR) { text } }')}`,
  );
  expect(headers.vary).toBe('accept, accept-encoding');
});

it('compresses a cached look-up once', async () => {
  const kept = async () => (await server.get(RULES), server.services.lookups.atHand(`GET ${RULES} `).gzip);
  const first = await kept();
  expect(first.length).toBeGreaterThan(0);
  expect(await kept()).toBe(first);
});

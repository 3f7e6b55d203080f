import { request } from 'node:http';
import { buildClientSchema, getIntrospectionQuery } from 'graphql';
import { eventually, RIFLES, servedHere } from '../support/http';

const server = servedHere({ RATE_LIMIT: 'off' });
const times = (count, write) => Array.from({ length: count }, (_, index) => write(index)).join(' ');
const nested = (field, depth) => `${`${field} { `.repeat(depth)}name${' }'.repeat(depth)}`;
const ofTough = (selection) => `{ specialRule(game: KONFLIKT_47, keyword: "Tough") { ${selection} } }`;
const doubling = times(15, (index) => `fragment F${index} on Query { ...F${index + 1} ...F${index + 1} }`);

describe('a query past a limit', () => {
  it.each([
    ['depth', `{ __type(name: "Game") { ${nested('ofType', 19)} } }`],
    ['depth', `{ ${nested('a', 3000)} }`],
    ['depth', `{ ${'... { '.repeat(30)} __typename ${'}'.repeat(30)} }`],
    ['depth', '{ __type(name: "Game") { fields { type { fields { type { fields { name } } } } } } }'],
    ['aliases', `{ ${times(101, (index) => `a${index}: __typename`)} }`],
    [
      'aliases',
      `{ a: games { ...F } b: games { ...F } } fragment F on Game { ${times(50, (index) => `a${index}: id`)} }`,
    ],
    ['tokens', ofTough('name '.repeat(10_000))],
    ['query', `{ __typename ${' '.repeat(200_000)} }`],
    ['fields', `{ ${times(3001, (index) => `field${index}`)} }`],
    ['work', ofTough('name '.repeat(1000))],
    ['answer', ofTough(nested('related', 8))],
  ])('is refused, naming %s (%#)', async (limit, query) => {
    expect((await server.graphql(query)).json).toMatchObject({
      errors: [{ extensions: { code: 'LIMIT_EXCEEDED', limit } }],
    });
  });

  it('is refused if its fragments double at each level', async () => {
    const { json } = await server.graphql(`{ ...F0 } ${doubling} fragment F15 on Query { __typename }`);
    expect(json.errors[0].extensions.code).toBe('LIMIT_EXCEEDED');
  });

  it('is not given the lines of its faults if finding them would be slow', async () => {
    const faulty = `{ __type(${'name: "a" '.repeat(2000)}) { name } }`;
    const { errors } = (await server.graphql('\n'.repeat(100_000) + faulty)).json;
    expect(errors).toEqual([{ message: expect.stringContaining('only one argument'), extensions: expect.anything() }]);
  });

  it('shares one budget between its aliases', async () => {
    const ask = async (count) => {
      const searches = times(count, (index) => `a${index}: readKeywords(game: KONFLIKT_47, text: $text) { written }`);
      const text = times(60, (index) => `Unheard-of ${'abcdefghij'[index % 10]},`);
      return (await server.graphql(`query ($text: String!) { ${searches} }`, { text })).json.errors;
    };
    expect(await ask(1)).toBeUndefined();
    expect(await ask(100)).toMatchObject([{ extensions: { code: 'LIMIT_EXCEEDED', limit: 'work' } }]);
  });
});

describe('WORK_LIMIT', () => {
  const strict = servedHere({ RATE_LIMIT: 'off', WORK_LIMIT: '1000000' });
  const attacker = { models: 50, weapons: [{ name: 'Heavy howitzer', count: 100 }] };
  const attack = { konflikt47: { attacker, target: { models: 50 }, distance: 18 } };
  const query = 'query ($attack: AttackInput!) { resolveAttack(attack: $attack) { odds { mean } } }';

  it('lowers the budget on both transports, and the refusal gives the figure', async () => {
    const message = expect.stringContaining('work limit of 1000000 units');
    expect((await server.post('/v1/resolve-attack', { attack })).status).toBe(200);
    expect((await strict.post('/v1/resolve-attack', { attack })).json).toMatchObject({
      limit: 'work',
      detail: message,
    });
    expect((await strict.graphql(query, { attack })).json.errors).toMatchObject([{ message }]);
  });

  it('leaves the ruling and its dice to be had without the odds', async () => {
    const { json } = await strict.post('/v1/resolve-attack?odds=none', { attack, dice: { seed: 'light' } });
    expect(json.result.progress).toBe('COMPLETE');
  });
});

describe('a body past a limit', () => {
  it.each([
    ['nesting', `{"variables": ${'['.repeat(65)}`],
    ['values', `{"variables": [${'0,'.repeat(250_000)}0]}`],
    ['body', `{"variables": "${'x'.repeat(8 * 1024 * 1024)}"}`],
  ])('is refused on both transports, naming %s', async (limit, body) => {
    const refusal = { code: 'LIMIT_EXCEEDED', limit };
    expect((await server.post('/v1/resolve-attack', body)).json).toMatchObject(refusal);
    expect((await server.post('/graphql', body)).json.errors[0].extensions).toEqual(refusal);
  });
});

describe('many large bodies arriving at once', () => {
  it('are shed, while small ones are answered, until their senders finish or hang up', async () => {
    const large = { attack: RIFLES, padding: 'x'.repeat(5_000_000) };
    const unfinished = Array.from({ length: 4 }, () => request(`${server.url}/graphql`, { method: 'POST' }));
    for (const one of unfinished) one.on('error', () => {}).write(Buffer.alloc(8_000_000));
    await Promise.all(unfinished.map((one) => new Promise((resolve) => one.write('x', resolve))));
    await eventually(async () => (await server.post('/v1/resolve-attack', large)).status === 503);
    expect((await server.post('/v1/resolve-attack', { attack: RIFLES })).status).toBe(200);
    for (const one of unfinished) one.destroy();
    await eventually(async () => (await server.post('/v1/resolve-attack', large)).json.path === 'padding');
  });
});

describe('what honest tools send', () => {
  it('includes the fullest introspection query', async () => {
    const everything = {
      descriptions: true,
      specifiedByUrl: true,
      directiveIsRepeatable: true,
      schemaDescription: true,
    };
    const { json } = await server.graphql(
      getIntrospectionQuery({ ...everything, inputValueDeprecation: true, oneOf: true }),
    );
    expect(buildClientSchema(json.data).getType('AttackInput').isOneOf).toBe(true);
  });

  it('includes fifty rulings at once, with their steps and odds', async () => {
    const selection =
      'legal steps { key needs modifiers { value reason } } odds { measure mean outcomes { value probability } }';
    const query = `query ($a: AttackInput!) { ${times(50, (index) => `a${index}: resolveAttack(attack: $a) { ${selection} }`)} }`;
    expect(Object.keys((await server.graphql(query, { a: RIFLES })).json.data)).toHaveLength(50);
  });

  it('includes brackets and quotes inside strings', async () => {
    const { json } = await server.post('/v1/resolve-attack', {
      attack: RIFLES,
      dice: { seed: `\\"${'['.repeat(100)}` },
    });
    expect(json.legal).toBe(true);
  });
});

import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import Ajv from 'ajv/dist/2020';
import addFormats from 'ajv-formats';
import { games } from '../../src/games';
import { ROOT } from '../support/build';
import { kebab, RIFLES, servedHere } from '../support/http';
import { readySetup, stepsOf } from '../support/player';
import { temporaryFolder } from '../support/processes';

const server = servedHere({ RATE_LIMIT: 'off' });
let document;
let ajv;

/** The document leaves answers open to new fields. Here they are closed, so that an undescribed field is found. */
const closed = (_, value) =>
  value?.type === 'object' && value.properties ? { additionalProperties: false, ...value } : value;

beforeAll(async () => {
  const { text } = await server.get('/v1/openapi.json');
  document = JSON.parse(text);
  ajv = addFormats(new Ajv({ strict: false, inlineRefs: false })).addSchema(JSON.parse(text, closed), 'api');
});

function faultsOf(value, ...keys) {
  const validate = ajv.getSchema(
    `api#/${keys.map((key) => encodeURIComponent(String(key).replaceAll('/', '~1'))).join('/')}/schema`,
  );
  return validate(value) ? [] : validate.errors;
}

async function expectDescribed(query, body) {
  const route = `/v1/${kebab(query)}`;
  const { status, json } = await server.post(route, body);
  expect(status).toBe(200);
  expect(
    faultsOf(JSON.parse(JSON.stringify(body)), 'paths', route, 'post', 'requestBody', 'content', 'application/json'),
  ).toEqual([]);
  expect(faultsOf(json, 'paths', route, 'post', 'responses', 200, 'content', 'application/json')).toEqual([]);
}

describe('the OpenAPI document', () => {
  it("is valid by the OpenAPI Initiative's schema", () => {
    const file = path.join(temporaryFolder(), 'openapi.json');
    fs.writeFileSync(file, JSON.stringify(document));
    const verdict = execFileSync(process.execPath, [path.join(ROOT, 'node_modules', '.bin', 'validate-api'), file], {
      encoding: 'utf8',
    });
    expect(JSON.parse(verdict)).toEqual({ valid: true });
  });

  it.each(games)(
    "describes the requests and answers of every example in $name, and the game's look-ups",
    async ({ id: game, rulebook }) => {
      for (const { example } of rulebook.rules.filter((rule) => rule.example)) {
        const dice = example.query.startsWith('resolve') ? { seed: 'openapi' } : undefined;
        await expectDescribed(example.query, { dice, ...example.arguments });
      }
      for (const query of ['specialRules', 'weapons', 'unitCards', 'rulebook']) await expectDescribed(query, { game });
    },
  );

  const position = { konflikt47: { unit: { models: 5 }, at: { x: 9, y: 9 } } };
  const { attacker, target } = RIFLES.konflikt47;
  const roster = fs.readFileSync(path.join(ROOT, 'src', 'web', 'public', 'sample.ros'), 'utf8');

  it.each([
    ['games', {}],
    ['searchRules', { text: 'smoke' }],
    ['readKeywords', { game: 'KONFLIKT_47', text: 'Team, HE (D2), Tuogh' }],
    ['resolveAttack', { attack: RIFLES }],
    ['legalActions', { situation: { konflikt47: { unit: attacker } } }],
    ['checkMove', { position, move: { kind: 'ADVANCE', points: [{ x: 30, y: 9 }] } }],
    ['findRoute', { position, move: { kind: 'RUN', points: [{ x: 12, y: 9 }] } }],
    ['lineOfSight', { sight: { konflikt47: { attacker, target, from: { x: 1, y: 1 }, to: { x: 9, y: 1 } } } }],
    ['matchups', { matchups: { konflikt47: { attackers: [attacker], targets: [target], distances: [10, 99] } } }],
    ['importRoster', { file: { text: roster } }],
  ])('describes %s', expectDescribed);

  it('has an example that works on every request body', async () => {
    for (const [route, { post }] of Object.entries(document.paths).filter(([, { post }]) => post)) {
      const { example } = post.requestBody.content['application/json'];
      const { status, json } = await server.post(route, example);
      expect({ route, status, objections: json?.objections ?? [] }).toEqual({ route, status: 200, objections: [] });
      if (json)
        expect(faultsOf(json, 'paths', route, 'post', 'responses', 200, 'content', 'application/json')).toEqual([]);
    }
  });

  it.each(games)('describes every kind of prompt in a game of $name', async (game) => {
    const seen = new Set();
    for await (const { now, answer } of stepsOf(readySetup(game, { size: 3, measured: true, turns: 1 }), 1)) {
      if (seen.has(now.prompt?.key)) continue;
      seen.add(now.prompt?.key);
      await expectDescribed('play', { state: now.state, answers: answer && [answer] });
    }
    expect(seen.size).toBeGreaterThan(3);
  });

  it('suits code generators: no union round a reference, no shape without a name, no closed enum in an answer', () => {
    const { schemas } = document.components;
    expect(JSON.stringify(schemas)).not.toMatch(/"(anyOf|oneOf)":\[/);
    const inAnswers = new Set(['Ruling', 'Play', 'Roster', 'Problem']);
    for (const name of inAnswers)
      for (const [, inner] of JSON.stringify(schemas[name]).matchAll(/schemas\/(\w+)/g)) inAnswers.add(inner);
    expect([...inAnswers].filter((name) => JSON.stringify(schemas[name]).includes('"enum":'))).toEqual([]);
    const inline = Object.values(schemas).flatMap(({ properties = {} }) => Object.values(properties));
    expect(inline.filter((each) => (each.items ?? each).properties)).toEqual([]);
  });

  it('describes a problem', async () => {
    const { status, json } = await server.post('/v1/resolve-attack', { attack: {} });
    expect(
      faultsOf(json, 'components', 'responses', `Problem${status}`, 'content', 'application/problem+json'),
    ).toEqual([]);
  });
});

import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import Ajv from 'ajv/dist/2020';
import addFormats from 'ajv-formats';
import { games } from '../../src/games';
import { ROOT } from '../support/build';
import { kebab, RIFLES, servedHere } from '../support/http';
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

  it('describes a problem', async () => {
    const { status, json } = await server.post('/v1/resolve-attack', { attack: {} });
    expect(
      faultsOf(json, 'components', 'responses', `Problem${status}`, 'content', 'application/problem+json'),
    ).toEqual([]);
  });
});

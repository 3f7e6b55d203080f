// Records the API as released, in baseline/. The tests hold every later commit to it, so run this only for a release.
// Requests already stored are kept with their answers, and those of this release are added, as are its states.
const fs = require('node:fs');
const { parse, print, printSchema, visit } = require('graphql');
const { openApiDocument } = require('../dist/api/rest/openapi');
const { operationsOf } = require('../dist/api/rest/operations');
const { schema } = require('../dist/api/schema');
const { Work } = require('../dist/engine/core/work');
const { games } = require('../dist/games');
const { version } = require('../package.json');
const { setupOf, stepsOf } = require('./random-player.cjs');
const { answererOf, file, standingOf, storedRequests } = require('./stored-answers.cjs');

const operations = operationsOf(schema);
const answerTo = (query, given) => operations.find(({ field }) => field.name === query).answer(given, [], new Work());

/** The same request, with the units that its ruling returned in place of those that it sent. */
async function sentBack({ query, arguments: given }, field) {
  const { result } = await answerTo(query, { ...given, dice: { seed: 'baseline' } });
  const next = structuredClone({ ...given, dice: undefined, choices: undefined });
  const input = next.attack?.[field] ?? Object.values(next.action[field])[0];
  for (const { path: at, unit } of result?.units ?? []) {
    const keys = at.split('.');
    keys.slice(0, -1).reduce((within, key) => within[key], input)[keys.at(-1)] = unit[field];
  }
  // A unit that was wiped out may no longer have what the rest of the request names.
  return answerTo(query, next).then(
    () => [{ query, arguments: next }],
    () => [],
  );
}

/** A state from each phase of each game and scenario, on a real table with table dice and on a measured one with a seed. */
async function recordStates() {
  for (const game of await answerTo('games', {})) {
    const armies = await answerTo('readyArmies', { game: game.id });
    const seen = new Set();
    for (const { key: scenario } of await answerTo('scenarios', { game: game.id })) {
      for (const way of [{}, { measured: true, seed: 'baseline' }]) {
        for await (const { now } of stepsOf(setupOf(game, armies, { ...way, scenario, turns: 4 }), answerTo, 1)) {
          const { phase, prompt, state } = now;
          const kind = [way.measured, phase, prompt?.kind ?? scenario].join();
          if (seen.has(kind)) continue;
          seen.add(kind);
          const line = { version, game: game.id, scenario, phase, ...standingOf(now), state };
          fs.appendFileSync(file('states.jsonl'), `${JSON.stringify(line)}\n`);
        }
      }
    }
  }
}

async function record() {
  const bare = visit(parse(printSchema(schema)), {
    enter: (node) => (node.description ? { ...node, description: undefined } : undefined),
  });
  fs.writeFileSync(file('schema.graphql'), `${print(bare)}\n`);
  const withoutProse = (key, value) => (key === 'description' && typeof value === 'string' ? undefined : value);
  fs.writeFileSync(file('openapi.json'), `${JSON.stringify(openApiDocument(schema, version), withoutProse)}\n`);

  const stored = file('requests.jsonl');
  const lines = new Set(fs.readFileSync(stored, 'utf8').trim().split('\n'));
  for (const { field, rulebook } of games) {
    for (const { example } of rulebook.rules.filter((rule) => rule.example)) {
      const again = example.query.startsWith('resolve') ? await sentBack(example, field) : [];
      for (const request of [example, ...again]) lines.add(JSON.stringify(request));
    }
  }
  fs.writeFileSync(stored, `${[...lines].join('\n')}\n`);

  const summaryOf = answererOf(schema, Work);
  for (const request of storedRequests().filter(({ answer }) => !answer)) {
    fs.appendFileSync(file('answers.jsonl'), `${JSON.stringify(await summaryOf(request))}\n`);
  }
  if (!fs.readFileSync(file('states.jsonl'), 'utf8').includes(`"version":"${version}"`)) await recordStates();
}

void record();

// Requests that are made to be slow: ordinary ones with their lists lengthened, their texts spoilt and their fields repeated.
const fs = require('node:fs');
const path = require('node:path');
const { getNamedType, isLeafType } = require('graphql');
const { uniformInt } = require('pure-rand/distribution/uniformInt');
const { xoroshiro128plus } = require('pure-rand/generator/xoroshiro128plus');
const { selectEverything } = require('../dist/api/rest/selection');
const { schema } = require('../dist/api/schema');
const { groupBy, listOf } = require('../dist/engine/core/lists');
const { kebabCase } = require('../dist/engine/core/names');
const { games } = require('../dist/games');
const sized = require('./sized.cjs');

const queries = schema.getQueryType().getFields();
const generator = xoroshiro128plus(Number(process.env.PROPERTY_SEED ?? 47));
const pick = (items) => items[uniformInt(generator, 0, items.length - 1)];

const TEXTS = ['\ufdfa', 'ﬃé ', 'Tuogh Fightrs ', 'armour, ', 'a b ', '((', '1 ', 'fire and move or '];
const LENGTHS = [12, 24, 50, 64, 100, 200, 400];

/** A whole game's requests, with the first thing that each prompt offers for an answer. */
async function gameRequests({ id: game, play }, ask) {
  if (!play?.armies.length) return [];
  const armies = await ask('readyArmies', { game });
  const players = armies.map(({ units }, side) => ({ id: `player-${side}`, units }));
  const requests = [['newGame', { setup: { game, players, seed: 'bench' } }]];
  for (let now = await ask(...requests[0]); now.prompt && requests.length < 60; now = await ask(...requests.at(-1))) {
    const option = now.prompt.options.find(({ legal }) => legal);
    const answer = option ? { choose: option.id } : { number: now.prompt.most };
    requests.push(['play', { state: now.state, answers: [answer] }]);
  }
  return requests;
}

function requestsOn(position) {
  const [[field, { unit, at, table, board }]] = Object.entries(position);
  const to = board ? { column: at.column + 1, row: at.row } : { x: at.x + 2, y: at.y + 2 };
  const move = { kind: 'ADVANCE', [board ? 'hexes' : 'points']: [to] };
  return [
    ['legalActions', { situation: { [field]: { unit } } }],
    ['checkMove', { position, move }],
    ['findRoute', { position, move }],
    ['lineOfSight', { sight: { [field]: { attacker: unit, from: at, to, table, board } } }],
  ];
}

/** Ordinary requests, by query. */
async function ordinary(ask) {
  const stored = fs.readFileSync(path.join(__dirname, '..', 'baseline', 'requests.jsonl'), 'utf8');
  const all = stored.match(/.+/g).map((line) => Object.values(JSON.parse(line)));
  for (const request of Object.values(sized).flatMap((make) => [make(12), make(60)])) {
    all.push([Object.keys(queries).find((name) => kebabCase(name) === request[0]), request[1]]);
  }
  for (const [, { position }] of [...all]) if (position) all.push(...requestsOn(position));
  for (const game of games) {
    const [{ name: text, id }] = game.rulebook.rules;
    const given = { game: game.id, text, keyword: text, id };
    for (const { name, args } of Object.values(queries).filter(({ extensions }) => extensions.lookup))
      all.push([name, Object.fromEntries(args.map((one) => [one.name, given[one.name]]))]);
    all.push(...(await gameRequests(game, ask)));
  }
  return [...groupBy(all, ([query]) => query).values()];
}

function* placesIn(holder) {
  for (const [key, value] of Object.entries(holder)) {
    yield { holder, key, value };
    if (value && typeof value === 'object') yield* placesIn(value);
  }
}

const spoilt = () => ''.padEnd(pick([14, 190, 190, 1990]), pick(TEXTS));

function copyOf(item, index) {
  if (item.x !== undefined) return { ...item, x: item.x + Math.cos(index), y: item.y + Math.sin(index) };
  return item.id ? { ...item, id: `unit-${index}` } : item;
}

function lengthened(list) {
  const text = spoilt();
  return listOf(pick(LENGTHS), (index) => (list.length > 0 ? copyOf(list[index % list.length], index) : text + index));
}

/** Which values a change fits, and what it makes of them. */
const CHANGES = [
  [(value, key) => Array.isArray(value) && (value.length > 0 || key === 'rules'), lengthened],
  [(value) => typeof value === 'string' && /^[A-Z][a-z]/.test(value), spoilt],
  [Number.isInteger, () => pick(LENGTHS)],
];

function changed([query, given]) {
  const copy = JSON.parse(JSON.stringify(given));
  if (queries[query].args.some(({ name }) => name === 'options'))
    copy.options = { ...copy.options, ignoreUnknownRules: pick([true, true, false]) };
  for (let changes = pick([0, 1, 2, 3]); changes > 0; changes--) {
    const [fits, change] = pick(CHANGES);
    const places = [...placesIn(copy)].filter(({ value, key }) => fits(value, key));
    if (places.length === 0) continue;
    const { holder, key, value } = pick(places);
    holder[key] = change(value);
  }
  return copy;
}

/** The query or one of its fields under as many aliases as the limits allow. */
function repeated(query) {
  const { args, type } = queries[query];
  const field = pick(Object.values(getNamedType(type).getFields()));
  const inner = `${field.name} ${isLeafType(getNamedType(field.type)) ? '' : selectEverything(schema, field, true)}`;
  const selection = inner.replaceAll('(measures: $odds)', '');
  const times = Math.min(100, Math.floor(2000 / selection.split(' ').length));
  const aliased = (text) => listOf(times, (index) => `a${index}: ${text}`).join(' ');
  const listed = (write) => (args.length > 0 ? `(${args.map(write).join(' ')})` : '');
  const call = query + listed(({ name }) => `${name}: $${name}`);
  const declared = listed((one) =>
    `$${one.name}: ${one.type}`.replace(/!$/, one.defaultValue === undefined ? '!' : ''),
  );
  return `query ${declared} { ${pick([`${call} { ${aliased(selection)} }`, aliased(`${call} { ${selection} }`)])} }`;
}

/** Gives a function that makes one more: its query, the REST query that it asks if it is not GraphQL, and its body. */
async function awkwardRequests(ask) {
  const requests = await ordinary(ask);
  return () => {
    const request = pick(pick(requests));
    const [query, given] = [request[0], changed(request)];
    return pick([true, false])
      ? [query, query, given]
      : [query, undefined, { query: repeated(query), variables: given }];
  };
}

module.exports = { awkwardRequests };

import { getNamedType, isLeafType } from 'graphql';
import { schema } from '../../src/api/schema';
import { games } from '../../src/games';
import { Mutator } from '../support/fuzz';
import { eventually, kebab } from '../support/http';
import { startUmpire } from '../support/processes';

// PROPERTY_SEED=1 FUZZ_RUNS=20000 npx jest fuzz tries other requests, and more of them.
const SEED = Number(process.env.PROPERTY_SEED ?? 47);
const RUNS = Number(process.env.FUZZ_RUNS ?? 150);
const TIMEOUT = 60_000 + RUNS * 50;

const queries = schema.getQueryType().getFields();
let umpire;
beforeAll(async () => (umpire = await startUmpire({ RATE_LIMIT: 'off' })));

function overGraphql(query, given) {
  const { args, type } = queries[query];
  const listed = (write) => (args.length > 0 ? `(${args.map(write).join(' ')})` : '');
  const call = `${query}${listed(({ name }) => `${name}: $${name}`)} ${isLeafType(getNamedType(type)) ? '' : '{ __typename }'}`;
  return umpire.graphql(`query ${listed((one) => `$${one.name}: ${one.type}`)} { ${call} }`, given);
}

async function faultIn({ status, json, text, headers }) {
  if (status >= 500) {
    const line = await eventually(() => umpire.logged().find(({ id, err }) => err && id === headers['x-request-id']));
    return line.err.stack.split('\n').slice(0, 3).join('');
  }
  const nonsense = /.{0,60}(\bNaN\b|\bundefined\b|\[object Object\]).{0,20}/.exec(text);
  if (nonsense) return nonsense[0];
  for (const { measure, outcomes } of json?.odds ?? []) {
    const total = outcomes.reduce((sum, { probability }) => sum + probability, 0);
    if (Math.abs(total - 1) > 1e-9) return `The odds of ${measure} sum to ${total}`;
  }
  return undefined;
}

/** Sends each request, and keeps the shortest that shows each fault. A request that hangs throws. */
async function tryAll(mutator, runs, nextRequest) {
  const faults = new Map();
  let answered = 0;
  for (let run = 0; run < runs; run++) {
    const [query, given] = nextRequest();
    const request = `${query} ${JSON.stringify(given)}`;
    const route = `/v1/${kebab(query)}`;
    const answer = await umpire.post(route, given).catch((cause) => {
      throw new Error(`No answer to ${request}`, { cause });
    });
    if (answer.status === 200) answered++;
    let fault = await faultIn(answer);
    if (answer.status === 200 && getNamedType(queries[query].type).getFields?.().svg && mutator.chance(0.2)) {
      fault ??= await faultIn(await umpire.post(`${route}.svg`, given));
    }
    if (answer.status < 404 && mutator.chance(0.2)) {
      // GraphQL is asked for no fields, so it may miss a fault that REST meets in working them out, but may not add one.
      const code = (await overGraphql(query, given)).json.errors?.[0].extensions.code;
      if (code !== undefined && code !== answer.json.code) fault ??= `GraphQL says ${code}, REST ${answer.json.code}`;
    }
    const kind = fault?.replace(/\d+/g, '#');
    const report = `${fault} <- ${request}`;
    if (fault && !(faults.get(kind)?.length < report.length)) faults.set(kind, report);
  }
  return { faults: [...faults.values()], answered };
}

const examplesOf = ({ rulebook }) => rulebook.rules.flatMap(({ example }) => example ?? []);

function learned(mutator, examples) {
  const known = new Map();
  for (const { query, arguments: given } of examples) mutator.learn(queries[query].args, given, known);
  return known;
}

it.each(games.map((game) => [game.name, game]))(
  "changes to %s's examples get an answer or a refusal",
  async (_, game) => {
    const mutator = new Mutator(SEED);
    const examples = examplesOf(game);
    const known = learned(mutator, examples);
    const { faults, answered } = await tryAll(mutator, RUNS, () => {
      const { query, arguments: example } = mutator.pick(examples);
      const { args } = queries[query];
      const given = JSON.parse(JSON.stringify(example));
      if (args.some(({ name }) => name === 'dice')) given.dice = { seed: String(mutator.below(1e6)) };
      for (let changes = 1 + mutator.below(4); changes > 0; changes--) mutator.mutate(args, given, known);
      return [query, given];
    });
    expect(faults).toEqual([]);
    // Otherwise this would be a test of validation alone.
    expect(answered).toBeGreaterThan(RUNS / 4);
  },
  TIMEOUT,
);

it(
  'requests made from the schema alone get an answer or a refusal',
  async () => {
    const mutator = new Mutator(SEED);
    const known = learned(mutator, games.flatMap(examplesOf));
    const { faults } = await tryAll(mutator, RUNS * 2, () => {
      const { name, args } = mutator.pick(Object.values(queries));
      return [name, mutator.object(args, undefined, known)];
    });
    expect(faults).toEqual([]);
  },
  TIMEOUT,
);

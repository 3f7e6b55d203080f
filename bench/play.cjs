const { operationsOf } = require('../dist/api/rest/operations');
const { schema } = require('../dist/api/schema');
const { Work } = require('../dist/engine/core/work');
const { planCache } = require('../dist/engine/queries/rulings');
const { setupOf, stepsOf } = require('../scripts/random-player.cjs');
const { figure, inTurn, ms, printTable } = require('./measure.cjs');

const TURNS = 5;
const operations = new Map(operationsOf(schema).map((operation) => [operation.field.name, operation]));
const ask = (query, given, odds = []) => operations.get(query).answer(given, odds ?? undefined, new Work());

/** Answers the requests in turn, to the answer's text, as REST does. Null asks for the odds of every measure. */
const all = (requests, odds) => async () => {
  planCache.clear();
  for (const { query, arguments: given } of requests) JSON.stringify(await ask(query, given, odds));
};

/** A random game with twelve units a side: every step of it by turn, the attacks that it came to, and its longest state. */
async function gameOf(game, measured) {
  const setup = setupOf(game, await ask('readyArmies', { game: game.id }), {
    size: 12,
    measured,
    turns: TURNS,
    seed: 'bench',
  });
  const [turns, attacks] = [new Map(), []];
  let longest = 0;
  for await (const { now, answer } of stepsOf(setup, ask, 1)) {
    const request = { query: 'play', arguments: { state: now.state, answers: [answer] } };
    if (answer && now.turn > 0) turns.set(now.turn, [...(turns.get(now.turn) ?? []), request]);
    attacks.push(...now.events.flatMap(({ key, request }) => (key === 'attacked' ? [request] : [])));
    longest = Math.max(longest, now.state.length);
  }
  return { turns: [...turns.values()], attacks, longest };
}

const over = (ratio, most) => `${figure(ratio)}${ratio > most ? ', **missed**' : ''}`;

async function play() {
  const rows = [];
  for (const game of await ask('games', {})) {
    for (const measured of [false, true]) {
      const { turns, attacks, longest } = await gameOf(game, measured);
      const [opening, closing] = [turns[0], turns.at(-1)];
      const { first, second } = await inTurn(all(opening), all(closing), { rounds: 3, warmUp: 300 });
      const [early, late] = [first / opening.length, second / closing.length];
      const single = (await inTurn(all(attacks, null), all([]), { rounds: 3, warmUp: 200 })).first / attacks.length;
      const step = (early + late) / 2;
      const ratios = [over(late / early, 1.5), ms(single), over(step / single, measured ? 30 : 5)];
      rows.push([game.name, measured ? 'Measured' : 'Real', ms(early), ms(late), ...ratios, figure(longest)]);
    }
  }
  const head = [
    'Game',
    'Table',
    'A step, first turn',
    'Last turn',
    'Last over first',
    'An attack',
    'Step over attack',
    'Longest state',
  ];
  printTable(head, rows);
}

module.exports = { play };

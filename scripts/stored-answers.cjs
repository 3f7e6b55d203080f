// What the stored requests in baseline/ were answered, and how today's answers differ. The tests read this too.
const fs = require('node:fs');
const path = require('node:path');
const { execute, parse } = require('graphql');

const file = (name) => path.join(__dirname, '..', 'baseline', name);
const linesOf = (name) => fs.readFileSync(file(name), 'utf8').split('\n').filter(Boolean).map(JSON.parse);

const RULING = 'legal odds { measure unitId mean } result { rolls { faces } }';
const SELECTIONS = {
  resolveAttack: RULING,
  resolveAction: RULING,
  legalMoves: 'legal options { kind allowance }',
  validateArmy: 'legal points',
};

/** Every stored request. `answer` is its last correction, or else what its release answered; `line` counts from 1. */
function storedRequests() {
  const corrections = fs.readdirSync(file('corrections')).flatMap((name) => linesOf(`corrections/${name}`));
  const answers = linesOf('answers.jsonl');
  return linesOf('requests.jsonl').map((request, index) => {
    const line = index + 1;
    const { attack, action, position, army } = request.arguments;
    const [field] = Object.keys(attack ?? action ?? position ?? army);
    const answer = corrections.findLast((each) => each.line === line)?.answer ?? answers[index];
    return { ...request, line, field, answer };
  });
}

/** Makes a function that gives a request's legality, means, allowances, points and dice. A ruling is seeded by its line. */
function answererOf(schema, Work) {
  const documents = Object.entries(SELECTIONS).map(([query, selection]) => {
    const { args } = schema.getQueryType().getFields()[query];
    const declared = args.map(({ name, type }) => `$${name}: ${type}`);
    const passed = args.map(({ name }) => `${name}: $${name}`);
    return [query, parse(`query (${declared}) { answer: ${query}(${passed}) { ${selection} } }`)];
  });
  return async ({ query, arguments: given, line }) => {
    const variableValues = { ...given, dice: { seed: `baseline-${line}`, ...given.dice } };
    const [, document] = documents.find(([name]) => name === query);
    const { data, errors } = await execute({ schema, document, variableValues, contextValue: { work: new Work() } });
    if (errors) return { refused: errors[0].message };
    const { legal, points, odds = [], options = [], result } = data.answer;
    return Object.fromEntries([
      ['legal', legal],
      ...(points === undefined ? [] : [['points', points]]),
      ...odds.map(({ measure, unitId, mean }) => [unitId ? `${measure} of ${unitId}` : measure, +mean.toPrecision(12)]),
      ...options.map(({ kind, allowance }) => [kind, allowance]),
      ...(result ? [['dice', result.rolls.map(({ faces }) => faces?.join(' ')).join(', ')]] : []),
    ]);
  };
}

/** The changes in words. An answer may gain a measure or a kind of move without having changed. */
function changesBetween(was, now) {
  if (now.refused) return [`refused: ${now.refused}`];
  const isSame = (a, b) => a === b || (typeof a === 'number' && typeof b === 'number' && Math.abs(a - b) < 1e-9);
  const changed = Object.keys(was).filter((key) => !isSame(was[key], now[key]));
  return changed.map((key) => `${key} was ${was[key]}, and is ${now[key] ?? 'gone'}`);
}

/** What a game's state must still say when a later release opens it. */
function standingOf({ turn, scores, units }) {
  const placeOf = ({ aboard, hex, bases: [first] }) =>
    aboard ?? (hex ? `${hex.column},${hex.row}` : first && `${first.x},${first.y}`);
  const standing = units
    .filter(({ destroyed }) => !destroyed)
    .map((unit) => `${unit.id} ${placeOf(unit) ?? unit.whereabouts}`);
  return { turn, points: scores.map(({ points }) => points), standing };
}

const storedStates = () => linesOf('states.jsonl');

module.exports = { answererOf, changesBetween, file, standingOf, storedRequests, storedStates };

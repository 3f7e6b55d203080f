import { execute, executeSync, getNamedType, isLeafType, parse } from 'graphql';
import { schema } from '../../src/api/schema';
import { Work } from '../../src/engine/core/work';

function everything(type) {
  const named = getNamedType(type);
  if (isLeafType(named)) return '';
  if (named.name === 'SpecialRule') return '{ id name }';
  const fields = Object.values(named.getFields()).filter(({ name }) => name !== 'svg' && name !== 'explainedBy');
  return `{ ${fields.map((field) => `${field.name} ${selectionOf(field.type)}`).join(' ')} }`;
}

const within = [];

/** A type that holds its own kind, as a transport holds passengers, is followed twice and no further. */
function selectionOf(type) {
  const named = getNamedType(type);
  if (within.filter((outer) => outer === named).length > 1) return '{ __typename }';
  within.push(named);
  const selection = everything(type);
  within.pop();
  return selection;
}

const documents = new Map();

function documentFor(query) {
  if (!documents.has(query)) {
    const { args, type } = schema.getQueryType().getFields()[query];
    const listed = (write) => (args.length > 0 ? `(${args.map(write).join(', ')})` : '');
    const call = `${query}${listed(({ name }) => `${name}: $${name}`)}`;
    documents.set(
      query,
      parse(`query ${listed((arg) => `$${arg.name}: ${arg.type}`)} { answer: ${call} ${selectionOf(type)} }`),
    );
  }
  return documents.get(query);
}

function requestFor(query, variableValues) {
  return { schema, document: documentFor(query), variableValues, contextValue: { work: new Work() } };
}

function answerIn({ data, errors }) {
  if (errors) throw errors[0].originalError ?? errors[0];
  return JSON.parse(JSON.stringify(data.answer));
}

/** Runs one query through the real schema, in process, and gives every field of its answer. Throws what was refused. */
export function ask(query, variableValues = {}) {
  return answerIn(executeSync(requestFor(query, variableValues)));
}

/** As `ask`, for a query that answers with a promise. */
export async function askAndWait(query, variableValues = {}) {
  return answerIn(await execute(requestFor(query, variableValues)));
}

/** The refusal that a request meets, as `{ code, message }`. */
export function refusalOf(request) {
  try {
    request();
  } catch (error) {
    return { code: error.code, message: error.message };
  }
  throw new Error('The request was not refused');
}

/** A ruling, with short ways to what tests ask of it. */
function readable(ruling, field) {
  const find = (list, measure, unitId) =>
    list.find((each) => each.measure === measure && (!unitId || each.unitId === unitId));
  return {
    ...ruling,
    cites: ruling.rulesApplied.map(({ name }) => name),
    leansOn: ruling.conventions.map(({ key }) => key),
    objectionCodes: ruling.objections.map(({ code }) => code),
    step: (key) => ruling.steps.find((step) => step.key === key),
    mean: (measure, unitId) => find(ruling.odds, measure, unitId).mean,
    chance: (measure, value, unitId) =>
      find(ruling.odds, measure, unitId).outcomes.find((each) => each.value === value)?.probability ?? 0,
    measured: (measure, unitId) => find(ruling.result.measures, measure, unitId).value,
    unit: (path) => ruling.result.units.find((after) => after.path === path).unit[field],
    details: ruling.result?.details?.[field],
  };
}

/** `attack` and `act` for one game. `more` holds the other arguments: dice, choices, modifiers, options. */
export function rulingsOf(field) {
  return {
    attack: (attack, more = {}) => readable(ask('resolveAttack', { attack: { [field]: attack }, ...more }), field),
    act: (action, more = {}) => readable(ask('resolveAction', { action: { [field]: action }, ...more }), field),
  };
}

/** Table dice: a list is a handful's faces, and a number is its successes. */
export function rolled(...handfuls) {
  return { dice: { rolled: handfuls.map((each) => (Array.isArray(each) ? { faces: each } : { successes: each })) } };
}

/** Options that choose conventions: `choosing({ 'strike-order': 'attacker-first' })`. */
export function choosing(choices) {
  return { options: { conventions: Object.entries(choices).map(([key, choice]) => ({ key, choice })) } };
}

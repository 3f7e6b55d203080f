import fs from 'node:fs';
import path from 'node:path';
import { schema } from '../../src/api/schema';
import { Refusal } from '../../src/engine/core/refusal';
import { Work } from '../../src/engine/core/work';
import { fieldsOf } from '../../src/engine/inputs/fields';
import { checked } from '../../src/engine/inputs/validate';
import { written } from '../../src/engine/inputs/written';
import * as queries from '../../src/engine/queries';
import { Mutator } from './fuzz';

// PROPERTY_SEED=1 PROPERTY_RUNS=20 tries other cases, and twenty times as many.
export const SEED = Number(process.env.PROPERTY_SEED ?? 47);
export const runs = (usual) => usual * Number(process.env.PROPERTY_RUNS ?? 1);

const queryFields = schema.getQueryType().getFields();

/** One query as a plain function, which is far quicker than `ask`. A refusal comes back as `{ refusal }`. */
export function call(query, args) {
  try {
    return queries[query](checked(queryFields[query].extensions.args, args), new Work());
  } catch (error) {
    if (error instanceof Refusal) return { refusal: error };
    throw new Error(`${query} fails on ${JSON.stringify(args)}`, { cause: error });
  }
}

const stored = fs
  .readFileSync(path.join(process.cwd(), 'baseline', 'requests.jsonl'), 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));

function* unitsIn(game, shape, value) {
  if (shape === game.unit) yield written(shape, value);
  for (const { name, kind } of fieldsOf(shape)) {
    const inner = (kind.item ?? kind).shape?.();
    if (inner) for (const item of [value[name] ?? []].flat()) yield* unitsIn(game, inner, item);
  }
}

/** Makes a game's units and requests at random: those of its rules' examples, with fields changed and other rules added. */
export class Generator extends Mutator {
  known = new Map();

  constructor(
    readonly game,
    seed = SEED,
  ) {
    super(seed);
    this.requests = [...game.rulebook.rules.flatMap(({ example }) => example ?? []), ...stored]
      .filter((request) => Object.values(request.arguments).some((value) => value?.[game.field]))
      .map(({ query, arguments: args }) => ({ query, args: JSON.parse(JSON.stringify(args)) }));
    for (const { query, args } of this.requests) this.learn(queryFields[query].args, args, this.known);
    const units = this.requests.flatMap(({ query, args }) => [
      ...unitsIn(game, queryFields[query].extensions.args, args),
    ]);
    this.units = [...new Map(units.map((unit) => [JSON.stringify(unit), unit])).values()];
    this.unitFields = Object.values(schema.getType(game.unit.name).getFields());
  }

  keyword(place) {
    const rules = this.game.rulebook.rules.filter(({ belongsOn }) => belongsOn.includes(place));
    const { name, value } = this.pick(rules);
    const accepted = ['1', '2', '3', '4', '6', '8', 'D6'].filter((each) => value?.read(each) !== undefined);
    return value ? `${name} (${this.pick(accepted)})` : name;
  }

  /** A unit that the game accepts, from `from` or else from any example. */
  unit(from) {
    for (;;) {
      const unit = structuredClone(from ?? this.pick(this.units));
      for (let changes = this.below(3); changes > 0; changes--) {
        const field = this.pick(this.unitFields);
        unit[field.name] = this.value(field, this.game.unit.name, this.known);
      }
      if (this.chance(0.5)) unit.rules = [...(unit.rules ?? []), this.keyword('UNIT')];
      const weapon = unit.weapons?.length > 0 && this.chance(0.3) && this.pick(unit.weapons);
      if (weapon) weapon.rules = [...(weapon.rules ?? []), this.keyword('WEAPON')];
      if (!call('legalActions', { situation: { [this.game.field]: { unit } } }).refusal) return unit;
      if (from && this.chance(0.2)) return from;
    }
  }

  /** The game's own input to one of the examples of a query, with its units changed. */
  input(query) {
    const { args } = this.pick(this.requests.filter((request) => request.query === query));
    const input = structuredClone(Object.values(args).find((value) => value?.[this.game.field])[this.game.field]);
    const holder = query === 'resolveAction' ? Object.values(input)[0] : input;
    for (const field of ['attacker', 'target', 'unit'])
      if (holder[field] && this.chance(0.7)) holder[field] = this.unit(holder[field]);
    return input;
  }
}

/**
 * Holds `legalActions` to the rulings. `rulingOf(option, situation)` gives the `[query, arguments]` that takes an option,
 * with all that the situation leaves open as favourable as it can be. A ruling that lacks a figure proves nothing.
 * It gives the disagreements, and the kinds and names of the options that were compared.
 */
export function disagreements(game, situations, rulingOf) {
  const [found, compared] = [[], new Set()];
  for (const situation of situations) {
    for (const option of call('legalActions', { situation: { [game.field]: situation } }).options ?? []) {
      const [query, args] = rulingOf(option, situation);
      const { refusal, legal, objections } = call(query, args);
      if (refusal) continue;
      compared.add(option.kind === 'WEAPON' ? option.kind : `${option.kind} ${option.name}`);
      const [offered, ruled] = [option.objections, objections].map((each) => each.map(({ code }) => code));
      if (legal !== option.legal || (!legal && !ruled.includes(offered[0]))) {
        found.push(`${option.name} is offered as [${offered}] and ruled [${ruled}]: ${query} ${JSON.stringify(args)}`);
      }
    }
  }
  return { found, compared };
}

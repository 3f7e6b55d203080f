import { getNullableType, getOperationAST, isNonNullType, isObjectType, parse, type GraphQLSchema } from 'graphql';
import { kebabCase } from '../../engine/core/names';
import type { Work } from '../../engine/core/work';
import { unknownName } from '../../engine/inputs/faults';
import { compiled, type Run } from '../execution/run';
import { variableReader } from '../execution/variables';
import { PICTURE, type Field } from './fields';
import { selectEverything } from './selection';

/** One field of Query as REST offers it. Nothing here knows one query from another. */
export class Operation {
  /** `resolve-attack`. */
  readonly slug: string;
  /** A static look-up, whose answer depends only on its arguments and the release. */
  readonly isLookup: boolean;
  readonly hasOdds: boolean;
  readonly canBeMissing: boolean;
  /** The field of the answer that draws it, if it has one. */
  readonly picture: Field | undefined;
  private readonly readers: ReadonlyMap<string, (value: unknown) => unknown>;
  private withOdds?: Run;
  private withoutOdds?: Run;
  private drawing?: Run;

  constructor(
    private readonly schema: GraphQLSchema,
    readonly field: Field,
  ) {
    const answer = getNullableType(field.type);
    this.slug = kebabCase(field.name);
    this.isLookup = field.extensions.lookup === true;
    this.hasOdds = selectEverything(schema, field, true).includes('$odds');
    this.canBeMissing = !isNonNullType(field.type);
    this.picture = isObjectType(answer) ? answer.getFields()[PICTURE] : undefined;
    this.readers = new Map(field.args.map((one) => [one.name, variableReader(one.type, one.defaultValue, one.name)]));
  }

  /** `odds` lists the measures wanted: all of them when it is left out, and none when it is empty. */
  answer(given: Record<string, unknown>, odds: unknown[] | undefined, work: Work): Promise<unknown> {
    const run =
      odds?.length === 0
        ? (this.withoutOdds ??= this.compile(selectEverything(this.schema, this.field, false)))
        : (this.withOdds ??= this.compile(selectEverything(this.schema, this.field, true)));
    const variables = this.variablesIn(given);
    if (odds) variables.odds = odds;
    return this.run(run, variables, work);
  }

  /** The answer's `svg` field alone. */
  draw(given: Record<string, unknown>, work: Work): Promise<unknown> {
    return this.run((this.drawing ??= this.compile(`{ ${PICTURE} }`)), this.variablesIn(given), work);
  }

  private variablesIn(given: Record<string, unknown>): Record<string, unknown> {
    const unknown = Object.keys(given).find((name) => !this.readers.has(name) && name !== '__typename');
    if (unknown !== undefined) throw unknownName(unknown, [...this.readers.keys()], unknown.slice(0, 60));
    const variables: Record<string, unknown> = {};
    for (const [name, read] of this.readers) {
      const value = read(given[name]);
      if (value !== undefined) variables[name] = value;
    }
    return variables;
  }

  private async run(run: Run, variables: Record<string, unknown>, work: Work): Promise<unknown> {
    const { data, errors } = await run(variables, work);
    if (errors?.[0]) throw errors[0].originalError ?? errors[0];
    return data?.answer;
  }

  private compile(selection: string): Run {
    const { name, args } = this.field;
    const declared = [...args.map((one) => `$${one.name}: JSON`), '$odds: JSON'].join(' ');
    const passed = args.length > 0 ? `(${args.map((one) => `${one.name}: $${one.name}`).join(' ')})` : '';
    const document = parse(`query (${declared}) { answer: ${name}${passed} ${selection} }`, { noLocation: true });
    const operation = getOperationAST(document);
    if (!operation) throw new Error(`No operation was written for ${name}`);
    return compiled(this.schema, document, operation);
  }
}

export function operationsOf(schema: GraphQLSchema): Operation[] {
  const queries: Field[] = Object.values(schema.getQueryType()?.getFields() ?? {});
  return queries.map((field) => new Operation(schema, field));
}

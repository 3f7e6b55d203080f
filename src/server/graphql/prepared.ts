import {
  isInputType,
  Kind,
  typeFromAST,
  valueFromAST,
  type DocumentNode,
  type GraphQLSchema,
  type OperationDefinitionNode,
  type SelectionSetNode,
} from 'graphql';
import { compiled, interpreted, type Run } from '../../api/execution/run';
import { variableReader } from '../../api/execution/variables';
import type { Work } from '../../engine/core/work';
import type { Size } from './limits';
import type { Places } from './literals';

/** Larger operations are never compiled: it would take too long, and too much memory. */
const MOST_COMPILED_FIELDS = 600;
/** Compiling costs about as much as this many runs save. */
const RUNS_BEFORE_COMPILING = 10;

/** Each query that takes a variable checks it again. */
const WORK_A_CHARACTER = 5;

/** Writing out a large answer, by the values that it is likely to hold. */
const WORK_A_VALUE = 50;
const FREE_VALUES = 5000;

interface Variable {
  readonly name: string;
  readonly uses: number;
  /** It stands inside a list or an object. */
  readonly isNested: boolean;
  readonly read: (value: unknown) => unknown;
}

/** The names of the queries that an operation asks. */
function queriesIn(set: SelectionSetNode, document: DocumentNode): string[] {
  return set.selections.flatMap((selection) => {
    if (selection.kind === Kind.FIELD) return [selection.name.value];
    if (selection.kind === Kind.INLINE_FRAGMENT) return queriesIn(selection.selectionSet, document);
    return document.definitions.flatMap((one) =>
      one.kind === Kind.FRAGMENT_DEFINITION && one.name.value === selection.name.value
        ? queriesIn(one.selectionSet, document)
        : [],
    );
  });
}

/** A valid operation, ready to be run many times. */
export class Prepared {
  /** It asks only static look-ups and introspection, so its answer may be cached. */
  readonly isLookup: boolean;
  runs = 0;
  private readonly variables: Variable[];
  private readonly slowly: Run;
  private quickly: Run | undefined;
  private readonly runsUntilCompiled: number;

  constructor(
    private readonly schema: GraphQLSchema,
    private readonly document: DocumentNode,
    private readonly operation: OperationDefinitionNode,
    places: Places,
    private readonly size: Size,
  ) {
    const fields = schema.getQueryType()?.getFields();
    const queries = queriesIn(operation.selectionSet, document);
    this.isLookup = queries.every((name) => name.startsWith('__') || fields?.[name]?.extensions.lookup === true);
    this.variables = (operation.variableDefinitions ?? []).flatMap((definition) => {
      const name = definition.variable.name.value;
      const type = typeFromAST(schema, definition.type);
      if (!isInputType(type)) return [];
      const paths = places.ofVariable.get(name) ?? [];
      // A fault is reported where the variable is first used, as REST would report it.
      const read = variableReader(type, valueFromAST(definition.defaultValue, type) ?? undefined, paths[0] ?? name);
      return [{ name, uses: paths.length, isNested: paths.some((path) => path.includes('.')), read }];
    });
    this.slowly = interpreted(schema, document, operation);
    // graphql-jit goes on to later queries after one has failed, and writes names into object literals.
    const compilesFaithfully = queries.length === 1 && !document.loc?.source.body.includes('__proto__');
    const isWorthIt = size.fields <= MOST_COMPILED_FIELDS;
    this.runsUntilCompiled = compilesFaithfully && isWorthIt ? RUNS_BEFORE_COMPILING : Infinity;
  }

  run(given: Record<string, unknown>, work: Work): ReturnType<Run> {
    if (this.size.values > FREE_VALUES) work.charge((this.size.values - FREE_VALUES) * WORK_A_VALUE);
    const variables: Record<string, unknown> = {};
    // graphql-jit gives no default to a field of a literal whose variable is missing.
    let leavesGap = false;
    for (const { name, uses, isNested, read } of this.variables) {
      const value = read(Object.hasOwn(given, name) ? given[name] : undefined);
      if (value === undefined) leavesGap ||= isNested;
      else variables[name] = value;
      if (uses > 1)
        work.spend((uses - 1) * JSON.stringify([value]).length * WORK_A_CHARACTER, `reading $${name} again`);
    }
    if (leavesGap || this.runs++ < this.runsUntilCompiled) return this.slowly(variables, work);
    return (this.quickly ??= compiled(this.schema, this.document, this.operation))(variables, work);
  }
}

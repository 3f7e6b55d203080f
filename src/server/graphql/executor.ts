import {
  GraphQLError,
  OperationTypeNode,
  type DocumentNode,
  type ExecutionResult,
  type GraphQLSchema,
  type OperationDefinitionNode,
} from 'graphql';
import { isRecord } from '../../engine/core/lists';
import { Mistyped } from '../../engine/inputs/faults';
import type { Cached } from '../cache';
import { asGraphqlError, problemOf } from '../errors';
import type { Exchange } from '../exchange';
import type { Services } from '../services';
import { Prepared } from './prepared';
import { validated } from './validation';

/** One request on its way through Apollo. */
export interface Call {
  readonly exchange: Exchange;
  /** Its key in the cache, should it turn out to be a look-up. */
  readonly key: string | undefined;
  /** Set once it has been answered as a look-up. */
  cached?: Cached;
}

interface Asked {
  readonly document: DocumentNode;
  /** Missing when the request does not single one out. */
  readonly operation?: OperationDefinitionNode;
  readonly request: { readonly variables?: Record<string, unknown> };
}

type Preparation = Map<OperationDefinitionNode, Prepared> | GraphQLError[];

/** Parsing and validating a query that is new to this process, for each of its tokens. */
const WORK_A_TOKEN = 500;

function prepare(schema: GraphQLSchema, document: DocumentNode): Preparation {
  const checked = validated(schema, document);
  if (Array.isArray(checked)) return checked;
  const operations = [...checked.operations];
  return new Map(operations.map(([one, size]) => [one, new Prepared(schema, document, one, checked.places, size)]));
}

const INVALID = 'GRAPHQL_VALIDATION_FAILED';
const UNRESOLVED = 'OPERATION_RESOLUTION_FAILURE';

const refused = (code: string, message: string): ExecutionResult => ({
  errors: [new GraphQLError(message, { extensions: { code } })],
});

/** What Apollo runs in place of graphql-js's `validate` and `execute`. */
export function executorFor({
  schema,
  lookups,
  log,
}: Services): (asked: Asked, call: Call) => Promise<ExecutionResult> {
  // An entry lasts as long as Apollo's document store keeps the document.
  const preparations = new WeakMap<DocumentNode, Preparation>();

  async function lookUp(call: Call, key: string, run: () => ReturnType<Prepared['run']>): Promise<ExecutionResult> {
    call.cached = await lookups.get(key);
    const stored: unknown = call.cached && JSON.parse(call.cached.text);
    if (isRecord(stored) && isRecord(stored.data)) return { data: stored.data };
    const result = await run();
    // That something was not found is no more cached than an error is.
    const isComplete = !result.errors && Object.values(result.data ?? {}).every((answer) => answer !== null);
    if (isComplete) call.cached = lookups.set(key, `${JSON.stringify(result)}\n`);
    return result;
  }

  function execute({ document, operation, request }: Asked, call: Call): ReturnType<Prepared['run']> {
    let preparation = preparations.get(document);
    if (!preparation) {
      call.exchange.unmeteredWork += (document.tokenCount ?? 0) * WORK_A_TOKEN;
      preparations.set(document, (preparation = prepare(schema, document)));
    }
    if (Array.isArray(preparation)) return { errors: preparation };
    const prepared = operation && preparation.get(operation);
    if (!prepared) return refused(UNRESOLVED, 'operationName must name one of the operations in the query.');
    if (operation.operation !== OperationTypeNode.QUERY)
      return refused(INVALID, 'Umpire keeps no state, so it has only queries.');
    const run = (): ReturnType<Prepared['run']> => prepared.run(request.variables ?? {}, call.exchange.work);
    return prepared.isLookup && call.key !== undefined ? lookUp(call, call.key, run) : run();
  }

  /** Gives an error the code and details that REST would, and keeps the text of our own faults from the caller. */
  function explained(error: GraphQLError, { request }: Exchange): GraphQLError {
    if (error.extensions.code === INVALID || error.extensions.code === UNRESOLVED) return error;
    const { message, extensions } = asGraphqlError(problemOf(error.originalError ?? error, log, request.id));
    return Object.assign(new GraphQLError(message, { path: error.path, extensions }), { locations: error.locations });
  }

  return async (asked, call) => {
    let result: ExecutionResult;
    try {
      result = await execute(asked, call);
      // A variable of the wrong type is the whole request's fault, though a resolver is the first to see it.
      const mistyped = result.errors?.find(({ originalError }) => originalError instanceof Mistyped);
      if (mistyped?.originalError) throw mistyped.originalError;
    } catch (error) {
      result = { errors: [new GraphQLError('Refused', { originalError: error instanceof Error ? error : undefined })] };
    }
    return result.errors
      ? { ...result, errors: result.errors.map((error) => explained(error, call.exchange)) }
      : result;
  };
}

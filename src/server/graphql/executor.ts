import {
  type DocumentNode,
  type ExecutionResult,
  type FormattedExecutionResult,
  getOperationAST,
  type GraphQLFormattedError,
  GraphQLError,
  type GraphQLSchema,
  type OperationDefinitionNode,
  OperationTypeNode,
} from 'graphql';
import { Work } from '../../engine/core/work';
import { Mistyped } from '../../engine/inputs/faults';
import type { Cached } from '../cache';
import { asGraphqlError, problemOf } from '../errors';
import type { Answer, Call } from '../jobs/job';
import { keptDocuments } from './documents';
import { Prepared } from './prepared';
import { validated } from './validation';

/** One request on its way through GraphQL, and what is learnt of it there. */
export interface GraphqlCall extends Call {
  isLookup: boolean;
  cached: Cached | undefined;
  toPersist?: Answer['toPersist'];
}

export interface Asked {
  readonly document: DocumentNode;
  /** Missing when the request does not single one out. */
  readonly operation?: OperationDefinitionNode;
  /** Set when the request asks for its query to be kept. */
  readonly toPersist?: Answer['toPersist'];
}

type Preparation = Map<OperationDefinitionNode, Prepared> | GraphQLError[];

/** Parsing and validating a query that is new to this thread, for each of its tokens. */
const WORK_A_TOKEN = 500;

const INVALID = 'GRAPHQL_VALIDATION_FAILED';
const UNRESOLVED = 'OPERATION_RESOLUTION_FAILURE';
const LONGEST_MESSAGE = 2000;

export const shortened = (message: string): string =>
  message.length > LONGEST_MESSAGE ? `${message.slice(0, LONGEST_MESSAGE)}…` : message;

const refused = (code: string, message: string): ExecutionResult => ({
  errors: [new GraphQLError(message, { extensions: { code } })],
});

/** Gives an error the code and details that REST would, and keeps the text of our own faults from the caller. */
function explained(error: GraphQLError, { faults, job }: Call): GraphQLFormattedError {
  const isStock = error.extensions.code === INVALID || error.extensions.code === UNRESOLVED;
  const { message, extensions } = isStock
    ? error
    : asGraphqlError(problemOf(error.originalError ?? error, faults, job.id));
  return { message: shortened(message), locations: error.locations, path: error.path, extensions };
}

/** What runs in place of graphql-js's `validate` and `execute`. */
export class Executor {
  /** An entry lasts as long as its document is kept. */
  private readonly preparations = new WeakMap<DocumentNode, Preparation>();
  private readonly repeated = keptDocuments();

  constructor(private readonly schema: GraphQLSchema) {}

  /** The operation, if its query is one that has been coming again and again. */
  known(query: unknown, name: unknown): Asked | undefined {
    const document = typeof query === 'string' ? this.repeated.get(query) : undefined;
    if (!document || name === '' || (typeof name !== 'string' && name !== undefined && name !== null)) return undefined;
    const operation = getOperationAST(document, name);
    return operation ? { document, operation } : undefined;
  }

  async run(asked: Asked, variables: Record<string, unknown>, call: GraphqlCall): Promise<FormattedExecutionResult> {
    let result: ExecutionResult;
    try {
      result = await this.execute(asked, variables, call);
      // A variable of the wrong type is the whole request's fault, though a resolver is the first to see it.
      const mistyped = result.errors?.find(({ originalError }) => originalError instanceof Mistyped);
      if (mistyped?.originalError) throw mistyped.originalError;
    } catch (error) {
      result = { errors: [new GraphQLError('Refused', { originalError: error instanceof Error ? error : undefined })] };
    }
    return { errors: result.errors?.map((error) => explained(error, call)), data: result.data };
  }

  private prepare(document: DocumentNode, work: Work): Preparation {
    const kept = this.preparations.get(document);
    if (kept) return kept;
    work.charge((document.tokenCount ?? 0) * WORK_A_TOKEN);
    const checked = validated(this.schema, document, work);
    const preparation = Array.isArray(checked)
      ? checked
      : new Map(
          [...checked.operations].map(([one, size]) => [
            one,
            new Prepared(this.schema, document, one, checked.places, size),
          ]),
        );
    this.preparations.set(document, preparation);
    return preparation;
  }

  private execute(
    { document, operation, toPersist }: Asked,
    variables: Record<string, unknown>,
    call: GraphqlCall,
  ): ReturnType<Prepared['run']> {
    const preparation = this.prepare(document, call.work);
    if (Array.isArray(preparation)) return { errors: preparation };
    const prepared = operation && preparation.get(operation);
    if (!prepared) return refused(UNRESOLVED, 'operationName must name one of the operations in the query.');
    if (operation.operation !== OperationTypeNode.QUERY)
      return refused(INVALID, 'Umpire keeps no state, so it has only queries.');
    call.toPersist = toPersist;
    const text = document.loc?.source.body ?? '';
    if (prepared.runs > 0 && !this.repeated.has(text)) this.repeated.set(text, document);
    return prepared.isLookup ? lookUp(prepared, variables, call) : prepared.run(variables, call.work);
  }
}

async function lookUp(
  prepared: Prepared,
  variables: Record<string, unknown>,
  call: GraphqlCall,
): Promise<ExecutionResult> {
  call.cached = await call.recall?.();
  // A cached text is sent in place of this result.
  const result: ExecutionResult = call.cached ? { data: {} } : await prepared.run(variables, call.work);
  // That something was not found is no more cached than an error is.
  call.isLookup = !result.errors && Object.values(result.data ?? {}).every((answer) => answer !== null);
  return result;
}

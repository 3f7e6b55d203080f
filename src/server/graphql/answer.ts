import { HeaderMap, type HTTPGraphQLRequest } from '@apollo/server';
import type { GraphQLSchema } from 'graphql';
import { LRUCache } from 'lru-cache';
import { isRecord, recordOf } from '../../engine/core/lists';
import { badInput, overLimit } from '../../engine/core/refusal';
import { objectIn } from '../body';
import { type Answer, bufferOf, type Call, type Job, JSON_TYPE } from '../jobs/job';
import { startApollo } from './apollo';
import { Executor, type GraphqlCall } from './executor';
import { MOST_CHARACTERS } from './limits';

/** A longer query is answered, but not kept under its hash. */
const LONGEST_PERSISTED = 50_000;

function apolloRequest({ url, isPost, accept }: Job, json: Record<string, unknown>): HTTPGraphQLRequest {
  const headers = new HeaderMap();
  if (accept) headers.set('accept', accept);
  if (!isPost) {
    const mark = url.indexOf('?');
    const search = mark < 0 ? '' : url.slice(mark);
    const extensions = new URLSearchParams(search).get('extensions');
    if (extensions) checkPersistedQuery(objectIn(Buffer.from(extensions)));
    return { method: 'GET', headers, search, body: undefined };
  }
  if (typeof json.query === 'string' && json.query.length > MOST_CHARACTERS) {
    throw overLimit(
      'query',
      `passes the limit of ${MOST_CHARACTERS} characters. Send large inputs as variables`,
      'query',
    );
  }
  checkPersistedQuery(json.extensions);
  return { method: 'POST', headers, search: '', body: json };
}

/** Apollo uses the hash as a key without looking at it. */
function checkPersistedQuery(extensions: unknown): void {
  const persisted = isRecord(extensions) ? extensions.persistedQuery : undefined;
  if (!persisted || (isRecord(persisted) && typeof persisted.sha256Hash === 'string')) return;
  throw badInput('extensions.persistedQuery.sha256Hash', "must be a string: the query's SHA-256 in hexadecimal");
}

/** Apollo writes `errors` first, so an answer without any is not read again. */
function firstErrorCode(text: string): string | undefined {
  return text.startsWith('{"errors"') ? /"extensions":\{"code":"(\w+)"/.exec(text)?.[1] : undefined;
}

function answerOf(call: GraphqlCall, status: number, type: string, text: string, allow?: string): Answer {
  const { cached, isLookup, toPersist } = call;
  const errorCode = firstErrorCode(text);
  // GraphQL over HTTP: under plain JSON, any well-formed request gets a 200, whatever is wrong with its query.
  const isOnlyQueryFault = status === 400 && type === JSON_TYPE && errorCode !== 'BAD_REQUEST';
  return {
    status: isOnlyQueryFault ? 200 : status,
    type,
    text: cached?.text ?? text,
    errorCode,
    headers: allow === undefined ? undefined : { allow },
    isLookup: isLookup && status === 200,
    cached,
    toPersist: toPersist && toPersist.query.length <= LONGEST_PERSISTED ? toPersist : undefined,
  };
}

const isObjectOrAbsent = (value: unknown): boolean => value === undefined || value === null || isRecord(value);

/**
 * Answers /graphql. Apollo serves every request that is new in some way. A plain POST of a query and an Accept header
 * that it has served before goes straight to the executor, which saves a third of a ruling's time.
 */
export async function graphqlAnswerer(
  schema: GraphQLSchema,
  persisted: (hash: string) => Promise<string | undefined>,
): Promise<(call: Call) => Promise<Answer>> {
  const executor = new Executor(schema);
  const apollo = await startApollo(schema, executor, persisted);
  const mediaTypes = new LRUCache<string, string>({ max: 100 });

  return async (given) => {
    const { job, work, faults, recall } = given;
    const call: GraphqlCall = { job, work, faults, recall, isLookup: false, cached: undefined };
    const json = job.isPost ? objectIn(bufferOf(job.body)) : {};
    const { query, operationName, variables, extensions } = json;
    const knownType = mediaTypes.get(job.accept);
    const isPlain = isObjectOrAbsent(variables) && isObjectOrAbsent(extensions) && !recordOf(extensions).persistedQuery;
    const known = knownType && isPlain && executor.known(query, operationName);
    if (known) {
      const result = await executor.run(known, recordOf(variables), call);
      return answerOf(call, result.data === undefined ? 400 : 200, knownType, `${JSON.stringify(result)}\n`);
    }

    const {
      status = 200,
      headers,
      body,
    } = await apollo.executeHTTPGraphQLRequest({
      httpGraphQLRequest: apolloRequest(job, json),
      context: () => Promise.resolve({ call }),
    });
    if (body.kind !== 'complete') throw new Error('Apollo streamed an answer');
    const type = headers.get('content-type') ?? JSON_TYPE;
    if (status === 200 && !body.string.startsWith('{"errors"')) mediaTypes.set(job.accept, type);
    return answerOf(call, status, type, body.string, status === 405 ? headers.get('allow') : undefined);
  };
}

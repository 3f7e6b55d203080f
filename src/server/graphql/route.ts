import { HeaderMap, type HTTPGraphQLRequest } from '@apollo/server';
import type { FastifyInstance } from 'fastify';
import { LRUCache } from 'lru-cache';
import { isRecord } from '../../engine/core/lists';
import { Problem } from '../../api/rest/problems';
import { badInput, overLimit } from '../../engine/core/refusal';
import { admission } from '../admission';
import { objectIn } from '../body';
import { GRAPHQL_PATH, sendError } from '../errors';
import { JSON_TYPE, lookupKey, type Exchange } from '../exchange';
import type { Services } from '../services';
import { startApollo } from './apollo';
import type { Call } from './executor';
import { MOST_CHARACTERS } from './limits';

function apolloRequest({ request, body }: Exchange): HTTPGraphQLRequest {
  const { url, method, headers } = request;
  const accept = new HeaderMap();
  if (headers.accept) accept.set('accept', headers.accept);
  if (method !== 'POST') {
    const mark = url.indexOf('?');
    const search = mark < 0 ? '' : url.slice(mark);
    const extensions = new URLSearchParams(search).get('extensions');
    if (extensions) checkPersistedQuery(objectIn(Buffer.from(extensions)));
    return { method: 'GET', headers: accept, search, body: undefined };
  }
  const json = objectIn(body);
  if (typeof json.query === 'string' && json.query.length > MOST_CHARACTERS) {
    throw overLimit(
      'query',
      `passes the limit of ${MOST_CHARACTERS} characters. Send large inputs as variables`,
      'query',
    );
  }
  checkPersistedQuery(json.extensions);
  return { method, headers: accept, search: '', body: json };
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

/** Serves /graphql. A look-up that this process has cached is answered here, before Apollo. */
export async function serveGraphql(app: FastifyInstance, services: Services): Promise<void> {
  const { lookups, lag, metrics } = services;
  const apollo = await startApollo(services);
  app.addHook('onClose', () => apollo.stop());
  /** The media type that Apollo chose for each Accept header. */
  const mediaTypes = new LRUCache<string, string>({ max: 100 });

  async function askApollo(call: Call, accept: string): Promise<void> {
    const { exchange } = call;
    lag.refuseIfBehind();
    const {
      status = 200,
      headers,
      body,
    } = await apollo.executeHTTPGraphQLRequest({
      httpGraphQLRequest: apolloRequest(exchange),
      context: () => Promise.resolve({ call }),
    });
    if (body.kind !== 'complete') throw new Error('Apollo streamed an answer');
    const type = headers.get('content-type') ?? JSON_TYPE;
    if (status === 200 && call.cached) {
      mediaTypes.set(accept, type);
      exchange.sendLookup(type, call.cached);
      return;
    }
    const code = (exchange.errorCode = firstErrorCode(body.string));
    if (code) metrics.errors.inc({ code });
    if (status === 405) exchange.reply.header('allow', headers.get('allow'));
    // GraphQL over HTTP: under plain JSON, any well-formed request gets a 200, whatever is wrong with its query.
    const isOnlyQueryFault = status === 400 && type === JSON_TYPE && code !== 'BAD_REQUEST';
    exchange.send(isOnlyQueryFault ? 200 : status, type, body.string);
  }

  app.route({
    method: ['GET', 'POST'],
    url: GRAPHQL_PATH,
    onRequest: admission(services),
    handler: ({ exchange, method, headers: { accept = '', 'content-type': sent = '' } }, reply) => {
      if (method !== 'POST') reply.header('vary', 'accept');
      else if (!/^application\/json\b/i.test(sent))
        throw new Problem(
          'BAD_USER_INPUT',
          'A POST to /graphql needs the header Content-Type: application/json',
          {},
          415,
        );
      const key = lookupKey(exchange);
      const type = mediaTypes.get(accept);
      const cached = key !== undefined && type !== undefined ? lookups.atHand(key) : undefined;
      if (cached && type) exchange.sendLookup(type, cached);
      else askApollo({ exchange, key }, accept).catch((error: unknown) => sendError(exchange, error, services));
    },
  });
}

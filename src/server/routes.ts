import type { FastifyInstance, RouteHandlerMethod } from 'fastify';
import { LRUCache } from 'lru-cache';
import { openApiDocument } from '../api/rest/openapi';
import { operationsOf, type Operation } from '../api/rest/operations';
import { Problem } from '../api/rest/problems';
import { getPath, postPath } from '../api/rest/urls';
import { recordOf } from '../engine/core/lists';
import { admission } from './admission';
import { type Cached, withEtag } from './cache';
import { type Exchange, lookupKey } from './exchange';
import { answererOf } from './jobs/answerer';
import { dispatcher } from './jobs/dispatch';
import { type Job, JSON_TYPE } from './jobs/job';
import { VERSION } from './release';
import type { Services } from './services';

function jobOf(exchange: Exchange, query?: string, wantsPicture?: boolean): Job {
  const { request, body, contentType, takesGzip } = exchange;
  const { id, method, url, headers } = request;
  const parameters = query === undefined ? undefined : { ...recordOf(request.query), ...recordOf(request.params) };
  return {
    id,
    query,
    wantsPicture,
    isPost: method === 'POST',
    url,
    parameters,
    accept: headers.accept ?? '',
    contentType,
    takesGzip,
    body,
  };
}

/** Serves /graphql, every query at POST /v1/<name>, look-ups as GETs too, and the OpenAPI document. */
export async function serveApi(app: FastifyInstance, services: Services): Promise<void> {
  const { schema, lookups, persistedQueries } = services;
  const answerer = await answererOf(schema, async (hash) => (await persistedQueries.get(hash))?.text);
  /** The media type that GraphQL's look-ups were given for each Accept header. */
  const mediaTypes = new LRUCache<string, string>({ max: 100 });
  const dispatch = dispatcher(services, async (call) => {
    const answer = await answerer(call);
    if (answer.isLookup && call.job.query === undefined) mediaTypes.set(call.job.accept, answer.type);
    return answer;
  });
  const guarded = { onRequest: admission(services) };

  app.route({
    ...guarded,
    method: ['GET', 'POST'],
    url: '/graphql',
    handler: ({ exchange, method, headers: { accept = '' } }, reply) => {
      if (method !== 'POST') reply.header('vary', 'accept');
      else if (!/^application\/json\b/i.test(exchange.contentType))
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
      else dispatch(exchange, jobOf(exchange), key);
    },
  });

  const handler =
    ({ isLookup, field }: Operation, wantsPicture = false): RouteHandlerMethod =>
    ({ exchange }) => {
      const key = isLookup && !wantsPicture ? lookupKey(exchange) : undefined;
      const cached = key === undefined ? undefined : lookups.atHand(key);
      if (cached) exchange.sendLookup(JSON_TYPE, cached);
      else dispatch(exchange, jobOf(exchange, field.name, wantsPicture), key);
    };
  for (const operation of operationsOf(schema)) {
    app.post(postPath(operation), guarded, handler(operation));
    if (operation.picture) app.post(`${postPath(operation)}.svg`, guarded, handler(operation, true));
    if (operation.isLookup) app.get(getPath(operation).replace(/\{(\w+)\}/g, ':$1'), guarded, handler(operation));
  }

  let description: Cached | undefined;
  app.get('/v1/openapi.json', ({ exchange }) => {
    exchange.sendLookup(JSON_TYPE, (description ??= withEtag(JSON.stringify(openApiDocument(schema, VERSION)))));
  });
}

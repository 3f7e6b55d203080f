import type { FastifyInstance, RouteHandlerMethod } from 'fastify';
import { recordOf } from '../engine/core/lists';
import { notFound } from '../api/rest/not-found';
import { openApiDocument } from '../api/rest/openapi';
import { operationsOf, type Operation } from '../api/rest/operations';
import { Problem } from '../api/rest/problems';
import { takesUpload, uploadIn } from '../api/rest/upload';
import { argumentsInUrl, getPath, measuresOf, oddsInUrl, postPath } from '../api/rest/urls';
import { admission } from './admission';
import { objectIn } from './body';
import { withEtag, type Cached } from './cache';
import { sendError } from './errors';
import { JSON_TYPE, lookupKey, type Exchange } from './exchange';
import { VERSION } from './release';
import type { Services } from './services';

/** Serves every query at POST /v1/<name>, look-ups as GETs too, and the OpenAPI document. */
export function serveRest(app: FastifyInstance, services: Services): void {
  const { schema, lookups, lag } = services;
  const measures = measuresOf(schema);
  const guarded = { onRequest: admission(services) };

  function argumentsOf(operation: Operation, { request, body }: Exchange): Record<string, unknown> {
    if (request.method === 'POST') return (takesUpload(operation) && uploadIn(body, operation)) || objectIn(body);
    return argumentsInUrl(operation, { ...recordOf(request.query), ...recordOf(request.params) });
  }

  async function answerText(operation: Operation, exchange: Exchange): Promise<string> {
    lag.refuseIfBehind();
    const { request, work } = exchange;
    const odds = request.method === 'POST' ? oddsInUrl(recordOf(request.query), measures) : undefined;
    const given = argumentsOf(operation, exchange);
    const answer = await operation.answer(given, odds, work);
    if (answer === null) throw notFound(operation, given);
    return JSON.stringify(answer);
  }

  async function sendAnswer(operation: Operation, exchange: Exchange): Promise<void> {
    const key = operation.isLookup ? lookupKey(exchange) : undefined;
    const cached = key === undefined ? undefined : await lookups.get(key);
    const text = cached?.text ?? (await answerText(operation, exchange));
    if (!operation.isLookup) exchange.send(200, JSON_TYPE, text);
    else exchange.sendLookup(JSON_TYPE, cached ?? (key === undefined ? withEtag(text) : lookups.set(key, text)));
  }

  async function sendPicture(operation: Operation, exchange: Exchange): Promise<void> {
    lag.refuseIfBehind();
    const { svg } = recordOf(await operation.draw(argumentsOf(operation, exchange), exchange.work));
    if (typeof svg !== 'string') throw new Problem('NOT_FOUND', 'This answer has no picture');
    exchange.reply.header('content-security-policy', "default-src 'none'; style-src 'unsafe-inline'");
    exchange.send(200, 'image/svg+xml; charset=utf-8', svg);
  }

  for (const operation of operationsOf(schema)) {
    const handler =
      (send: typeof sendAnswer): RouteHandlerMethod =>
      ({ exchange }) =>
        void send(operation, exchange).catch((error: unknown) => sendError(exchange, error, services));
    app.post(postPath(operation), guarded, handler(sendAnswer));
    if (operation.picture) app.post(`${postPath(operation)}.svg`, guarded, handler(sendPicture));
    if (operation.isLookup) app.get(getPath(operation).replace(/\{(\w+)\}/g, ':$1'), guarded, handler(sendAnswer));
  }

  let description: Cached | undefined;
  app.get('/v1/openapi.json', ({ exchange }) => {
    exchange.sendLookup(JSON_TYPE, (description ??= withEtag(JSON.stringify(openApiDocument(schema, VERSION)))));
  });
}

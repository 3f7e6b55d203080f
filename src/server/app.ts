import { STATUS_CODES } from 'node:http';
import type { Duplex } from 'node:stream';
import { fastify, type FastifyInstance } from 'fastify';
import { Problem, problemDocument } from '../api/rest/problems';
import { CORS_HEADERS, Exchange, requestIdOf, sendError } from './exchange';
import { type Answer, JSON_TYPE } from './jobs/job';
import { servePages } from './pages';
import { receive, tooSlow } from './receive';
import { serveApi } from './routes';
import type { Services } from './services';

const METHODS = ['GET', 'POST'] as const;
const HEADERS_SECONDS = 20;
const REQUEST_SECONDS = 60;
const MOST_CONNECTIONS = 10_000;
const PROBES = new Set(['/healthz', '/readyz']);

/** Answers what Node could not read as HTTP, in the same shape as any other error. */
function refuseUnreadable(error: Error & { code: string }, socket: Duplex): void {
  let problem = new Problem('BAD_USER_INPUT', 'The request is not complete and well-formed HTTP');
  if (error.code === 'ERR_HTTP_REQUEST_TIMEOUT')
    problem = tooSlow(`The request took over ${HEADERS_SECONDS} seconds for its headers, or ${REQUEST_SECONDS} in all`);
  if (error.code === 'HPE_HEADER_OVERFLOW')
    problem = new Problem(
      'LIMIT_EXCEEDED',
      'The URL and headers pass the limit of 16384 bytes',
      { limit: 'headers' },
      431,
    );
  const headers = { ...CORS_HEADERS, 'content-type': 'application/problem+json', connection: 'close' };
  const lines = Object.entries(headers).map(([name, value]) => `${name}: ${value}\r\n`);
  const head = `HTTP/1.1 ${problem.status} ${STATUS_CODES[problem.status] ?? ''}\r\n${lines.join('')}\r\n`;
  if (socket.writable) socket.end(head + JSON.stringify(problemDocument(problem)), () => socket.destroy());
  else socket.destroy();
}

/** The log holds a route's pattern, never the URL or the headers, which may hold a key. */
function record({ request, reply, startedAt, work, keyName, errorCode }: Exchange, { log, metrics }: Services): void {
  const route = request.routeOptions.url ?? 'unknown';
  if (PROBES.has(route)) return;
  const { id, method } = request;
  const status = reply.statusCode;
  const micros = Math.round((performance.now() - startedAt) * 1000);
  metrics.requests.observe({ route, status }, micros / 1e6);
  log.info(
    { id, method, route, status, ms: micros / 1000, work: Math.round(work), key: keyName, code: errorCode },
    'request',
  );
}

const probed = (status: number, word: string): Answer => ({ status, type: JSON_TYPE, text: `{"status":"${word}"}` });

function serveProbes(app: FastifyInstance, services: Services): void {
  app.get('/healthz', ({ exchange }) => exchange.send(probed(200, 'ok')));
  // Redis is not asked: a replica answers just as well without it.
  app.get('/readyz', ({ exchange }) => {
    if (services.isDraining) exchange.send(probed(503, 'stopping'));
    else exchange.send(probed(200, 'ready'));
  });
}

function serveTheRest(app: FastifyInstance): void {
  app.options('*', ({ headers, exchange }, reply) => {
    const asked = headers['access-control-request-headers'];
    reply.headers({
      'access-control-allow-methods': METHODS.join(', '),
      'access-control-allow-headers': asked ?? 'authorization, content-type, x-api-key',
      'access-control-max-age': 86_400,
      vary: 'access-control-request-headers',
    });
    exchange.write(204);
  });
  app.setNotFoundHandler(({ url }, reply) => {
    const allowed = METHODS.filter((method) => Boolean(app.findRoute({ method, url }))).join(', ');
    if (!allowed) throw new Problem('NOT_FOUND', 'There is no such route. /v1/openapi.json lists them');
    reply.header('allow', allowed);
    throw new Problem('METHOD_NOT_ALLOWED', `This route takes ${allowed}`);
  });
}

/** The whole HTTP service, not yet listening. */
export async function buildApp(services: Services): Promise<FastifyInstance> {
  const { settings } = services;
  const app = fastify({
    requestTimeout: REQUEST_SECONDS * 1000,
    keepAliveTimeout: settings.keepAliveSeconds * 1000,
    http: { headersTimeout: HEADERS_SECONDS * 1000, connectionsCheckingInterval: 2000 },
    trustProxy: settings.trustedProxies ?? false,
    genReqId: requestIdOf,
    return503OnClosing: false,
    routerOptions: { maxParamLength: 16_384, ignoreTrailingSlash: true },
    clientErrorHandler: refuseUnreadable,
    frameworkErrors: (error, request, reply) => sendError(new Exchange(request, reply, services), error),
  });
  app.server.maxConnections = MOST_CONNECTIONS;
  // Connections that are merely kept alive make way for new ones.
  app.server.on('drop', () => app.server.closeIdleConnections());

  // Routes read their own bodies: a cached look-up is never parsed, and a roster may be any kind of file.
  app.removeAllContentTypeParsers();
  app.addContentTypeParser('*', ({ exchange }, payload, done) => receive(exchange, payload, done));

  app.decorateRequest('exchange');
  app.addHook('onRequest', (request, reply, done) => {
    request.exchange = new Exchange(request, reply, services);
    // Clients move their kept-alive connections to another replica before this one stops listening.
    if (services.isDraining) reply.header('connection', 'close');
    done();
  });
  app.addHook('onResponse', ({ exchange }, _reply, done) => {
    record(exchange, services);
    done();
  });
  app.setErrorHandler((error, { exchange }) => sendError(exchange, error));

  serveProbes(app, services);
  await serveApi(app, services);
  servePages(app);
  serveTheRest(app);
  return app;
}

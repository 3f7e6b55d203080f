import { randomUUID } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { networkOf } from './addresses';
import type { Cached } from './cache';
import { gzipped, isWorthCompressing, takesGzip } from './compression';
import { holdUntilTaken } from './delivery';
import { answerOf, problemOf } from './errors';
import { type Answer, bufferOf } from './jobs/job';
import { overloaded } from './lag';
import { type Allowance, pointsFor, WINDOW_SECONDS } from './rate-limit';
import type { Services } from './services';
import { atTurnsEnd } from './turns';

declare module 'fastify' {
  interface FastifyRequest {
    exchange: Exchange;
  }
}

/** There are no cookies, so any page may call the API. */
export const CORS_HEADERS = {
  'access-control-allow-origin': '*',
  'access-control-expose-headers': 'etag, ratelimit, ratelimit-policy, retry-after, x-request-id',
};

const NO_BODY = Buffer.alloc(0);

/** The caller's own id if it is plain enough for a log and a header. */
export function requestIdOf({ headers }: IncomingMessage): string {
  const given = headers['x-request-id'];
  return typeof given === 'string' && /^[\w.-]{1,64}$/.test(given) ? given : randomUUID();
}

/** One request and its answer: who asks, what they have spent, and the headers that say so. */
export class Exchange {
  readonly startedAt = performance.now();
  work = 0;
  allowance: Allowance | undefined;
  keyName: string | undefined;
  errorCode: string | undefined;
  readonly contentType: string;
  private network: string | undefined;

  constructor(
    readonly request: FastifyRequest,
    readonly reply: FastifyReply,
    readonly services: Services,
  ) {
    const { headers } = request.raw;
    this.contentType = headers['content-type'] ?? '';
    // Routes read their own bodies, and Fastify would refuse a type that is empty or malformed.
    if (headers['content-type'] !== undefined) headers['content-type'] = 'application/json';
    reply.headers(CORS_HEADERS).header('x-request-id', request.id).header('x-content-type-options', 'nosniff');
  }

  /** A key's name, or else an address. */
  get caller(): string {
    return this.keyName === undefined ? (this.network ??= networkOf(this.request.ip)) : `key:${this.keyName}`;
  }

  get body(): Buffer {
    return Buffer.isBuffer(this.request.body) ? this.request.body : NO_BODY;
  }

  get takesGzip(): boolean {
    return takesGzip(this.request.headers['accept-encoding']);
  }

  /** Sends what must not be cached: a ruling, an error, or the answer to a POST. */
  send({ status, type, text, packed, errorCode, headers }: Answer): void {
    if (errorCode) this.services.metrics.errors.inc({ code: (this.errorCode = errorCode) });
    if (headers) this.reply.headers(headers);
    this.reply.header('cache-control', 'no-store');
    const length = packed?.textLength ?? text.length;
    const isGzipped = this.varyWith(length);
    const body = packed ? bufferOf(packed.bytes) : isGzipped ? gzipped(text) : text;
    this.finish(status, type, body, length, isGzipped);
  }

  /** Sends a look-up. A GET may be cached, and revalidated with its ETag. */
  sendLookup(type: string, cached: Cached): void {
    const { request, reply, services } = this;
    const { text, etag } = cached;
    const isGzipped = this.varyWith(text.length);
    if (request.method === 'POST') {
      reply.header('cache-control', 'no-store');
    } else {
      // A strong tag stands for the very bytes. If-None-Match takes either form for the other.
      reply.header('etag', isGzipped ? `W/${etag}` : etag);
      reply.header('cache-control', `${services.settings.requireKey ? 'private' : 'public'}, max-age=300`);
      const held = request.headers['if-none-match'];
      if (held === '*' || held?.includes(etag)) {
        this.finish(304, type, undefined, 0, false);
        return;
      }
    }
    this.finish(200, type, isGzipped ? (cached.gzip ??= gzipped(text, 6)) : text, text.length, isGzipped);
  }

  /** Says whether a text of this length goes compressed, and tells caches if that depends on the caller. */
  private varyWith(length: number): boolean {
    if (!isWorthCompressing(length)) return false;
    this.reply.header('vary', this.reply.hasHeader('vary') ? 'accept, accept-encoding' : 'accept-encoding');
    return this.takesGzip;
  }

  private finish(
    status: number,
    type: string,
    body: string | Buffer | undefined,
    length: number,
    isGzipped: boolean,
  ): void {
    const { allowance, reply } = this;
    if (allowance) {
      allowance.payUpTo(pointsFor(this.work, this.body.length + length));
      reply.header('ratelimit-policy', `"points";q=${allowance.quota};w=${WINDOW_SECONDS}`);
      reply.header('ratelimit', `"points";r=${allowance.remaining};t=${allowance.secondsLeft}`);
    }
    this.write(status, type, body, isGzipped);
  }

  /** Every answer leaves this way, so that all which callers have yet to take is counted. */
  write(status: number, type?: string, body?: string | Buffer, isGzipped = false): void {
    const { reply, services } = this;
    const size = body?.length ?? 0;
    atTurnsEnd(() => {
      if (isWorthCompressing(size) && !services.answers.hasRoom(this.caller, size)) {
        reply.removeHeader('etag');
        sendError(this, overloaded());
        return;
      }
      if (body !== undefined) reply.header('content-type', type);
      if (isGzipped) reply.header('content-encoding', 'gzip');
      reply.code(status).send(body);
      if (!reply.raw.writableFinished) holdUntilTaken(reply.raw, size, this.caller, services.answers);
    });
  }
}

export function logFaults(faults: readonly unknown[], { request, services }: Exchange): void {
  for (const err of faults) services.log.error({ id: request.id, err }, 'unexpected error');
}

/** Answers with an error, in the shape of the transport that was called. */
export function sendError(exchange: Exchange, error: unknown): void {
  const { request, reply, allowance } = exchange;
  const faults: unknown[] = [];
  const problem = problemOf(error, faults, request.id);
  logFaults(faults, exchange);
  if (problem.code === 'UNAUTHENTICATED') reply.header('www-authenticate', 'Bearer');
  if (problem.code === 'RATE_LIMITED') reply.header('retry-after', allowance?.secondsLeft);
  if (problem.code === 'OVERLOADED') reply.header('retry-after', 1);
  exchange.send(answerOf(problem, /^\/graphql\/?(\?|$)/.test(request.url)));
}

const LONGEST_KEY = 8192;

/** All that a look-up's answer depends on, as it was sent. A request too long to be worth keeping has no key. */
export function lookupKey({ request, body }: Exchange): string | undefined {
  if (request.url.length + body.length > LONGEST_KEY) return undefined;
  return `${request.method === 'POST' ? 'POST' : 'GET'} ${request.url} ${body.toString('latin1')}`;
}

import { randomUUID } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { Work } from '../engine/core/work';
import type { Cached } from './cache';
import { WINDOW_SECONDS, type Allowance } from './rate-limit';
import type { Settings } from './settings';
import { writeSoon } from './turns';

declare module 'fastify' {
  interface FastifyRequest {
    exchange: Exchange;
  }
}

export const JSON_TYPE = 'application/json; charset=utf-8';

/** There are no cookies, so any page may call the API. */
export const CORS_HEADERS = {
  'access-control-allow-origin': '*',
  'access-control-expose-headers': 'etag, ratelimit, ratelimit-policy, retry-after, x-request-id',
};

/** A point of the rate limit is about half a millisecond of one core. */
const WORK_A_POINT = 100_000;
const BYTES_A_POINT = 20_000;

const NO_BODY = Buffer.alloc(0);

/** The caller's own id if it is plain enough for a log and a header. */
export function requestIdOf({ headers }: IncomingMessage): string {
  const given = headers['x-request-id'];
  return typeof given === 'string' && /^[\w.-]{1,64}$/.test(given) ? given : randomUUID();
}

/** One request and its answer: who asks, what they have spent, and the headers that say so. */
export class Exchange {
  readonly startedAt = performance.now();
  readonly work: Work;
  /** Work that depends on what this process has cached. It costs points, but never gets a request refused. */
  unmeteredWork = 0;
  allowance: Allowance | undefined;
  keyName: string | undefined;
  errorCode: string | undefined;

  constructor(
    readonly request: FastifyRequest,
    readonly reply: FastifyReply,
    private readonly settings: Pick<Settings, 'requireKey' | 'workLimit'>,
  ) {
    this.work = new Work(settings.workLimit);
    reply.headers(CORS_HEADERS).header('x-request-id', request.id).header('x-content-type-options', 'nosniff');
  }

  get body(): Buffer {
    return Buffer.isBuffer(this.request.body) ? this.request.body : NO_BODY;
  }

  /** Sends what must not be cached: a ruling, an error, or the answer to a POST. */
  send(status: number, type: string, text: string): void {
    this.reply.header('cache-control', 'no-store');
    this.finish(status, type, text);
  }

  /** Sends a look-up. A GET may be cached, and revalidated with its ETag. */
  sendLookup(type: string, { text, etag }: Cached): void {
    if (this.request.method === 'POST') {
      this.send(200, type, text);
      return;
    }
    this.reply.header('etag', etag);
    this.reply.header('cache-control', `${this.settings.requireKey ? 'private' : 'public'}, max-age=300`);
    const held = this.request.headers['if-none-match'];
    if (held === '*' || held?.includes(etag)) this.finish(304, type, undefined);
    else this.finish(200, type, text);
  }

  private finish(status: number, type: string, text: string | undefined): void {
    const { allowance, reply } = this;
    if (allowance) {
      const bytes = this.body.length + (text?.length ?? 0);
      const work = Math.min(this.work.spent, this.work.budget) + this.unmeteredWork;
      allowance.charge(Math.floor(work / WORK_A_POINT + bytes / BYTES_A_POINT));
      reply.header('ratelimit-policy', `"points";q=${allowance.quota};w=${WINDOW_SECONDS}`);
      reply.header('ratelimit', `"points";r=${allowance.remaining};t=${allowance.secondsLeft}`);
    }
    if (text !== undefined) reply.header('content-type', type);
    reply.code(status);
    writeSoon(() => void reply.send(text));
  }
}

const LONGEST_KEY = 8192;

/** All that a look-up's answer depends on, as it was sent. A request too long to be worth keeping has no key. */
export function lookupKey({ request, body }: Exchange): string | undefined {
  if (request.url.length + body.length > LONGEST_KEY) return undefined;
  return `${request.method === 'POST' ? 'POST' : 'GET'} ${request.url} ${body.toString('latin1')}`;
}

import type { GraphQLFormattedError } from 'graphql';
import type { Logger } from 'pino';
import { Problem, problemDocument } from '../api/rest/problems';
import { Refusal } from '../engine/core/refusal';
import { JSON_TYPE, type Exchange } from './exchange';
import type { Services } from './services';

export const GRAPHQL_PATH = '/graphql';

/** What a caller is told of anything thrown. A fault of our own is logged, and its message stays here. */
export function problemOf(error: unknown, log: Logger, requestId: string): Problem {
  if (error instanceof Problem) return error;
  if (error instanceof Refusal) return new Problem(error.code, error.message, error.details);
  const status = error instanceof Error && 'statusCode' in error ? Number(error.statusCode) : 500;
  if (status < 500) {
    return new Problem('BAD_USER_INPUT', 'The request cannot be read: check its URL, Content-Type and Content-Length');
  }
  log.error({ id: requestId, err: error }, 'unexpected error');
  return new Problem('INTERNAL_SERVER_ERROR', `Umpire failed on this request. Its id is ${requestId}.`);
}

export function asGraphqlError({ message, code, details }: Problem): GraphQLFormattedError {
  return { message, extensions: { code, ...details } };
}

/** Answers with an error, in the shape of the transport that was called. */
export function sendError(exchange: Exchange, error: unknown, { log, metrics }: Services): void {
  const { request, reply, allowance } = exchange;
  const problem = problemOf(error, log, request.id);
  const { code, status } = problem;
  exchange.errorCode = code;
  metrics.errors.inc({ code });
  if (code === 'UNAUTHENTICATED') reply.header('www-authenticate', 'Bearer');
  if (code === 'RATE_LIMITED') reply.header('retry-after', allowance?.secondsLeft);
  if (code === 'OVERLOADED') reply.header('retry-after', 1);
  if (request.url.split('?')[0] === GRAPHQL_PATH) {
    exchange.send(status, JSON_TYPE, JSON.stringify({ errors: [asGraphqlError(problem)] }));
  } else {
    exchange.send(status, 'application/problem+json; charset=utf-8', JSON.stringify(problemDocument(problem)));
  }
}

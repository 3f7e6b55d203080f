import type { GraphQLFormattedError } from 'graphql';
import { Problem, problemDocument } from '../api/rest/problems';
import { Refusal } from '../engine/core/refusal';
import { type Answer, JSON_TYPE } from './jobs/job';

/** What a caller is told of anything thrown. A fault of our own joins `faults`, for the log alone. */
export function problemOf(error: unknown, faults: unknown[], requestId: string): Problem {
  if (error instanceof Problem) return error;
  if (error instanceof Refusal) return new Problem(error.code, error.message, error.details);
  const status = error instanceof Error && 'statusCode' in error ? Number(error.statusCode) : 500;
  if (status < 500) {
    return new Problem('BAD_USER_INPUT', 'The request cannot be read: check its URL and Content-Length');
  }
  faults.push(error);
  return new Problem('INTERNAL_SERVER_ERROR', `Umpire failed on this request. Its id is ${requestId}.`);
}

export function asGraphqlError({ message, code, details }: Problem): GraphQLFormattedError {
  return { message, extensions: { code, ...details } };
}

/** An error in the shape of one transport or the other. */
export function answerOf(problem: Problem, isGraphql: boolean): Answer {
  const type = isGraphql ? JSON_TYPE : 'application/problem+json; charset=utf-8';
  const text = JSON.stringify(isGraphql ? { errors: [asGraphqlError(problem)] } : problemDocument(problem));
  return { status: problem.status, type, text, errorCode: problem.code };
}

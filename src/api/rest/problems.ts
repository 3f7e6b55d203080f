import { STATUS_CODES } from 'node:http';
import type { RefusalCode, RefusalDetails } from '../../engine/core/refusal';

export type ProblemCode = RefusalCode | 'NOT_FOUND' | 'METHOD_NOT_ALLOWED' | 'OVERLOADED' | 'INTERNAL_SERVER_ERROR';

export const STATUS_OF: Readonly<Record<ProblemCode, number>> = {
  BAD_USER_INPUT: 400,
  UNAUTHENTICATED: 401,
  NOT_FOUND: 404,
  METHOD_NOT_ALLOWED: 405,
  RULES_CHANGED: 409,
  UNKNOWN_RULE: 422,
  CONVENTION_NEEDED: 422,
  UNREADABLE_FILE: 422,
  LIMIT_EXCEEDED: 422,
  RATE_LIMITED: 429,
  INTERNAL_SERVER_ERROR: 500,
  OVERLOADED: 503,
};

/** An error as a caller sees it, on either transport. */
export class Problem extends Error {
  constructor(
    readonly code: ProblemCode,
    message: string,
    readonly details: RefusalDetails = {},
    readonly status: number = STATUS_OF[code],
  ) {
    super(message);
  }
}

/** RFC 9457. With the type `about:blank` the title is the status's own, and `code` tells problems apart. */
export function problemDocument({ status, code, message, details }: Problem): Record<string, unknown> {
  return { type: 'about:blank', title: STATUS_CODES[status], status, code, detail: message, ...details };
}

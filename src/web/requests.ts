import { Connection } from '../client/connection';
import { UmpireError } from '../client/error';

export interface Request {
  readonly query: string;
  readonly args: object;
  /** Where the odds would pass the work limit, the answer is still wanted without them. */
  readonly oddsOptional?: boolean;
}

/** Why a request has no answer. */
export interface Failure {
  readonly message: string;
  readonly code?: string;
  /** The field at fault, as the request names it. */
  readonly path?: string;
  /** The fault is the link's or the service's, and the request is being sent again. */
  readonly passing: boolean;
}

const KEY = 'umpire-key';
const LONGEST_WAIT_MS = 30_000;
const FIRST_PAUSE_MS = 1000;
const LONGEST_PAUSE_MS = 10_000;

export const routeOf = (query: string): string =>
  `/v1/${query.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`;

export function keepKey(key: string): void {
  sessionStorage.setItem(KEY, key);
}

/** The page's requests come from links and forms, so unlike the typed client's they may hold anything. */
class AnyQuery extends Connection {
  async ask<Answer>({ query, args, oddsOptional }: Request, signal: AbortSignal): Promise<Answer> {
    try {
      return await this.post<Answer>(routeOf(query), args, { signal });
    } catch (error) {
      if (!oddsOptional || !(error instanceof UmpireError) || error.code !== 'LIMIT_EXCEEDED') throw error;
      return this.post<Answer>(routeOf(query), args, { signal, odds: [] });
    }
  }
}

export function failureOf(error: unknown): Failure {
  const refusal = error instanceof UmpireError ? error : undefined;
  if (refusal?.code === 'RATE_LIMITED' || refusal?.code === 'OVERLOADED')
    return { message: 'Umpire is busy. Nothing is lost: trying again.', passing: true };
  if (refusal?.status === 413) return { message: 'That is more than Umpire takes in one request.', passing: false };
  if (!refusal?.problem) return { message: 'Umpire cannot be reached. Nothing is lost: trying again.', passing: true };
  const { detail, path, code } = refusal.problem;
  const message = path !== undefined && detail.startsWith(`${path}: `) ? detail.slice(path.length + 2) : detail;
  return { message, path, code, passing: false };
}

/** Waits so long, or until the browser is online again. */
function pause(milliseconds: number): Promise<unknown> {
  return new Promise((resolve) => {
    setTimeout(resolve, milliseconds);
    addEventListener('online', resolve, { once: true, signal: AbortSignal.timeout(milliseconds) });
  });
}

export interface Patience {
  readonly signal: AbortSignal;
  /** Told of each failure that is followed by another try. */
  readonly onDelay: (failure: Failure) => void;
}

/** Tries until there is an answer or a refusal. Umpire keeps no state, so any request may be sent twice. */
export async function persist<Answer>(
  attempt: (signal: AbortSignal) => Promise<Answer>,
  { signal, onDelay }: Patience,
): Promise<Answer> {
  for (let wait = FIRST_PAUSE_MS; ; wait = Math.min(2 * wait, LONGEST_PAUSE_MS)) {
    try {
      return await attempt(AbortSignal.any([signal, AbortSignal.timeout(LONGEST_WAIT_MS)]));
    } catch (error) {
      const failure = failureOf(error);
      if (signal.aborted || !failure.passing) throw error;
      onDelay(failure);
      await pause(Math.max(wait, error instanceof UmpireError ? 1000 * (error.retryAfter ?? 0) : 0));
    }
  }
}

export function ask<Answer>(request: Request, patience: Patience): Promise<Answer> {
  const umpire = new AnyQuery({ url: '', retries: 0, key: sessionStorage.getItem(KEY) ?? undefined });
  return persist((signal) => umpire.ask<Answer>(request, signal), patience);
}

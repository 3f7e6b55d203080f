import { UmpireError } from './error';

export interface RetryOptions {
  /** How many times a request is sent again. Left out, 2. */
  readonly retries?: number;
  /** The longest Retry-After that is waited out, in seconds. Left out, 10. */
  readonly longestWait?: number;
}

/** The service turned the request away before it did anything. */
const TURNED_AWAY = [429, 503];
/** The request was cut off on its way, or its answer was. */
const LOST = [408, 502, 504];

const FIRST_WAIT = 0.25;

/** Ends early if the signal aborts, and the next attempt then fails as `fetch` does. */
function pause(seconds: number, signal?: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const end = (): void => {
      clearTimeout(timer);
      signal?.removeEventListener('abort', end);
      resolve();
    };
    const timer = setTimeout(end, 1000 * seconds);
    signal?.addEventListener('abort', end);
  });
}

/** `isRepeatable` says that the request has one answer however often it is sent, so that a lost one may be asked again. */
export async function retrying<Answer>(
  attempt: () => Promise<Answer>,
  isRepeatable: boolean,
  { retries = 2, longestWait = 10 }: RetryOptions,
  signal?: AbortSignal,
): Promise<Answer> {
  for (let tried = 0; ; tried++) {
    try {
      return await attempt();
    } catch (error) {
      const refusal = error instanceof UmpireError ? error : undefined;
      const isLost = !refusal || LOST.includes(refusal.status);
      const isSafe = isLost ? isRepeatable : TURNED_AWAY.includes(refusal.status);
      const seconds = refusal?.retryAfter ?? FIRST_WAIT * 2 ** tried * (1 + Math.random());
      if (!isSafe || tried >= retries || seconds > longestWait || signal?.aborted) throw error;
      await pause(seconds, signal);
    }
  }
}

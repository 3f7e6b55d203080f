import { useEffect, useState } from 'preact/hooks';
import { Connection } from '../client/connection';

export interface Request {
  readonly query: string;
  readonly args: object;
}

export interface Asked<Answer> {
  /** The last answer stays while the next is on its way, so that the page does not jump. */
  readonly answer?: Answer;
  readonly error?: string;
  readonly waiting: boolean;
}

export const routeOf = (query: string): string =>
  `/v1/${query.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`;

/** The page's requests come from links and forms, so unlike the typed client's they may hold anything. */
class AnyQuery extends Connection {
  ask<Answer>({ query, args }: Request, signal: AbortSignal): Promise<Answer> {
    return this.post(routeOf(query), args, { signal });
  }
}

const KEY = 'umpire-key';
const TYPING_MS = 60;

export function keepKey(key: string): void {
  sessionStorage.setItem(KEY, key);
}

export function useAnswer<Answer>(request: Request | undefined): Asked<Answer> {
  const [settled, settle] = useState<{ asked?: string; query?: string; answer?: Answer; error?: string }>({});
  const asked = JSON.stringify(request);
  useEffect(() => {
    if (!request) return undefined;
    const stop = new AbortController();
    const send = async (): Promise<void> => {
      const umpire = new AnyQuery({ url: '', key: sessionStorage.getItem(KEY) ?? undefined });
      try {
        const answer = await umpire.ask<Answer>(request, stop.signal);
        if (!stop.signal.aborted) settle({ asked, query: request.query, answer });
      } catch (error) {
        const message = error instanceof Error ? error.message : 'No answer came.';
        if (!stop.signal.aborted) settle({ asked, query: request.query, error: message });
      }
    };
    const timer = setTimeout(() => void send(), TYPING_MS);
    return () => {
      clearTimeout(timer);
      stop.abort();
    };
  }, [asked]);
  return {
    ...(request && settled.query === request.query && settled),
    waiting: request !== undefined && settled.asked !== asked,
  };
}

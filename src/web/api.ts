import { useEffect, useRef, useState } from 'preact/hooks';
import { ask, type Failure, failureOf, type Patience, type Request } from './requests';

export interface Asked<Answer> {
  /** The answer to the request as it now is. Only this one may be acted on. */
  readonly answer?: Answer;
  /** The same, or the answer before while the next is on its way, so that the page does not jump. */
  readonly latest?: Answer;
  readonly failure?: Failure;
  readonly waiting: boolean;
}

const TYPING_MS = 60;
const MOST_REMEMBERED = 100;

/** The same request always has the same answer, so going back needs no connection. */
const remembered = new Map<string, unknown>();
const keyOf = ({ query, args }: Request): string => query + JSON.stringify(args);

export function remember(request: Request, answer: unknown): void {
  remembered.set(keyOf(request), answer);
  for (const old of [...remembered.keys()].slice(0, -MOST_REMEMBERED)) remembered.delete(old);
}

export function useAnswer<Answer>(request: Request | undefined): Asked<Answer> {
  const [outcome, settle] = useState<{ key?: string; answer?: Answer; failure?: Failure }>({});
  const last = useRef<{ query: string; answer: Answer }>(undefined);
  const key = request && keyOf(request);
  const isAnswer = (kept: unknown): kept is Answer => kept !== undefined;
  const kept = remembered.get(key ?? '');
  const known = isAnswer(kept) ? kept : undefined;

  useEffect(() => {
    if (!request || known !== undefined) {
      settle({ key, answer: known });
      return;
    }
    const stop = new AbortController();
    const report = (news: typeof outcome): void => {
      if (!stop.signal.aborted) settle({ key, ...news });
    };
    const send = async (): Promise<void> => {
      const answer = await ask<Answer>(request, { signal: stop.signal, onDelay: (failure) => report({ failure }) });
      remember(request, answer);
      report({ answer });
    };
    const timer = setTimeout(
      () => void send().catch((error: unknown) => report({ failure: failureOf(error) })),
      TYPING_MS,
    );
    return () => {
      clearTimeout(timer);
      stop.abort();
    };
  }, [key]);

  if (!request) return { waiting: false };
  const isSettled = outcome.key === key;
  const answer = known ?? (isSettled ? outcome.answer : undefined);
  const isRefused = isSettled && outcome.failure?.passing === false;
  if (answer !== undefined) last.current = { query: request.query, answer };
  return {
    answer,
    latest: last.current?.query === request.query ? last.current.answer : undefined,
    failure: answer === undefined ? outcome.failure : undefined,
    waiting: answer === undefined && !isRefused,
  };
}

export interface Task {
  readonly run: (work: (patience: Patience) => Promise<void>) => void;
  readonly waiting: boolean;
  readonly failure?: Failure;
}

/** Requests that a button starts. Starting again, or leaving the view, gives up the ones before. */
export function useTask(): Task {
  const [status, setStatus] = useState<Omit<Task, 'run'>>({ waiting: false });
  const running = useRef<AbortController>(undefined);
  useEffect(() => () => running.current?.abort(), []);
  const run: Task['run'] = (work) => {
    running.current?.abort();
    const { signal } = (running.current = new AbortController());
    const report = (waiting: boolean, failure?: Failure): void => {
      if (!signal.aborted) setStatus({ waiting, failure });
    };
    report(true);
    work({ signal, onDelay: (failure) => report(true, failure) }).then(
      () => report(false),
      (error: unknown) => report(false, failureOf(error)),
    );
  };
  return { ...status, run };
}

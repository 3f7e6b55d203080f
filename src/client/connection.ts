import { UmpireError } from './error';
import type { DiceInput, Measure } from './generated/types';
import { errorOf, jsonIn, pictureIn, type Reply } from './reply';
import { retrying, type RetryOptions } from './retry';
import { lookUpPath } from './urls';

export interface ClientOptions extends RetryOptions {
  /** Where Umpire is served: `http://127.0.0.1:4000`. In a browser, `''` is the page's own host. */
  readonly url: string;
  /** An API key, if the service asks for one. */
  readonly key?: string;
  /** Seconds after which an attempt is given up as lost. Left out, it is waited for as long as `fetch` waits. */
  readonly timeout?: number;
  /** In place of the global `fetch`. */
  readonly fetch?: typeof fetch;
}

export interface CallOptions {
  readonly signal?: AbortSignal;
}

export interface RulingOptions extends CallOptions {
  /** The measures whose odds are wanted. Left out, all; an empty list saves the work. */
  readonly odds?: readonly Measure[];
}

/** What is known of a query besides its path. */
interface Query {
  /** For a look-up: its path as a GET. */
  readonly get?: string;
  /** A field that its answer always has: for a list, `length`. */
  readonly field?: string;
}

type Arguments = object & { readonly dice?: DiceInput | null };

const LOOK_UPS_KEPT = 100;

/** Carries requests to the REST API. It needs `fetch`, `AbortController` and timers, and nothing else. */
export class Connection {
  /** The latest look-ups by their paths, oldest first. */
  private readonly kept = new Map<string, Reply>();

  constructor(private readonly options: ClientOptions) {}

  protected post<Answer>(
    path: string,
    args: Arguments,
    options?: RulingOptions,
    { get, field }: Query = {},
  ): Promise<Answer> {
    return this.call(path, args, (reply) => jsonIn<Answer>(reply, 'application/json', field), options, get);
  }

  protected draw(path: string, args: Arguments, options?: CallOptions): Promise<string> {
    return this.call(path, args, pictureIn, options);
  }

  protected async find<Answer>(
    path: string,
    args: Arguments,
    options?: CallOptions,
    query?: Query,
  ): Promise<Answer | null> {
    try {
      return await this.post<Answer>(path, args, options, query);
    } catch (error) {
      if (error instanceof UmpireError && error.status === 404 && error.code !== undefined) return null;
      throw error;
    }
  }

  private call<Answer>(
    post: string,
    args: Arguments,
    read: (reply: Reply) => Answer | undefined,
    { odds, signal }: RulingOptions = {},
    get?: string,
  ): Promise<Answer> {
    const lookUp = get && lookUpPath(get, args);
    const path = lookUp ?? (odds ? `${post}?odds=${odds.join(',') || 'none'}` : post);
    const body = lookUp ? undefined : JSON.stringify(args);
    const attempt = async (): Promise<Answer> => {
      const held = this.kept.get(path);
      const fresh = await this.exchange(path, body, body ? undefined : held?.headers.get('etag'), signal);
      const reply = fresh.status === 304 && held ? held : fresh;
      const answer = reply.status === 200 ? read(reply) : undefined;
      if (answer === undefined) throw errorOf(reply);
      if (lookUp) this.keep(path, reply);
      return answer;
    };
    // Dice that nobody seeded would fall differently a second time.
    return retrying(attempt, !args.dice?.random, this.options, signal);
  }

  private keep(path: string, reply: Reply): void {
    this.kept.delete(path);
    this.kept.set(path, reply);
    const [oldest = path] = this.kept.keys();
    if (this.kept.size > LOOK_UPS_KEPT) this.kept.delete(oldest);
  }

  private async exchange(path: string, body?: string, etag?: string | null, signal?: AbortSignal): Promise<Reply> {
    const { url, key, timeout, fetch: send = fetch } = this.options;
    // React Native has neither AbortSignal.timeout nor AbortSignal.any.
    const attempt = new AbortController();
    const abort = (): void => attempt.abort(signal?.reason);
    const timer = timeout === undefined ? undefined : setTimeout(abort, 1000 * timeout);
    if (signal?.aborted) abort();
    signal?.addEventListener('abort', abort);
    try {
      const response = await send(`${url.replace(/\/$/, '')}${path}`, {
        method: body ? 'POST' : 'GET',
        headers: {
          ...(body && { 'content-type': 'application/json' }),
          ...(etag && { 'if-none-match': etag }),
          ...(key !== undefined && { authorization: `Bearer ${key}` }),
        },
        body,
        signal: attempt.signal,
      });
      return { status: response.status, headers: response.headers, text: await response.text() };
    } finally {
      clearTimeout(timer);
      signal?.removeEventListener('abort', abort);
    }
  }
}

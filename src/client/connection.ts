import type { Measure, Problem } from './generated/types';

export interface ClientOptions {
  /** Where Umpire is served: `http://127.0.0.1:4000`. In a browser, `''` is the page's own host. */
  readonly url: string;
  /** An API key, if the service asks for one. */
  readonly key?: string;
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

/** A request that Umpire could not judge. What the rules forbid is an answer with `legal: false`, never one of these. */
export class UmpireError extends Error {
  override readonly name = 'UmpireError';
  /** Left out where something between the app and Umpire answered instead. */
  readonly code: Problem['code'] | undefined;

  constructor(
    readonly status: number,
    readonly problem: Problem | undefined,
    /** Seconds to wait before trying again, where the service says. */
    readonly retryAfter: number | undefined,
  ) {
    super(problem?.detail ?? `HTTP ${status} did not come with an answer from Umpire`);
    this.code = problem?.code;
  }
}

/** The service keeps to the document that the types are generated from, so the media type settles the body's type. */
async function bodyOf<Body>(response: Response, mediaType: string): Promise<Body | undefined> {
  if (!response.headers.get('content-type')?.startsWith(mediaType)) return undefined;
  const isBody = (body: unknown): body is Body => typeof body === 'object' && body !== null;
  const body: unknown = await response.json();
  return isBody(body) ? body : undefined;
}

async function errorOf(response: Response): Promise<UmpireError> {
  const problem = await bodyOf<Problem>(response, 'application/problem+json');
  return new UmpireError(response.status, problem, Number(response.headers.get('retry-after')) || undefined);
}

/** Carries requests to the REST API. It needs `fetch` and nothing else. */
export class Connection {
  constructor(private readonly options: ClientOptions) {}

  protected async send(path: string, args: object, { odds, signal }: RulingOptions = {}): Promise<Response> {
    const { url, key, fetch: send = fetch } = this.options;
    const query = odds ? `?odds=${odds.join(',') || 'none'}` : '';
    const response = await send(`${url.replace(/\/$/, '')}${path}${query}`, {
      method: 'POST',
      headers: { 'content-type': 'application/json', ...(key !== undefined && { authorization: `Bearer ${key}` }) },
      body: JSON.stringify(args),
      signal,
    });
    if (!response.ok) throw await errorOf(response);
    return response;
  }

  protected async post<Answer>(path: string, args: object, options?: RulingOptions): Promise<Answer> {
    const response = await this.send(path, args, options);
    const answer = await bodyOf<Answer>(response, 'application/json');
    // A Wi-Fi log-in page, for one, answers 200 to anything.
    if (answer === undefined) throw await errorOf(response);
    return answer;
  }

  protected async find<Answer>(path: string, args: object, options?: CallOptions): Promise<Answer | null> {
    try {
      return await this.post<Answer>(path, args, options);
    } catch (error) {
      if (error instanceof UmpireError && error.code === 'UNKNOWN_RULE') return null;
      throw error;
    }
  }
}

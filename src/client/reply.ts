import { UmpireError } from './error';
import type { Problem } from './generated/types';

/** A response that has come in whole. */
export interface Reply {
  readonly status: number;
  readonly headers: Response['headers'];
  readonly text: string;
}

/**
 * The reply's JSON, if it has the given field. A Wi-Fi log-in page, for one, answers 200 to anything. Past
 * that the service keeps to the document that the types are generated from.
 */
// eslint-disable-next-line @typescript-eslint/no-unnecessary-type-parameters -- The route settles the type.
export function jsonIn<Body>({ headers, text }: Reply, mediaType: string, field?: string): Body | undefined {
  if (!headers.get('content-type')?.startsWith(mediaType)) return undefined;
  const isBody = (body: unknown): body is Body =>
    typeof body === 'object' && body !== null && (field === undefined || field in body);
  try {
    const body: unknown = JSON.parse(text);
    return isBody(body) ? body : undefined;
  } catch {
    return undefined;
  }
}

export function pictureIn({ headers, text }: Reply): string | undefined {
  return headers.get('content-type')?.startsWith('image/svg+xml') && text.startsWith('<svg') ? text : undefined;
}

export function errorOf(reply: Reply): UmpireError {
  const retryAfter = reply.headers.get('retry-after') ?? '';
  const problem = jsonIn<Problem>(reply, 'application/problem+json', 'code');
  return new UmpireError(reply.status, problem, /^\d+$/.test(retryAfter) ? Number(retryAfter) : undefined);
}

import type { Work } from '../../engine/core/work';
import type { Cached } from '../cache';

/** All that an answer depends on, as plain data that can be handed to another thread. */
export interface Job {
  readonly id: string;
  /** The query that a REST route asks. Left out, the request is GraphQL. */
  readonly query?: string;
  readonly wantsPicture?: boolean;
  readonly isPost: boolean;
  readonly url: string;
  /** Those of a REST route's path and query string. */
  readonly parameters?: Record<string, unknown>;
  readonly accept: string;
  readonly contentType: string;
  readonly takesGzip: boolean;
  readonly body: Uint8Array;
  /** For a worker, which has no cache of its own: the persisted query that the request names. */
  readonly persisted?: string;
}

/** An answer on either transport, ready to be sent. */
export interface Answer {
  readonly status: number;
  readonly type: string;
  /** Empty if it has been `packed`. */
  readonly text: string;
  /** A worker turns a large text into bytes itself, compressed if the caller takes that. */
  readonly packed?: { readonly bytes: Uint8Array; readonly textLength: number };
  readonly errorCode?: string;
  readonly headers?: Readonly<Record<string, string>>;
  /** It may be cached. */
  readonly isLookup?: boolean;
  /** Set where it came from the cache. */
  readonly cached?: Cached;
  /** A valid query to be kept under its hash. */
  readonly toPersist?: { readonly hash: string; readonly query: string };
}

/** A job while it is being answered, with what its thread offers it. */
export interface Call {
  readonly job: Job;
  readonly work: Work;
  /** Faults of Umpire's own, for the log. */
  readonly faults: unknown[];
  /** Looks for the answer in the cache, once the request is known to be a look-up. */
  readonly recall?: () => Promise<Cached | undefined>;
}

/** What comes back from a worker. */
export interface Done {
  readonly answer: Answer;
  readonly work: number;
  readonly faults: readonly unknown[];
}

export const JSON_TYPE = 'application/json; charset=utf-8';

export const bufferOf = (bytes: Uint8Array): Buffer =>
  Buffer.isBuffer(bytes) ? bytes : Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);

import { gzipSync } from 'node:zlib';
import { LRUCache } from 'lru-cache';
import Negotiator from 'negotiator';

/** A shorter answer fits in one packet as it is. */
export const isWorthCompressing = (length: number): boolean => length > 1200;

const choices = new LRUCache<string, boolean>({
  max: 100,
  memoMethod: (header) => new Negotiator({ headers: { 'accept-encoding': header } }).encoding(['gzip']) === 'gzip',
});

export const takesGzip = (acceptEncoding: string | undefined): boolean =>
  acceptEncoding !== undefined && choices.memo(acceptEncoding);

/** The fastest level leaves JSON a fifth of its size. What is kept for many answers is worth a higher one. */
export const gzipped = (text: string, level = 1): Buffer => gzipSync(text, { level });

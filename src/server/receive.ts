import type { IncomingMessage } from 'node:http';
import { Problem } from '../api/rest/problems';
import { overloaded } from './lag';

/** Enough for a roster of 5 MB in base64. */
const MOST_BODY_BYTES = 8 * 1024 * 1024;
/** A refused body is read to its end unless it is longer than this, since most clients hear no answer while sending. */
const MOST_DISCARDED_BYTES = 4 * MOST_BODY_BYTES;
/** While this much is held for bodies that are still arriving, only small ones are let in. */
const MOST_HELD_BYTES = 4 * MOST_BODY_BYTES;
const SMALL_BODY_BYTES = 64 * 1024;

let heldBytes = 0;

const tooLarge = (): Problem =>
  new Problem('LIMIT_EXCEEDED', `The body passes the limit of ${MOST_BODY_BYTES} bytes`, { limit: 'body' }, 413);

/** Gathers a body's bytes. Fastify's own reader limits one body, but not how many are held at once. */
export function receive(payload: IncomingMessage, done: (error: Error | null, body?: Buffer) => void): void {
  if (Number(payload.headers['content-length']) > MOST_DISCARDED_BYTES) {
    done(tooLarge());
    return;
  }
  const chunks: Buffer[] = [];
  let size = 0;
  let refusal: Problem | undefined;

  function release(): void {
    for (const { length } of chunks.splice(0)) heldBytes -= length;
  }
  function finish(): void {
    payload.off('data', take).off('end', finish);
    const body = Buffer.concat(chunks);
    release();
    done(refusal ?? null, body);
  }
  function take(chunk: Buffer): void {
    size += chunk.length;
    heldBytes += chunk.length;
    chunks.push(chunk);
    if (size > MOST_BODY_BYTES) refusal = tooLarge();
    else if (size > SMALL_BODY_BYTES && heldBytes > MOST_HELD_BYTES) refusal ??= overloaded();
    if (refusal) release();
    if (size > MOST_DISCARDED_BYTES) finish();
  }
  // A caller that hangs up is owed no answer.
  payload.on('data', take).on('end', finish).on('error', release);
}

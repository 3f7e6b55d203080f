import type { IncomingMessage } from 'node:http';
import { Problem } from '../api/rest/problems';
import { onClose } from './delivery';
import type { Exchange } from './exchange';
import { overloaded } from './lag';
import { atTurnsEnd } from './turns';

/** Enough for a roster of 5 MB in base64. */
const MOST_BODY_BYTES = 8 * 1024 * 1024;
/** A refused body is read to its end unless it is longer than this, since most clients hear no answer while sending. */
const MOST_DISCARDED_BYTES = 4 * MOST_BODY_BYTES;
const IDLE_SECONDS = 8;

const tooLarge = (): Problem =>
  new Problem('LIMIT_EXCEEDED', `The body passes the limit of ${MOST_BODY_BYTES} bytes`, { limit: 'body' }, 413);

export const tooSlow = (reason: string): Problem => new Problem('LIMIT_EXCEEDED', reason, { limit: 'time' }, 408);

/**
 * Gathers a body's bytes, which count against its caller until it has been answered. Fastify's own reader limits one
 * body, but neither how many are held at once nor how long one may stall.
 */
export function receive(
  exchange: Exchange,
  payload: IncomingMessage,
  done: (error: Error | null, body?: Buffer) => void,
): void {
  const { caller, reply, services } = exchange;
  const { 'content-length': length, 'content-encoding': encoding = 'identity' } = payload.headers;
  if (Number(length) > MOST_DISCARDED_BYTES) {
    done(tooLarge());
    return;
  }
  let chunks: Buffer[] = [];
  let [size, held] = [0, 0];
  let refusal: Problem | undefined;
  let idle: NodeJS.Timeout | undefined;
  if (!/^(identity)?$/i.test(encoding)) {
    reply.header('accept-encoding', 'identity');
    refusal = new Problem(
      'BAD_USER_INPUT',
      'The body is compressed: send it as it is, without Content-Encoding',
      {},
      415,
    );
  }

  function release(): void {
    services.bodies.add(caller, -held);
    [held, chunks] = [0, []];
  }
  function finish(): void {
    clearTimeout(idle);
    payload.off('data', take).off('end', finish);
    const body = chunks.length === 1 ? chunks[0] : Buffer.concat(chunks);
    chunks = [];
    done(refusal ?? null, body);
  }
  function giveUp(): void {
    const before = size;
    // If the event loop was held up, more of the body may be waiting to be read.
    setImmediate(() => {
      if (size > before || payload.complete || payload.destroyed) return;
      refusal = tooSlow(`No more of the body came for ${IDLE_SECONDS} seconds`);
      release();
      finish();
    });
  }
  function take(chunk: Buffer): void {
    size += chunk.length;
    chunks.push(chunk);
    // Most bodies come whole, with their headers.
    if (size === chunk.length && size === Number(length)) return;
    watch().refresh();
    if (size > MOST_BODY_BYTES) refusal = tooLarge();
    else if (!services.bodies.hasRoom(caller, size)) refusal ??= overloaded();
    services.bodies.add(caller, chunk.length);
    held += chunk.length;
    if (refusal) release();
    if (size > MOST_DISCARDED_BYTES) finish();
  }
  function watch(): NodeJS.Timeout {
    if (!idle) {
      onClose(reply.raw, () => {
        clearTimeout(idle);
        release();
      });
    }
    return (idle ??= setTimeout(giveUp, IDLE_SECONDS * 1000));
  }
  payload.on('data', take).on('end', finish);
  atTurnsEnd(() => payload.complete || payload.destroyed || watch());
}

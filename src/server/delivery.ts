import type { ServerResponse } from 'node:http';
import type { Socket } from 'node:net';
import type { Holdings } from './holdings';

/** A caller is cut off if it takes nothing of its answer for so long, or has not taken all of it by the end. */
const READER_IDLE_MS = 30_000;
const READER_MOST_MS = 600_000;

/** What a request holds beside its answer. One connection can have thousands of them pipelined. */
const BYTES_A_REQUEST = 8192;

const closers = new WeakMap<Socket, Set<() => void>>();

function closersOf(socket: Socket): Set<() => void> {
  const known = closers.get(socket);
  if (known) return known;
  const pending = new Set<() => void>();
  closers.set(socket, pending);
  socket.once('close', () => pending.forEach((close) => close()));
  return pending;
}

/** Calls back once, when the answer has been taken or the caller has gone. */
export function onClose(response: ServerResponse, callback: () => void): void {
  const { socket } = response.req;
  // The answer to a pipelined request does not hear of its socket's end.
  const pending = closersOf(socket);
  const close = (): void => {
    if (pending.delete(close)) callback();
  };
  pending.add(close);
  if (socket.destroyed || response.writableFinished) queueMicrotask(close);
  else response.once('close', close);
}

/** Counts an answer that has been written against its caller, until it has been taken. */
export function holdUntilTaken(response: ServerResponse, size: number, caller: string, answers: Holdings): void {
  const cutOff = (): void => void response.req.socket.destroy();
  // This connection is not even taking the refusals.
  if (!answers.hasRoom(caller, size)) {
    cutOff();
    return;
  }
  const deadline = setTimeout(cutOff, READER_MOST_MS).unref();
  response.setTimeout(READER_IDLE_MS, cutOff);
  answers.add(caller, size + BYTES_A_REQUEST);
  onClose(response, () => {
    clearTimeout(deadline);
    answers.add(caller, -size - BYTES_A_REQUEST);
  });
}

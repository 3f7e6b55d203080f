import { setTimeout as sleep } from 'node:timers/promises';
import { pino, type Logger } from 'pino';

let stamped = { at: 0, text: '' };

/** Writing a date costs as much as the rest of a line, and many lines share a millisecond. */
function timestamp(): string {
  const at = Date.now();
  if (at !== stamped.at) stamped = { at, text: `,"time":"${new Date(at).toISOString()}"` };
  return stamped.text;
}

const BATCH_CHARACTERS = 16_384;
const BATCH_MS = 100;
const MOST_UNREAD_BYTES = 4_000_000;

let batch = '';

/** Unlike pino's own destination, `process.stdout` never blocks on a full pipe, even at exit. */
function flush(): void {
  if (batch && process.stdout.writableLength < MOST_UNREAD_BYTES) process.stdout.write(batch);
  batch = '';
}

function write(line: string): void {
  if (!batch) setTimeout(flush, BATCH_MS);
  batch += line;
  if (batch.length > BATCH_CHARACTERS) flush();
}

/** JSON lines on standard output, written in batches. If nothing reads them, lines are dropped rather than hoarded. */
export function openLog(level: string): Logger {
  if (level !== 'silent') {
    process.on('exit', flush);
    // A reader that has gone is no reason to stop serving.
    process.stdout.on('error', () => undefined);
  }
  return pino({ level, base: undefined, timestamp, formatters: { level: (name) => ({ level: name }) } }, { write });
}

/** Gives the log's reader a second to take the last lines. */
export async function closeLog(): Promise<void> {
  flush();
  if (process.stdout.writableLength > 0)
    await Promise.race([new Promise((resolve) => process.stdout.write('', resolve)), sleep(1000)]);
}

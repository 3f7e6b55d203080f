import { destination, pino, type Logger } from 'pino';

let stamped = { at: 0, text: '' };

/** Writing a date costs as much as the rest of a line, and many lines share a millisecond. */
function timestamp(): string {
  const at = Date.now();
  if (at !== stamped.at) stamped = { at, text: `,"time":"${new Date(at).toISOString()}"` };
  return stamped.text;
}

/** JSON lines on standard output, written in batches. If nothing reads them, lines are dropped rather than hoarded. */
export function openLog(level: string): Logger {
  return pino(
    { level, base: undefined, timestamp, formatters: { level: (name) => ({ level: name }) } },
    destination({ sync: false, minLength: 4096, periodicFlush: 100, maxLength: 4_000_000 }),
  );
}

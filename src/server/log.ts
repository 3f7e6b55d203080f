import { destination, pino, stdTimeFunctions, type Logger } from 'pino';

/** JSON lines on standard output, written in batches. If nothing reads them, lines are dropped rather than hoarded. */
export function openLog(level: string): Logger {
  return pino(
    { level, base: undefined, timestamp: stdTimeFunctions.isoTime, formatters: { level: (name) => ({ level: name }) } },
    destination({ sync: false, minLength: 4096, periodicFlush: 100, maxLength: 4_000_000 }),
  );
}

let waiting: (() => void)[] = [];

function writeAll(): void {
  const writes = waiting;
  waiting = [];
  for (const write of writes) write();
}

/**
 * Holds a task, such as a write, until the end of the event loop's turn. Under load, writing a turn's answers together keeps system calls
 * from evicting the engine from the processor's caches between requests, and wakes a proxy once for many answers.
 */
export function atTurnsEnd(write: () => void): void {
  if (waiting.push(write) === 1) setImmediate(writeAll);
}

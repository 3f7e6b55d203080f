const MIB = 1024 * 1024;
const MOST_FOR_ONE = 32 * MIB;
const MOST_IN_ALL = 80 * MIB;

/** Small things have half as much room again, so that large ones cannot crowd them out. */
const SMALL_BYTES = 64 * 1024;

/** Counts the bytes that callers keep in memory, as bodies not yet answered or as answers not yet taken. */
export class Holdings {
  total = 0;
  private readonly byCaller = new Map<string, number>();

  /** Whether the caller may hold more of something of this size. */
  hasRoom(caller: string, size: number): boolean {
    const scale = size > SMALL_BYTES ? 1 : 1.5;
    return (
      this.total === 0 || (this.total < scale * MOST_IN_ALL && (this.byCaller.get(caller) ?? 0) < scale * MOST_FOR_ONE)
    );
  }

  holdsItsShare(caller: string): boolean {
    return (this.byCaller.get(caller) ?? 0) >= MOST_FOR_ONE;
  }

  /** A negative number gives bytes back. */
  add(caller: string, bytes: number): void {
    const held = (this.byCaller.get(caller) ?? 0) + bytes;
    this.total += bytes;
    if (held > 0) this.byCaller.set(caller, held);
    else this.byCaller.delete(caller);
  }
}

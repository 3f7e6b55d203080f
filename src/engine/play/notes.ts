import { isRecord } from '../core/lists';

export type Note = string | number | boolean | readonly string[];

function isNote(value: unknown): value is Note {
  if (Array.isArray(value)) return value.every((item) => typeof item === 'string');
  return typeof value === 'string' || typeof value === 'boolean' || Number.isFinite(value);
}

/**
 * What a game remembers between steps, about the whole game or one unit. Notes are stored in the state, which the caller
 * could have edited, so a note of the wrong type reads as missing.
 */
export class Notes {
  private readonly values: Map<string, Note>;

  constructor(saved?: unknown) {
    const entries = Object.entries(isRecord(saved) ? saved : {});
    this.values = new Map(entries.flatMap(([key, value]) => (isNote(value) ? [[key, value] as const] : [])));
  }

  has(key: string): boolean {
    return this.values.has(key);
  }

  flag(key: string): boolean {
    return this.values.get(key) === true;
  }

  number(key: string): number | undefined {
    const value = this.values.get(key);
    return typeof value === 'number' ? value : undefined;
  }

  text(key: string): string | undefined {
    const value = this.values.get(key);
    return typeof value === 'string' ? value : undefined;
  }

  /** The note, if it is one of these values. */
  oneOf<Value extends string>(key: string, values: readonly Value[]): Value | undefined {
    return values.find((value) => value === this.values.get(key));
  }

  list(key: string): readonly string[] {
    const value = this.values.get(key);
    return typeof value === 'object' ? value : [];
  }

  /** Setting a note to undefined forgets it. */
  set(key: string, value: Note | undefined): void {
    if (value === undefined) this.values.delete(key);
    else this.values.set(key, value);
  }

  add(key: string, amount = 1): void {
    this.set(key, (this.number(key) ?? 0) + amount);
  }

  forget(which: (key: string) => boolean): void {
    for (const key of this.values.keys()) if (which(key)) this.values.delete(key);
  }

  /** Sorted, so that the same notes always give the same state. */
  saved(): Record<string, Note> | undefined {
    return this.values.size > 0 ? Object.fromEntries([...this.values].sort(([a], [b]) => (a < b ? -1 : 1))) : undefined;
  }
}

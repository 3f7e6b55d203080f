import { useState } from 'preact/hooks';
import { parsed } from './json';

export const stored = (storage: Storage, key: string): unknown => parsed(storage.getItem(key) ?? '');

/** Says whether there was room. */
export function store(storage: Storage, key: string, value: unknown): boolean {
  try {
    storage.setItem(key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

/** State that outlasts the page. The last of the three says whether its latest value found room. */
export function useStored<Value>(
  key: string,
  read: (found: unknown) => Value,
): readonly [Value, (value: Value) => void, boolean] {
  const [{ value, isKept }, set] = useState(() => ({ value: read(stored(localStorage, key)), isKept: true }));
  return [value, (next) => set({ value: next, isKept: store(localStorage, key, next) }), isKept];
}

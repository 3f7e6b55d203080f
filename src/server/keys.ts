import { randomBytes } from 'node:crypto';
import { appendFileSync, existsSync, readFileSync } from 'node:fs';
import { digest } from './digest';
import { quota, SetupError } from './settings';

export interface ApiKey {
  readonly name: string;
  /** Points a minute. Left out, the key has as many as an address. */
  readonly quota: number | undefined;
}

const NAME = /^[\w.@-]{1,64}$/;
const LINE = 'a name, a SHA-256 in hexadecimal and, if wanted, a quota';

function orSetupError<T>(action: () => T): T {
  try {
    return action();
  } catch (error) {
    throw new SetupError(`The keys file cannot be used: ${error instanceof Error ? error.message : 'unknown fault'}`);
  }
}

/** The keys of a file by their hashes. A key is 192 random bits, so a plain hash keeps it safe. */
export function readKeys(file: string): Map<string, ApiKey> {
  const keys = new Map<string, ApiKey>();
  orSetupError(() => readFileSync(file, 'utf8'))
    .split('\n')
    .forEach((line, index) => {
      const [name = '', hash = '', points, ...rest] = line.replace(/#.*/, '').trim().split(/\s+/);
      if (name === '') return;
      const key = { name, quota: points === undefined ? undefined : quota.read(points) };
      const isSound = NAME.test(name) && /^[\da-f]{64}$/i.test(hash) && rest.length === 0;
      // The line is not quoted: someone may have pasted a key there.
      if (!isSound || (points !== undefined && !key.quota))
        throw new SetupError(`${file}:${index + 1} must be ${LINE}`);
      keys.set(hash.toLowerCase(), key);
    });
  return keys;
}

/** Makes a key, adds its hash to the file, and returns the key, which is kept nowhere. */
export function addKey(file: string, name: string, points: string | undefined): string {
  if (!NAME.test(name)) throw new SetupError("A key's name must be 1 to 64 letters, digits or any of . _ @ -");
  if (points !== undefined && !quota.read(points)) throw new SetupError(`--quota must be ${quota.accepts}`);
  const key = `umpire_${randomBytes(24).toString('base64url')}`;
  orSetupError(() => {
    const lineIsOpen = existsSync(file) && /[^\n]$/.test(readFileSync(file, 'utf8'));
    appendFileSync(file, `${lineIsOpen ? '\n' : ''}${[name, digest(key), points].filter(Boolean).join(' ')}\n`);
  });
  return key;
}

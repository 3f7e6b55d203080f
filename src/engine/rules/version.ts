import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { remembered } from '../core/lists';
import { type GameId, slugOf } from './game-id';

const ROOT = path.join(__dirname, '..', '..');
const SHARED_BY_ALL = ['engine', 'rosters', 'api'];
const digests = new Map<string, Buffer>();

function digestOf(folder: string): Buffer {
  const hash = createHash('sha256');
  const from = path.join(ROOT, folder);
  const files = existsSync(from) ? readdirSync(from, { recursive: true, encoding: 'utf8' }) : [];
  for (const file of files.filter((name) => /(?<!\.d)\.[jt]s$/.test(name)).sort()) {
    hash.update(readFileSync(path.join(from, file)));
  }
  return hash.digest();
}

/** A digest of all the code that can shape the game's answers, so that nobody has to remember to change it. */
export function rulesVersionOf(game: GameId): string {
  const hash = createHash('sha256');
  for (const folder of [...SHARED_BY_ALL, `games/${slugOf(game)}`]) hash.update(remembered(digests, folder, digestOf));
  return hash.digest('hex').slice(0, 12);
}

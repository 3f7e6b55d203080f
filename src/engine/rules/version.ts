import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { recordOf } from '../core/lists';
import { type GameId, slugOf } from './game-id';

/** Written beside this file by scripts/rules-versions.cjs, at build time. */
const FILE = path.join(__dirname, 'versions.json');
const built = recordOf(existsSync(FILE) ? JSON.parse(readFileSync(FILE, 'utf8')) : {});

/** A digest of all the code that can shape the game's answers. Source that has not been built has none, and gives zeros. */
export function rulesVersionOf(game: GameId): string {
  const version = built[slugOf(game)];
  return typeof version === 'string' ? version : '0'.repeat(12);
}

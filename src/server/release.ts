import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { isRecord } from '../engine/core/lists';

const manifest: unknown = JSON.parse(readFileSync(join(__dirname, '..', '..', 'package.json'), 'utf8'));

export const VERSION = isRecord(manifest) ? String(manifest.version) : 'unknown';

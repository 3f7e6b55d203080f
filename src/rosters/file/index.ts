import type { Work } from '../../engine/core/work';
import type { Warn } from '../notices';
import { decode, fromBase64 } from './encoding';
import { readJson } from './json';
import { ACCEPTED, checkSize, payForParsing, unreadable } from './limits';
import type { Part } from './outline';
import { readPastedText } from './pasted-text';
import { isZip, unzip } from './unzip';
import { readXml } from './xml';

/** One field is set. */
export interface RosterFile {
  readonly text?: string;
  readonly base64?: string;
}

/** What a chat puts round a pasted file. */
const CODE_FENCE = /^```\w{0,10}\r?$/gm;

async function textOf({ text = '', base64 }: RosterFile, warn: Warn): Promise<string> {
  if (base64 === undefined) {
    checkSize(Buffer.byteLength(text));
    return text;
  }
  const bytes = fromBase64(base64);
  checkSize(bytes.length);
  return decode(isZip(bytes) ? await unzip(bytes) : bytes, warn);
}

/** Opens a roster of any accepted kind, told apart by its content. */
export async function openRoster(file: RosterFile, work: Work, warn: Warn): Promise<Part> {
  const text = (await textOf(file, warn)).replace(/^\uFEFF+/, '').replace(CODE_FENCE, '');
  payForParsing(text, work);
  const start = text.trimStart().slice(0, 20);
  if (start.startsWith('<')) return readXml(text, work);
  if (/^(?:\{|\[(?!\p{L}))/u.test(start)) return readJson(text, work);
  if (start.startsWith('PK\x03')) throw unreadable('the start', 'a zip does not survive as text; send it as base64');
  if (!start) throw unreadable('the start', `the file is empty; ${ACCEPTED}`);
  return readPastedText(text, work, warn);
}

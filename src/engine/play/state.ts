import { hash } from 'node:crypto';
import { brotliCompressSync, brotliDecompressSync, constants } from 'node:zlib';
import { badInput, overLimit } from '../core/refusal';
import type { Work } from '../core/work';

/** Raise it when a stored state would no longer be read as it was meant, and migrate the older formats in `unpack`. */
export const STATE_FORMAT = 1;

/** Characters of a state, and bytes of the JSON that it unpacks to. */
export const LONGEST_STATE = 262_144;
const LARGEST_UNPACKED = 1_048_576;

const WORK_A_BYTE = 6;

/** Brotli gives the same bytes on every processor, which zlib's deflate does not. */
const PACKING = { params: { [constants.BROTLI_PARAM_QUALITY]: 4, [constants.BROTLI_PARAM_LGWIN]: 16 } };

const checksumOf = (body: string): string => hash('sha256', body, 'hex').slice(0, 8);

/** `umpire1.CHECKSUM.BODY`, where the body is compressed JSON in base64url. It is neither secret nor signed. */
export function pack(saved: object, work: Work): string {
  const json = Buffer.from(JSON.stringify(saved));
  work.spend(WORK_A_BYTE * json.length, 'saving the game');
  const body = brotliCompressSync(json, PACKING).toString('base64url');
  const state = `umpire${STATE_FORMAT}.${checksumOf(body)}.${body}`;
  if (json.length <= LARGEST_UNPACKED && state.length <= LONGEST_STATE) return state;
  throw overLimit(
    'state',
    `the game is too large to be saved in ${LONGEST_STATE} characters: give fewer units or simpler terrain`,
  );
}

export function unpack(state: string, work: Work): unknown {
  const [, format, checksum, body = ''] = /^umpire(\d{1,4})\.(?:(\w{8})\.([\w-]+)$)?/.exec(state.trim()) ?? [];
  const advice = 'give the whole `state` of an earlier answer, unchanged';
  if (format === undefined) throw badInput('state', `is not a game state: ${advice}`);
  if (Number(format) !== STATE_FORMAT) {
    throw badInput('state', `is in format ${format}, from a newer Umpire: this one reads format ${STATE_FORMAT}`);
  }
  if (checksum !== checksumOf(body)) throw badInput('state', `is cut off or damaged: ${advice}`);
  let json: Buffer;
  try {
    json = brotliDecompressSync(Buffer.from(body, 'base64url'), { maxOutputLength: LARGEST_UNPACKED });
  } catch {
    throw badInput('state', `is damaged, or unpacks to more than ${LARGEST_UNPACKED} bytes: ${advice}`);
  }
  work.spend(WORK_A_BYTE * json.length, 'opening the game');
  try {
    return JSON.parse(json.toString());
  } catch {
    throw badInput('state', `is damaged: ${advice}`);
  }
}

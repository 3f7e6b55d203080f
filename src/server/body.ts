import { isRecord } from '../engine/core/lists';
import { overLimit, Refusal } from '../engine/core/refusal';

/** Enough for a board of 200 by 200 hexes with every hex listed. */
const MOST_VALUES = 250_000;
const MOST_NESTING = 64;

const [QUOTE, BACKSLASH, COMMA, OPEN_LIST, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT] = Buffer.from('"\\,[]{}');

/** Parsed JSON can take fifty times the memory of its text, so its shape is measured first. */
function refuseIfSprawling(bytes: Buffer): void {
  let values = 0;
  let depth = 0;
  for (let at = 0; at < bytes.length; at++) {
    const byte = bytes[at];
    if (byte === QUOTE) {
      for (at++; at < bytes.length && bytes[at] !== QUOTE; at++) if (bytes[at] === BACKSLASH) at++;
    } else if (byte === CLOSE_LIST || byte === CLOSE_OBJECT) {
      depth--;
    } else if (byte === COMMA || byte === OPEN_LIST || byte === OPEN_OBJECT) {
      if (byte !== COMMA && ++depth > MOST_NESTING) {
        throw overLimit('nesting', `The body passes the nesting limit of ${MOST_NESTING} levels`);
      }
      if (++values > MOST_VALUES) throw overLimit('values', `The body passes the limit of ${MOST_VALUES} JSON values`);
    }
  }
}

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    // The parser's own message quotes the body.
    const position = error instanceof Error ? /position (\d+)/.exec(error.message)?.[1] : undefined;
    const place = position === undefined ? '' : ` at character ${position}`;
    throw new Refusal('BAD_USER_INPUT', `The body is not valid JSON${place}. Send one JSON object, in UTF-8`);
  }
}

/** The JSON object in a body, whatever its content type claims. No body is an empty object. */
export function objectIn(bytes: Buffer): Record<string, unknown> {
  if (bytes.length === 0) return {};
  refuseIfSprawling(bytes);
  const text = bytes.toString();
  const value = parsed(text.startsWith('\ufeff') ? text.slice(1) : text);
  if (!isRecord(value)) throw new Refusal('BAD_USER_INPUT', 'The body must be one JSON object');
  return value;
}

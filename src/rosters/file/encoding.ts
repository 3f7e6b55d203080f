import { isUtf8 } from 'node:buffer';
import { badInput, quoted } from '../../engine/core/refusal';
import type { Warn } from '../notices';

/** Takes either alphabet, line breaks, and the `data:` prefix that a browser's FileReader puts in front. */
export function fromBase64(written: string): Buffer {
  const base64 = written.replace(/^data:[^,]{0,200},/, '').replace(/\s+/g, '');
  const stray = /[^\w+/=-]|=[^=]/.exec(base64);
  if (stray) {
    throw badInput(
      'file.base64',
      `is not base64: it has ${quoted(stray[0])}; give the file's bytes in base64, or use text`,
    );
  }
  return Buffer.from(base64, 'base64');
}

function encodingOf(bytes: Buffer): string {
  const [first, second] = bytes;
  // A roster opens with an ASCII character, so without a byte order mark UTF-16 shows as a zero beside it.
  if ((first === 0xff && second === 0xfe) || second === 0) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || first === 0) return 'utf-16be';
  return isUtf8(bytes) ? 'utf-8' : 'windows-1252';
}

/** Goes by the bytes, not by the XML declaration, which an editor leaves as it was when it saves in another encoding. */
export function decode(bytes: Buffer, warn: Warn): string {
  const encoding = encodingOf(bytes);
  const decoder = new TextDecoder(encoding);
  // Unless it is streaming, Node 20 reads Windows-1252 as Latin-1, which loses curly quotes and dashes.
  const text = decoder.decode(bytes, { stream: encoding === 'windows-1252' }) + decoder.decode();
  if (encoding === 'windows-1252' && !/encoding=["'](windows-1252|iso-8859-1)/i.test(text.slice(0, 100))) {
    warn('FORMAT_ASSUMED', 'The file is not valid UTF-8, so it was read as Windows-1252. Check any accented names.');
  }
  return encoding === 'windows-1252' ? text.replace(/^ï»¿/, '') : text;
}

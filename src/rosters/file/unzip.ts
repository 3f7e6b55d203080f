import { crc32 } from 'node:zlib';
import { type Entry, fromBufferPromise, type ZipFile } from 'yauzl';
import { overLimit, quoted, Refusal } from '../../engine/core/refusal';
import { checkSize, unreadable } from './limits';

const MOST_FILES = 100;
const DIRECTORY = "the zip's directory";
/** Folders, and what macOS adds when it zips a file. */
const CLUTTER = /\/$|(^|\/)(__MACOSX\/|\._|\.DS_Store$)/;

export function isZip(bytes: Buffer): boolean {
  return ['PK\x03\x04', 'PK\x05\x06'].includes(bytes.toString('latin1', 0, 4));
}

const nameOf = (entry: Entry): string => entry.fileNameRaw.toString();

async function rosterEntry(zip: ZipFile): Promise<Entry> {
  if (zip.entryCount > MOST_FILES) {
    throw overLimit('rosterZipFiles', `the zip holds ${zip.entryCount} files; the limit is ${MOST_FILES}`, 'file');
  }
  const files: Entry[] = [];
  for await (const entry of zip.eachEntry()) if (!CLUTTER.test(nameOf(entry))) files.push(entry);
  const [roster, other] = files.length > 1 ? files.filter((file) => /\.(ros|json)$/i.test(nameOf(file))) : files;
  if (!roster) throw unreadable(DIRECTORY, 'the zip holds no .ros or .json file');
  if (other) {
    const both = `${quoted(nameOf(roster))} and ${quoted(nameOf(other))}`;
    throw unreadable(DIRECTORY, `the zip holds both ${both}; send one roster at a time`);
  }
  return roster;
}

/** The one roster in a zip. yauzl stops a file that outgrows its stated size, so checking that size caps the memory. */
export async function unzip(bytes: Buffer): Promise<Buffer> {
  let place = DIRECTORY;
  try {
    // Names are left undecoded because nothing is written to disk, and yauzl would refuse one that holds a path.
    const zip = await fromBufferPromise(bytes, { decodeStrings: false, validateEntrySizes: true });
    const entry = await rosterEntry(zip);
    place = `${quoted(nameOf(entry))} in the zip`;
    checkSize(entry.uncompressedSize);
    if (entry.isEncrypted()) throw unreadable(place, 'the roster is protected by a password; zip it without one');
    const chunks: Buffer[] = [];
    for await (const chunk of await zip.openReadStreamPromise(entry)) if (Buffer.isBuffer(chunk)) chunks.push(chunk);
    const roster = Buffer.concat(chunks);
    if (crc32(roster) !== entry.crc32) throw unreadable(place, 'the zip is damaged: its checksum does not match');
    if (isZip(roster)) throw unreadable(place, 'the zip holds another zip; send the inner one');
    return roster;
  } catch (error) {
    if (error instanceof Refusal) throw error;
    const cause = /^[^.]*/.exec(String(error).replace(/^\w*Error: /, ''));
    throw unreadable(place, `the zip is cut off or damaged: ${String(cause)}`);
  }
}

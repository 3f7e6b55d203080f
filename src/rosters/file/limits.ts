import { overLimit, Refusal } from '../../engine/core/refusal';
import type { Work } from '../../engine/core/work';

const MOST_ROSTER_BYTES = 5 * 1024 * 1024;
const MOST_LEVELS = 64;
const LONGEST_NAME = 2000;

export const READING = 'reading the roster';

/** The XML and JSON parsers build a text by joining a new piece at each of these, which is slow if there are millions. */
const IS_MARK = Uint8Array.from({ length: 128 }, (_, code) =>
  Number('\t\n\r&<-]?"\'\\'.includes(String.fromCharCode(code))),
);
const WORK_A_MARK = 25;
const MOST_USUAL_MARKS = 1_500_000;

export function payForParsing(text: string, work: Work): void {
  let marks = 0;
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code < 128 ? IS_MARK[code] : code === 0x85 || code === 0x2028) marks++;
  }
  const unusual = Math.max(0, marks - MOST_USUAL_MARKS);
  work.spend(text.length + WORK_A_MARK * unusual, READING);
  work.charge(WORK_A_MARK * (marks - unusual));
}

export function checkSize(bytes: number): void {
  if (bytes > MOST_ROSTER_BYTES) {
    throw overLimit(
      'rosterBytes',
      `the roster is over the limit of ${MOST_ROSTER_BYTES} bytes (5 MB) unzipped`,
      'file',
    );
  }
}

export function checkDepth(depth: number, place: string): void {
  if (depth < MOST_LEVELS) return;
  throw overLimit('rosterDepth', `the roster is nested over ${MOST_LEVELS} levels deep (at ${place})`, 'file');
}

export function checkName(text: string, place: string, what = 'name'): void {
  if (text.length <= LONGEST_NAME) return;
  throw overLimit('rosterName', `a ${what} is over ${LONGEST_NAME} characters long (at ${place})`, 'file');
}

/** `place` is where in the file: `line 3, column 14`. */
export function unreadable(place: string, cause: string): Refusal {
  return new Refusal('UNREADABLE_FILE', `${cause} (at ${place})`, { path: 'file' });
}

export const ACCEPTED =
  'send a BattleScribe .ros or .rosz, the JSON that New Recruit or Easy Army exports, or a list shared as text';

import { overLimit, Refusal } from '../../engine/core/refusal';

const MOST_ROSTER_BYTES = 5 * 1024 * 1024;
const MOST_LEVELS = 64;
const LONGEST_NAME = 2000;

export const READING = 'reading the roster';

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

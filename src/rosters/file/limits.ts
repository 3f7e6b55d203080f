import { overLimit, Refusal } from '../../engine/core/refusal';

const MOST_ROSTER_BYTES = 5 * 1024 * 1024;
export const MOST_LEVELS = 64;
export const LONGEST_NAME = 2000;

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

/** `place` is where in the file: `line 3, column 14`. */
export function unreadable(place: string, cause: string): Refusal {
  return new Refusal('UNREADABLE_FILE', `${cause} (at ${place})`, { path: 'file' });
}

export const ACCEPTED = 'send a BattleScribe .ros or .rosz, or the JSON that New Recruit exports';

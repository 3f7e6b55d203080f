import { capitalised } from '../core/names';
import type { RulingLog } from '../rules/ruling-log';
import type { Objection } from '../rules/objections';

export interface ArmyCheck {
  readonly points: number;
  /** What could not be checked from the request, each in a sentence. */
  readonly unchecked: readonly string[];
}

interface Quota extends Pick<Objection, 'code' | 'path' | 'rule'> {
  /** What is counted, and where: `tanks in this platoon`. */
  readonly what: string;
  readonly actual: number;
  readonly least?: number;
  readonly most?: number;
}

/** Objects if a count is out of bounds. The rule, if there is one, has shaped the answer either way. */
export function checkQuota(log: RulingLog, { what, actual, least = 0, most = Infinity, ...objection }: Quota): void {
  if (objection.rule) log.cite(objection.rule);
  if (actual >= least && actual <= most) return;
  const [bound, limit] = actual < least ? ['at least', least] : ['at most', most];
  const message = `${capitalised(what)}: ${actual}, and there must be ${bound} ${limit}.`;
  log.object({ ...objection, message, limit, actual });
}

/** The army's total, checked against its limit if it has one. */
export function checkPoints(log: RulingLog, entries: readonly { readonly points: number }[], most?: number): number {
  // Rounded, since fractions of a point that should meet the limit exactly may sum to a hair above it.
  const actual = Math.round(entries.reduce((total, { points }) => total + points, 0) * 1e6) / 1e6;
  checkQuota(log, { code: 'OVER_POINTS', path: 'pointsLimit', what: 'points', actual, most });
  return actual;
}

import { SLACK } from '../../board/course';
import { type Base, distance, gapBetween } from '../../board/plane';
import { LIMITS } from '../../core/limits';
import { counted } from '../../core/lists';
import type { Ledger } from '../ledger';
import type { Cohesion, TableMove } from './description';

/** One of the unit's bases, where the move leaves it. */
export interface Member extends Base {
  readonly path: string;
  readonly moved: boolean;
  readonly leader?: boolean;
}

function checkCohesion(members: readonly Member[], cohesion: Cohesion, ledger: Ledger): void {
  const { within, byCentre, neighbours = 1, span = Infinity, rule } = cohesion;
  const apart = (a: Base, b: Base): number => (byCentre ? distance(a, b) : gapBetween(a, b)) - SLACK;
  const near = (member: Member): Member[] =>
    members.filter((other) => other !== member && apart(member, other) <= within);
  const object = (message: string, path?: string): void =>
    ledger.object({ code: 'OUT_OF_COHESION', message, path, rule });
  const needed = Math.min(neighbours, members.length - 1);
  const stragglers = members.filter((member) => near(member).length < needed);
  for (const { path } of stragglers.slice(0, LIMITS.models)) {
    object(`The base must end within ${ledger.length(within)} of ${counted(needed, 'other')} of its unit.`, path);
  }
  const group = new Set(members.slice(0, 1));
  for (const member of group) for (const other of near(member)) group.add(other);
  if (stragglers.length === 0 && group.size < members.length) {
    object(`The unit must end as one group, with no gap of more than ${ledger.length(within)}.`);
  }
  const farthest = members.find((member) => members.some((other) => apart(member, other) > span));
  if (farthest) object(`No two of the unit's bases may end more than ${ledger.length(span)} apart.`, farthest.path);
}

/** Judges where a unit's bases end, and says of each whether it is in command, in a game that asks. */
export function checkFormation(members: readonly Member[], move: TableMove, ledger: Ledger): (boolean | undefined)[] {
  const [first, second] = members;
  if (!first || !second) return [];
  ledger.work.spend(12 * members.length ** 2, 'checking cohesion');
  const moved = members.filter((member) => member.moved);
  moved.forEach((member, index) => {
    const under = moved.slice(0, index).find((other) => gapBetween(member, other) < -3 * SLACK);
    if (under) {
      ledger.object({
        code: 'BLOCKED_BY_BASE',
        message: `The base ends on the one from ${under.path}.`,
        path: member.path,
      });
    }
  });
  if (move.cohesion) checkCohesion(members, move.cohesion, ledger);
  if (!move.command) return [];
  const { within, compulsory, reason = '', rule } = move.command;
  const leader = members.find((member) => member.leader) ?? first;
  return members.map((member) => {
    const inCommand = gapBetween(member, leader) <= within + SLACK;
    if (!inCommand && compulsory && member.moved) {
      const message = `The base must end within ${ledger.length(within)} of its leader. ${reason}`.trim();
      ledger.object({ code: 'OUT_OF_COMMAND', message, path: member.path, rule });
    }
    return inCommand;
  });
}

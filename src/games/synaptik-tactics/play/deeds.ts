// What the active unit has done so far, where its own input does not say. It is kept in the unit's notes.
import type { Played } from './types';

/**
 * A unit that has `attacked`, or spent its attack, makes no ordinary move. It `may run` once its shooting has earned it a
 * move, and has `ceased fire` once it has moved on. What it has `tried` is not offered again until it moves.
 */
type Deed = 'moved' | 'attacked' | 'may run' | 'ceased fire' | `tried ${string}` | `chose ${string}`;

export function hasDone(unit: Played, deed: Deed): boolean {
  return unit.notes.flag(`done ${deed}`);
}

export function noteDone(unit: Played, deed: Deed, isSo = true): void {
  unit.notes.set(`done ${deed}`, isSo || undefined);
}

export function forgetDeeds(unit: Played, which: '' | 'tried' = ''): void {
  unit.notes.forget((key) => key.startsWith(`done ${which}`));
}

import type { Keywords } from '../rules/keywords';
import type { RulingLog } from '../rules/ruling-log';

/** What every game's `Unit` has: a unit input whose keywords have been read. */
export interface UnitBase<Input> {
  /** Where the request has it: `attacker`, `nearby.0`. */
  readonly path: string;
  /** As the caller wrote it, in the shape in which it is returned. */
  readonly input: Input;
  readonly keywords: Keywords;
  readonly destroyed: boolean;
}

/** Objects if the unit has nobody left, and says whether it still stands. */
export function checkNotDestroyed(
  { path, destroyed }: Pick<UnitBase<unknown>, 'path' | 'destroyed'>,
  log: RulingLog,
  message: string,
): boolean {
  if (destroyed) log.object({ code: 'DESTROYED', message, path });
  return !destroyed;
}

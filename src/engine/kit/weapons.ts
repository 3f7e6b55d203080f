import { groupBy } from '../core/lists';
import { Names, squeezed } from '../core/names';
import { badInput } from '../core/refusal';
import type { Objection } from '../rules/objections';
import type { RulingLog } from '../rules/ruling-log';

/** What steps and `using` call a weapon: its name, else its place in the list, from `weapon 1`. */
export function weaponName(weapon: { readonly name?: string }, index: number): string {
  return weapon.name ?? `weapon ${index + 1}`;
}

/** The weapons of one name, however it is written. Refuses the request if there is none. */
export function weaponsNamed<W extends { readonly name: string }>(
  carried: readonly W[],
  name: string,
  path: string,
): readonly W[] {
  const groups = groupBy(carried, (weapon) => squeezed(weapon.name));
  const group = groups.get(squeezed(name));
  if (group) return group;
  throw new Names([...groups.values()], ([weapon]) => [weapon.name]).unknown(name, path);
}

/** The weapons that `using` names, in the order in which they are carried; all of them if it is left out. */
export function weaponsInUse<W extends { readonly name: string }>(
  carried: readonly W[],
  using: readonly string[] | undefined,
  path = 'using',
): readonly W[] {
  if (!using) return carried;
  if (using.length === 0) throw badInput(path, 'is empty: name at least one weapon, or leave it out');
  const named = using.flatMap((name, index) => weaponsNamed(carried, name, `${path}.${index}`));
  return carried.filter((weapon) => named.includes(weapon));
}

/** Objects if none of a weapon is left, and says whether any is. The games were released with different codes for this. */
export function checkHasRounds(
  { count, path }: { readonly count: number; readonly path: string },
  log: RulingLog,
  { code, message }: Pick<Objection, 'code' | 'message'>,
): boolean {
  if (count === 0) log.object({ code, message, path });
  return count > 0;
}

interface Choosing<W, Ready> {
  readonly weapons: readonly W[];
  /** Objects to whatever stops one weapon, and gives it as it would be used. */
  readonly check: (weapon: W) => Ready;
  /** Whether the request insists on a weapon that cannot be used, given those that can. */
  readonly insists: (weapon: W, able: readonly Ready[]) => boolean;
  /** The warning for a weapon that is left out, if it deserves one. */
  readonly leftOut: (weapon: W, objection: Objection) => string | undefined;
  /** Raised when no weapon can be used. */
  readonly none?: Omit<Objection, 'code'>;
  /** The ruling goes on even with no weapon, as a melee does when its defender is unarmed. */
  readonly optional?: boolean;
}

/** The weapons that take part. One that cannot is left out with a warning, unless it was named or no other can. */
export function chooseWeapons<W, Ready>(log: RulingLog, choosing: Choosing<W, Ready>): Ready[] {
  const { weapons, check, insists, leftOut, none, optional } = choosing;
  const tried = weapons.map((weapon) => ({ weapon, ...log.dryRun(() => check(weapon)) }));
  const able = tried.filter(({ objections }) => objections.length === 0).map(({ value }) => value);
  const unarmed = able.length === 0 && !optional;
  for (const { weapon, objections } of tried) {
    for (const objection of objections) {
      const stands = unarmed || insists(weapon, able);
      const warning = stands ? undefined : leftOut(weapon, objection);
      if (stands) log.object(objection);
      if (warning !== undefined) log.warn(warning);
    }
  }
  if (unarmed && none) log.object({ code: 'NO_WEAPON', ...none });
  return able;
}

import { groupBy } from '../core/lists';
import { Names, squeezed } from '../core/names';
import { badInput } from '../core/refusal';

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

import { groupBy } from '../core/lists';
import { fold, Names } from '../core/names';
import { badInput } from '../core/refusal';

/** What steps and `using` call a weapon: its name, else its place in the list, from `weapon 1`. */
export function weaponName(weapon: { readonly name?: string }, index: number): string {
  return weapon.name ?? `weapon ${index + 1}`;
}

/** The weapons that `using` names, in the order in which they are carried; all of them if it is left out. */
export function weaponsInUse<W extends { readonly name: string }>(
  carried: readonly W[],
  using: readonly string[] | undefined,
  path = 'using',
): readonly W[] {
  if (!using) return carried;
  if (using.length === 0) throw badInput(path, 'is empty: name at least one weapon, or leave it out');
  const squeezed = (name: string): string => fold(fold(name));
  const groups = groupBy(carried, ({ name }) => squeezed(name));
  const named = using.flatMap((name, index) => {
    const group = groups.get(squeezed(name));
    if (group) return group;
    const names = new Names([...groups.values()], ([weapon]) => [weapon.name]);
    throw names.unknown(name, `${path}.${index}`);
  });
  return carried.filter((weapon) => named.includes(weapon));
}

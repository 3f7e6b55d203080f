import { sum } from '../../../engine/core/lists';
import { highestOf } from '../../../engine/dice';
import type { Konflikt47UnitInput } from '../inputs/unit';
import type { Unit, Weapon } from '../types';

/** Unless he says otherwise, an owner gives up plain small arms first, and his crewed and heavy weapons last. */
function worthOf({ smallArm, team, shots, range }: Weapon): number {
  return (team ? 1e6 : 0) + (smallArm ? 0 : 1e5) + 100 * highestOf(shots) + range;
}

/** How many of each listed weapon are left to `survivors` men, once the firer has picked off those in `picked`. */
export function weaponsLeft(
  unit: Unit,
  survivors: number,
  picked: readonly Weapon[] = [],
  givenUp: readonly Weapon[] = [],
): number[] {
  const counts = unit.input.weapons.map(
    ({ count }, index) => count - sum(picked, (each) => Number(each.index === index)),
  );
  if (survivors === unit.models) return counts;
  if (survivors > 0 && unit.input.type === 'ARTILLERY') return counts;
  let falling = unit.models - survivors - picked.length;
  for (const { index } of givenUp) {
    const dropped = Math.max(0, Math.min(counts[index] ?? 0, falling));
    counts[index] = (counts[index] ?? 0) - dropped;
    falling -= dropped;
  }
  // Of the rest, men with no weapon listed, such as loaders, fall first.
  const byWorth = unit.weapons.toSorted((a, b) => worthOf(a) - worthOf(b));
  // A man's several weapons, and the modes of one, are lost together with the best of them.
  const mainOf = (weapon: Weapon): Weapon => byWorth.findLast(({ oneOf }) => oneOf && oneOf === weapon.oneOf) ?? weapon;
  const mains = byWorth.filter((weapon) => mainOf(weapon) === weapon);
  const armed = sum(mains, ({ index }) => counts[index] ?? 0);
  let toDrop = Math.min(falling, armed - survivors);
  for (const { index } of mains) {
    const count = counts[index] ?? 0;
    const dropped = Math.max(0, Math.min(count, toDrop));
    counts[index] = Math.min(count - dropped, survivors);
    toDrop -= dropped;
  }
  for (const weapon of byWorth)
    counts[weapon.index] = Math.min(counts[weapon.index] ?? 0, counts[mainOf(weapon).index] ?? 0);
  return counts;
}

/** The unit with `spent` fewer of the weapon of that name. */
export function spending(unit: Konflikt47UnitInput, name: string, spent: number): Konflikt47UnitInput {
  let left = spent;
  const weapons = unit.weapons.map((weapon) => {
    const taken = weapon.name === name ? Math.min(weapon.count, left) : 0;
    left -= taken;
    return { ...weapon, count: weapon.count - taken };
  });
  return { ...unit, weapons };
}

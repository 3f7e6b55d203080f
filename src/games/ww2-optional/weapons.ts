import { sum } from '../../engine/core/lists';
import { weaponName } from '../../engine/kit';
import type { Referee } from './hooks';
import type { Shot, UnitInput, Weapon, WeaponClass } from './types';

export function readWeapons({ weapons }: UnitInput, owner: string, referee: Referee): Weapon[] {
  return weapons.map((weapon, index) => {
    const path = `${owner}.weapons.${index}`;
    const name = weaponName(weapon, index);
    const namesKeyword = referee.rulebook.read(name)?.rule.belongsOn.includes('WEAPON');
    const keywords = referee.keywords(namesKeyword ? [...weapon.rules, name] : weapon.rules, 'WEAPON', path);
    const direct = referee.peek('countsAs', 'direct-fire weapons', { asWeapon: keywords }).length > 0;
    return { ...weapon, name, path, keywords, direct };
  });
}

/**
 * The weapons that are left when `gone` of `models` are out of action. What every model has shrinks with the unit;
 * of the rest, those who remain keep the rarer weapons and let the commonest go.
 */
export function weaponsLeft<W extends { readonly count: number }>(
  weapons: readonly W[],
  models: number,
  gone: number,
): readonly W[] {
  if (gone === 0) return weapons;
  const left = models - gone;
  const shared = weapons.filter(({ count }) => count < models).sort((a, b) => b.count - a.count);
  let toDrop = Math.min(gone, Math.max(0, sum(shared, ({ count }) => count) - left));
  const kept = new Map<W, number>();
  for (const weapon of shared) {
    const dropped = Math.min(weapon.count, toDrop);
    toDrop -= dropped;
    kept.set(weapon, Math.min(weapon.count - dropped, left));
  }
  return weapons.map((weapon) => ({ ...weapon, count: kept.get(weapon) ?? Math.ceil((weapon.count * left) / models) }));
}

export function countsAs({ keywords }: Pick<Weapon, 'keywords'>, asked: WeaponClass, referee: Referee): boolean {
  return referee.one('countsAs', asked, { asWeapon: keywords }) ?? false;
}

/** A bombardment is taken at its word, unless the weapon's own keywords say that it fires direct. */
export function isBombarding({ kind, weapon }: Shot): boolean {
  return kind === 'BOMBARDMENT' && !weapon.direct;
}

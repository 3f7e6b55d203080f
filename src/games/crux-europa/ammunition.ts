import { itemAt } from '../../engine/core/lists';
import type { Referee } from './hooks';
import type { Squad, Unit } from './squad';
import { citeProfile, type Weapon } from './weapons';

/** What one copy of a weapon has. Whatever is not counted is infinite. */
interface Stock {
  readonly rounds: number;
  readonly reloads: number;
}

export function stockOf(unit: Unit, { index, magazine, reloads }: Weapon, copy: number): Stock {
  const { rounds, reloadsLeft } = itemAt(unit.weapons, index);
  return {
    rounds: magazine === undefined ? Infinity : (rounds?.[copy] ?? magazine),
    reloads: reloadsLeft?.[copy] ?? reloads ?? Infinity,
  };
}

export function withStock(unit: Unit, weapon: Weapon, copy: number, change: Partial<Stock>): Unit {
  if (weapon.magazine === undefined) return unit;
  const stocks = weapon.copies.map((each) => ({
    ...stockOf(unit, weapon, each),
    ...(each === copy && change),
  }));
  const restocked = {
    ...weapon.given,
    count: stocks.length,
    rounds: stocks.map(({ rounds }) => rounds),
    reloadsLeft: weapon.reloads ? stocks.map(({ reloads }) => reloads) : undefined,
  };
  return { ...unit, weapons: unit.weapons.with(weapon.index, restocked) };
}

/** The kinds of round that share the weapon's barrel, itself among them. A supply that is never loaded is not one. */
export function breechOf({ weapons }: Squad, weapon: Weapon): readonly Weapon[] {
  return weapon.breech ? weapons.filter(({ breech, reloads }) => breech === weapon.breech && reloads !== 0) : [weapon];
}

/** A request may leave it open which kind of round was in the breech. Firing one shows that no other was. */
export function fired(squad: Squad, weapon: Weapon, copy: number): Unit {
  const others = { ...squad, weapons: squad.weapons.filter((other) => other !== weapon) };
  const unit = weapon.breech ? unloaded(others, weapon, copy) : squad.unit;
  return withStock(unit, weapon, copy, { rounds: stockOf(unit, weapon, copy).rounds - 1 });
}

/** Whatever was in the breech goes back with the spare rounds of its kind. */
export function unloaded(squad: Squad, weapon: Weapon, copy: number): Unit {
  return breechOf(squad, weapon).reduce((unit, kind) => {
    const { rounds, reloads } = stockOf(unit, kind, copy);
    return withStock(unit, kind, copy, { rounds: 0, reloads: Math.min(reloads + rounds, kind.reloads ?? Infinity) });
  }, squad.unit);
}

export function loaded(squad: Squad, weapon: Weapon, copy: number): Unit {
  const unit = weapon.breech ? unloaded(squad, weapon, copy) : squad.unit;
  return withStock(unit, weapon, copy, { rounds: weapon.magazine, reloads: stockOf(unit, weapon, copy).reloads - 1 });
}

export function isFull(unit: Unit, weapon: Weapon, copy: number): boolean {
  return stockOf(unit, weapon, copy).rounds >= (weapon.magazine ?? 0);
}

/** The copies that have a round to fire, with an objection if none has. */
export function loadedCopies({ unit }: Squad, weapon: Weapon, referee: Referee): readonly number[] {
  const copies = weapon.copies.filter((copy) => stockOf(unit, weapon, copy).rounds > 0);
  if (copies.length > 0) return copies;
  citeProfile(weapon, referee);
  const [code, fault] =
    weapon.copies.length === 0 ? ['NO_WEAPON', 'is carried by nobody'] : ['OUT_OF_AMMUNITION', 'is empty'];
  referee.object({ code, message: `${weapon.name} ${fault}.`, path: weapon.path });
  return copies;
}

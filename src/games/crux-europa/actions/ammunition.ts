import { counted, itemAt } from '../../../engine/core/lists';
import { checkHasRounds } from '../../../engine/kit';
import type { Referee } from '../hooks';
import type { ActionResult, Unit, UnitInput, Weapon } from '../types';
import { citeProfile } from '../weapons';
import { barred } from './action';
import type { Crew, Wielder } from './crew';

/** What one copy of a weapon has. Whatever is not counted is infinite. */
interface Stock {
  readonly rounds: number;
  readonly reloads: number;
}

export function stockOf(input: UnitInput, { index, magazine, reloads }: Weapon, copy: number): Stock {
  const { rounds, reloadsLeft } = itemAt(input.weapons, index);
  return {
    rounds: magazine === undefined ? Infinity : (rounds?.[copy] ?? magazine),
    reloads: reloadsLeft?.[copy] ?? reloads ?? Infinity,
  };
}

export function withStock(input: UnitInput, weapon: Weapon, copy: number, change: Partial<Stock>): UnitInput {
  if (weapon.magazine === undefined) return input;
  const stocks = weapon.copies.map((each) => ({ ...stockOf(input, weapon, each), ...(each === copy && change) }));
  const restocked = {
    ...weapon.input,
    count: stocks.length,
    rounds: stocks.map(({ rounds }) => rounds),
    reloadsLeft: weapon.reloads ? stocks.map(({ reloads }) => reloads) : undefined,
  };
  return { ...input, weapons: input.weapons.with(weapon.index, restocked) };
}

/** The kinds of round that share the weapon's barrel, itself among them. A supply that is never loaded is not one. */
export function breechOf({ weapons }: Unit, weapon: Weapon): readonly Weapon[] {
  return weapon.breech ? weapons.filter(({ breech, reloads }) => breech === weapon.breech && reloads !== 0) : [weapon];
}

/** A request may leave it open which kind of round was in the breech. Firing one shows that no other was. */
export function fired(unit: Unit, weapon: Weapon, copy: number): UnitInput {
  const others = { ...unit, weapons: unit.weapons.filter((other) => other !== weapon) };
  const input = weapon.breech ? unloaded(others, weapon, copy) : unit.input;
  return withStock(input, weapon, copy, { rounds: stockOf(input, weapon, copy).rounds - 1 });
}

/** Whatever was in the breech goes back with the spare rounds of its kind. */
export function unloaded(unit: Unit, weapon: Weapon, copy: number): UnitInput {
  return breechOf(unit, weapon).reduce((input, kind) => {
    const { rounds, reloads } = stockOf(input, kind, copy);
    return withStock(input, kind, copy, { rounds: 0, reloads: Math.min(reloads + rounds, kind.reloads ?? Infinity) });
  }, unit.input);
}

export function loaded(unit: Unit, weapon: Weapon, copy: number): UnitInput {
  const input = weapon.breech ? unloaded(unit, weapon, copy) : unit.input;
  return withStock(input, weapon, copy, { rounds: weapon.magazine, reloads: stockOf(input, weapon, copy).reloads - 1 });
}

export function isFull(input: UnitInput, weapon: Weapon, copy: number): boolean {
  return stockOf(input, weapon, copy).rounds >= (weapon.magazine ?? 0);
}

/** The copies that have a round to fire, with an objection if none has. */
export function loadedCopies({ input }: Unit, weapon: Weapon, referee: Referee): readonly number[] {
  const copies = weapon.copies.filter((copy) => stockOf(input, weapon, copy).rounds > 0);
  if (copies.length > 0) return copies;
  citeProfile(weapon, referee);
  const { name, path } = weapon;
  if (weapon.copies.length === 0) referee.object({ code: 'NO_WEAPON', message: `${name} is carried by nobody.`, path });
  else checkHasRounds({ count: 0, path }, referee, { code: 'OUT_OF_AMMUNITION', message: `${name} is empty.` });
  return copies;
}

/** Loads each copy that has room, a reload left, and a member to do it. */
export function load(unit: Unit, weapon: Weapon, crew: Crew, cost: number, referee: Referee): ActionResult | null {
  const { name, path } = weapon;
  if (weapon.magazine === undefined)
    return barred(referee, 'CANNOT_ACT', `The ammunition of ${name} is not counted, so it is never loaded.`, path);
  const low = weapon.copies.filter((copy) => !isFull(unit.input, weapon, copy));
  if (low.length === 0) return barred(referee, 'CANNOT_ACT', `${name} needs no loading.`, path);
  const stocked = low.filter((copy) => stockOf(unit.input, weapon, copy).reloads > 0);
  if (stocked.length === 0) return barred(referee, 'OUT_OF_AMMUNITION', `${name} has no reloads left.`, path);
  const hands = crew.hands(weapon, stocked, cost);
  if (hands.length === 0)
    return barred(referee, 'CANNOT_ACT', `Nobody who has ${name} is standing with an action to load it.`, path);
  const input = hands.reduce((each, { copy }) => loaded({ ...unit, input: each }, weapon, copy), unit.input);
  return {
    unit: crew.paid(input),
    summary: `${name} is loaded${weapon.copies.length > 1 ? ` by ${counted(hands.length, 'member')}` : ''}.`,
  };
}

export function afterFiring(unit: Unit, weapon: Weapon, hands: readonly Wielder[]): UnitInput {
  return hands.reduce((input, { copy }) => fired({ ...unit, input }, weapon, copy), unit.input);
}

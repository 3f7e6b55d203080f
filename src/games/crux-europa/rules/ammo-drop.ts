import { ability } from '../actions/ability';
import { action, barred, checkReach } from '../actions/action';
import { breechOf, loaded, stockOf, withStock } from '../actions/ammunition';
import { Crew } from '../actions/crew';
import { actionExample, engineers } from '../examples';
import { rule } from '../hooks';
import { CruxEuropaCacheInput, CruxEuropaReachInput } from '../inputs/actions';
import type { Unit, UnitInput, Weapon } from '../types';
import { checkActive, checkMembers, standing } from '../unit';
import { citeProfile, weaponNamed } from '../weapons';
import { KIT_RANGE } from './fortifications';

export const CACHE_REACH = 1;

export const ammoDrop = rule({
  name: 'Ammo Drop!',
  explains: { topics: ['dropAmmo', 'useAmmoCache'], prompts: ['cache'] },
  aliases: ['Ammo Cache'],
  searchTerms: ['resupply', 'ammunition', 'reload', 'engineer'],
  text: 'An Engineer spends a kit to leave a cache within 1 hex until the phase ends. Any allied unit but those Engineers may use it for no action, at whatever point of its move it is next to it. Each member picks one weapon, and they need not pick alike. A weapon with limited reloads gets them all back, and is filled too if an action is spent on reloading. One with unlimited reloads is loaded with standard rounds for free. Any other supply, such as grenades or shells of every kind, is made full. It never restores abilities, Engineering Kits or Volcano Mines.',
  belongsOn: ['UNIT', 'WEAPON'],
  related: ['Engineering Kit', 'Resupply Kit'],
  example: actionExample({ dropAmmo: { unit: engineers(), distance: 1 } }),
});

export const dropAmmo = ability(
  {
    input: CruxEuropaReachInput,
    rule: ammoDrop,
    supplied: true,
    reach: KIT_RANGE,
    description: 'Ammo Drop!: leave a cache.',
  },
  ({ distance }, { referee }) => {
    checkReach(distance, KIT_RANGE, ammoDrop, referee);
    return {
      summary: 'An ammo cache lies in the hex until the phase ends.',
      details: { marker: { kind: 'AMMO_CACHE', radius: CACHE_REACH, endsOnTurn: 0 } },
    };
  },
);

/** What the cache does for one copy of a weapon, by the way that it reloads. */
function restocked(unit: Unit, weapon: Weapon, copy: number, reloading: boolean): UnitInput {
  const { input } = unit;
  const { magazine, reloads } = weapon;
  if (reloads === undefined) return loaded(unit, weapon, copy);
  if (reloads === 0) return withStock(input, weapon, copy, { rounds: magazine });
  if (!weapon.breech) return withStock(input, weapon, copy, reloading ? { reloads, rounds: magazine } : { reloads });
  // The shell in the breech counts towards a full stock.
  return breechOf(unit, weapon).reduce(
    (each, kind) =>
      kind.reloads ? withStock(each, kind, copy, { reloads: kind.reloads - stockOf(each, kind, copy).rounds }) : each,
    input,
  );
}

export const useAmmoCache = action({
  input: CruxEuropaCacheInput,
  description: 'Draw on an ammo cache, for no action.',
  kind: 'ACTION',
  check(unit, referee, { picks }) {
    checkActive(unit, referee);
    if (!picks && unit.weapons.every(({ rare, magazine }) => rare ?? magazine === undefined))
      barred(referee, 'CANNOT_ACT', 'It has no weapon that a cache could restock.', 'unit.weapons', ammoDrop);
    return 'Takes no action, next to a cache that another unit dropped.';
  },
  plan(unit, referee, given) {
    const refuse = (message: string, path: string): null => barred(referee, 'CANNOT_ACT', message, path, ammoDrop);
    referee.cite(ammoDrop);
    checkReach(given.distance, CACHE_REACH, ammoDrop, referee);
    if (given.ownCache) refuse('Engineers may not use the cache that they dropped.', 'ownCache');
    const crew = new Crew(unit, referee);
    let { input } = unit;
    let waiting = standing(input);
    const names = given.picks.map(({ weapon: name, by, reload: reloading }, index) => {
      const path = `picks.${index}`;
      const weapon = weaponNamed(unit, name, `${path}.weapon`);
      checkMembers(unit, by, `${path}.by`);
      citeProfile(weapon, referee);
      const cost = Number(reloading && Boolean(weapon.reloads) && !weapon.breech);
      const picking = waiting.filter((member) => by?.includes(member) ?? true);
      const hands = crew.hands(weapon, weapon.copies, cost, picking);
      if (weapon.rare) refuse(`A cache cannot restock ${weapon.name}.`, path);
      else if (weapon.magazine === undefined)
        refuse(`The ammunition of ${weapon.name} is not counted: it has no \`magazine\`.`, path);
      else if (hands.length < (by ? new Set(by).size : 1))
        refuse(`${weapon.name} needs a member who carries it, can act, and has picked nothing else.`, path);
      waiting = waiting.filter((member) => !hands.some((hand) => hand.member === member));
      for (const { copy } of hands) input = restocked({ ...unit, input }, weapon, copy, reloading);
      return weapon.name;
    });
    return { unit: crew.paid(input), summary: `Restocked from the cache: ${names.join(', ')}.` };
  },
});

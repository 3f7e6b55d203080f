import { groupBy, sum } from '../../core/lists';
import { quoted } from '../../core/refusal';
import { Konflikt47WeaponInput } from '../../games/konflikt-47/inputs/weapon';
import type { LineKeyword } from '../../rulebook/keyword-line';
import { type EntryNotes, shortened } from '../entry-notes';
import { type Profile, profilesOf, type Selection, within } from '../selections';
import { BY_RULE, penetration, range, shots } from './values';

export const weaponsOn = (selection: Selection): Profile[] => profilesOf(selection, /weapon/i);

/** `beside` holds the rules that the roster lists next to the profile, where they can only be this weapon's. */
function weaponOf(
  profile: Profile,
  beside: readonly LineKeyword[],
  notes: EntryNotes,
): Konflikt47WeaponInput | undefined {
  const stats = notes.stats(profile);
  const reach = stats.read(range, 'Range');
  const dice = stats.read(shots, 'Shots');
  const pen = stats.read(penetration, 'Penetration', 'Pen');
  const what = `The weapon ${quoted(profile.name)}`;
  if (stats.unread) {
    notes.warn(`${what} is left out.`);
    return undefined;
  }
  const howitzer = /^0\s*\//.test(stats.written('Range') ?? '') ? notes.read('Howitzer') : [];
  const rules = notes.usable([...notes.read(stats.written('Special Rules') ?? ''), ...howitzer, ...beside], 'WEAPON');
  if (!reach && rules.length === 0) {
    if (!/^no weapon$/i.test(profile.name)) notes.warn(`${what} has no range, and is left out.`);
    return undefined;
  }
  const figures = pen === BY_RULE ? undefined : (pen ?? { infantry: 0, vehicles: 0 });
  const weapon = {
    name: shortened(profile.name),
    count: 1,
    range: reach?.maximum ?? 0,
    minimumRange: reach?.minimum,
    shots: !reach ? '0' : dice === BY_RULE ? '1' : (dice ?? '0'),
    penetration: figures?.infantry,
    vehiclePenetration: figures?.vehicles === figures?.infantry ? undefined : figures?.vehicles,
    rules,
  };
  return notes.accepted(Konflikt47WeaponInput, weapon, what);
}

/** A unit's weapons, with those that are alike added together. */
export function weaponsOf(unit: Selection, models: number, notes: EntryNotes): Konflikt47WeaponInput[] {
  const holders = within(unit).filter((each) => weaponsOn(each).length > 0);
  const alone = sum(holders, (holder) => weaponsOn(holder).length) === 1;
  const armed = sum(holders, (holder) => (holder === unit ? 0 : holder.number));
  const weapons = holders.flatMap((holder) =>
    weaponsOn(holder).flatMap((profile, _, all) => {
      const listedWith = alone ? within(unit) : all.length === 1 && holder !== unit ? [holder] : [];
      const beside = listedWith.flatMap(({ rules }) => rules.flatMap(({ name }) => notes.read(name)));
      const weapon = weaponOf(profile, beside, notes);
      if (!weapon) return [];
      const isSquads = holder === unit && holder.number < models && !weapon.rules?.includes('Team');
      const count = isSquads ? Math.max(1, models - armed) : holder.number;
      if (isSquads) notes.warn(`The roster does not say how many have ${quoted(weapon.name)}; ${count} was assumed.`);
      return [{ weapon, count }];
    }),
  );
  const alike = groupBy(weapons, ({ weapon }) => JSON.stringify(weapon));
  return [...alike.values()].map((group) =>
    Object.assign(group[0].weapon, { count: sum(group, ({ count }) => count) }),
  );
}

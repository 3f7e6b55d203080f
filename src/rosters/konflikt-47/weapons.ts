import { groupBy, sum } from '../../engine/core/lists';
import { quoted } from '../../engine/core/refusal';
import { Konflikt47WeaponInput } from '../../games/konflikt-47/inputs/weapon';
import { rowNamed } from '../../games/konflikt-47/data/weapons';
import type { LineKeyword } from '../../engine/rules/keyword-line';
import { type EntryNotes, shortened } from '../entry-notes';
import { type Profile, profilesOf, type Selection, within } from '../selections';
import { isBlank } from '../stats';
import { BY_RULE, penetration, range, shots } from './values';

const hasFigures = ({ characteristics }: Profile): boolean => characteristics.length > 0;

const LAUNCHER = 'Multiple Launcher';

/** A multiple launcher's rule makes it a heavy mortar, so lists may print no profile for one. */
const HEAVY_MORTAR = Object.entries({
  Range: '18-72"',
  Shots: '1',
  Penetration: 'HE',
  'Special Rules': 'Team, Fixed, Indirect Fire, HE (2D6)',
}).map(([name, value]) => ({ name, value }));

/** A list without figures names its weapons, and one that is in the game's table is known by that. */
export function weaponsOn(selection: Selection): Profile[] {
  const { name, profiles, selections, type } = selection;
  const printed = profilesOf(selection, /weapon/i).filter(hasFigures);
  const isNamed = type !== 'unit' && selections.length === 0 && !profiles.some(hasFigures) && rowNamed(name);
  const isLauncher =
    type === 'upgrade' && selections.length + profiles.length === 0 && selection.rules.includes(LAUNCHER);
  if (isLauncher) return [{ name, type: 'Weapon', characteristics: HEAVY_MORTAR }];
  return isNamed ? [{ name, type: 'Weapon', characteristics: [] }] : printed;
}

/** Catalogues follow the later books, which changed some weapons. */
function compareWithTable(weapon: Konflikt47WeaponInput, notes: EntryNotes): void {
  const row = rowNamed(weapon.name);
  for (const figure of ['range', 'shots', 'penetration'] as const) {
    const [listed, printed] = [weapon[figure], row?.[figure]];
    if (listed === undefined || printed === undefined || listed === printed || weapon.range === 0) continue;
    notes.warn(
      'ROSTER_FIGURE_USED',
      `${quoted(weapon.name)} has ${figure} ${listed} in the roster, which is used, and ${printed} in Umpire's table.`,
    );
  }
}

/** `beside` holds the rules that the roster lists next to the profile, where they can only be this weapon's. */
function weaponOf(
  profile: Profile,
  beside: readonly LineKeyword[],
  notes: EntryNotes,
): Konflikt47WeaponInput | undefined {
  const row = hasFigures(profile) ? undefined : rowNamed(profile.name);
  if (row) {
    notes.warn(
      'FIGURE_ASSUMED',
      `The list has no figures for ${quoted(profile.name)}, so those of Umpire's table are used.`,
    );
    return {
      name: shortened(profile.name),
      count: 1,
      rules: notes.usable([...(row.rules ?? []).flatMap(notes.read), ...beside], 'WEAPON'),
    };
  }
  const stats = notes.stats(profile);
  const reach = stats.read(range, 'Range');
  const dice = stats.read(shots, 'Shots');
  const pen = stats.read(penetration, 'Penetration', 'Pen');
  const what = `The weapon ${quoted(profile.name)}`;
  if (stats.unread || (dice === BY_RULE && !rowNamed(profile.name))) {
    notes.warn('WEAPON_LEFT_OUT', `${what} is left out, for want of its figures.`);
    return undefined;
  }
  const howitzer = /^0\s*\//.test(stats.written('Range') ?? '') ? notes.read('Howitzer') : [];
  const rules = notes.usable([...notes.read(stats.written('Special Rules') ?? ''), ...howitzer, ...beside], 'WEAPON');
  if (!reach && rules.length === 0 && dice !== undefined) {
    notes.warn('WEAPON_LEFT_OUT', `${what} has no range, and is left out.`);
    return undefined;
  }
  if (/^no weapon$/i.test(profile.name)) return undefined;
  const figures = pen === BY_RULE ? undefined : (pen ?? { infantry: 0, vehicles: 0 });
  const weapon = {
    name: shortened(profile.name),
    count: 1,
    range: reach?.maximum ?? 0,
    minimumRange: reach?.minimum,
    shots: !reach ? '0' : dice === BY_RULE ? undefined : (dice ?? '0'),
    penetration: figures?.infantry,
    vehiclePenetration: figures?.vehicles === figures?.infantry ? undefined : figures?.vehicles,
    rules,
  };
  return notes.accepted(Konflikt47WeaponInput, weapon, what);
}

const canShoot = ({ characteristics }: Profile): boolean =>
  !characteristics.some(({ name, value }) => /^range$/i.test(name) && isBlank(value));

/** The modes of one weapon share its name: `Launcher (HE)` and `Launcher (Anti-Tank)`. */
const areModes = (profiles: readonly Profile[]): boolean =>
  new Set(profiles.map(({ name }) => name.replace(/ ?(?:[(,:]| - ).*/, ''))).size === 1;

/** A rule beside several profiles is for them all, unless it is printed on some of them. */
function rulesBeside(holder: Selection, profiles: readonly Profile[], notes: EntryNotes): LineKeyword[] {
  if (profiles.length === 1) return notes.rulesOn(holder);
  const printed = profiles.flatMap((each) => notes.read(notes.stats(each).written('Special Rules') ?? ''));
  return notes
    .rulesOn(holder)
    .filter(({ rule }) => rule?.belongsOn[0] === 'WEAPON' && printed.every((each) => each.rule !== rule));
}

/** Lists give a vehicle weapon's arc only in its name. */
function arcOf(names: string, { name }: Profile, notes: EntryNotes): LineKeyword[] {
  if (/\b(?:rear|left|right|side)[- ]facing/i.test(names))
    notes.warn('RULE_LEFT_OUT', `Umpire knows only a front arc, so ${quoted(name)} may fire in any direction.`);
  else if (/\b(?:forward|front)[- ]facing/i.test(names)) return notes.read('Forward Facing');
  return [];
}

/** A unit's weapons, with those that are alike added together. */
export function weaponsOf(
  unit: Selection,
  men: readonly Selection[],
  models: number,
  isVehicle: boolean,
  notes: EntryNotes,
): Konflikt47WeaponInput[] {
  const holders = within(unit).filter((each) => weaponsOn(each).length > 0);
  const alone = sum(holders, (holder) => weaponsOn(holder).length) === 1;
  const isWeapons = ({ rule }: LineKeyword): boolean => !rule?.belongsOn.includes('UNIT');
  const strays = (alone ? within(unit) : [unit]).flatMap(notes.rulesOn).filter(isWeapons);
  // A weapon's rule that is printed on the unit goes to its only weapon, or to the one that is named after it.
  const straysOf = ({ name }: Profile): LineKeyword[] =>
    alone ? strays : strays.filter(({ rule }) => rule?.name.includes(' ') && name.includes(rule.name));
  const armed = sum(holders, (holder) => (holder === unit ? 0 : holder.number));
  // A man who has two weapons fires one of them.
  const ownerOf = new Map(
    men.flatMap((man, index) => {
      const his = within(man).filter((each) => weaponsOn(each).some(canShoot));
      return his.length > 1 ? his.map((each): [Selection, string] => [each, `${man.name} ${index + 1}`]) : [];
    }),
  );
  const weapons = holders.flatMap((holder) =>
    weaponsOn(holder).flatMap((profile, _, all) => {
      const beside = holder === unit ? [] : rulesBeside(holder, all, notes);
      const arc = isVehicle ? arcOf(`${holder === unit ? '' : holder.name} ${profile.name}`, profile, notes) : [];
      const weapon = weaponOf(profile, [...beside, ...straysOf(profile), ...arc], notes);
      if (!weapon) return [];
      compareWithTable(weapon, notes);
      const group =
        ownerOf.get(holder) ?? (all.length > 1 && holder !== unit && areModes(all) ? holder.name : undefined);
      if (group !== undefined) {
        notes.warn(
          'FIRING_MODES',
          `${quoted(holder.name)} is a choice among weapons or modes. Where several can fire, choose with \`using\`.`,
        );
      }
      const isSquads = holder === unit && holder.number < models && !weapon.rules?.includes('Team');
      const count = isSquads ? Math.max(1, models - armed) : holder.number;
      if (isSquads)
        notes.warn(
          'COUNT_ASSUMED',
          `The roster does not say how many have ${quoted(weapon.name)}; ${count} was assumed.`,
        );
      return [{ weapon: { ...weapon, oneOf: group && shortened(group) }, count }];
    }),
  );
  const alike = groupBy(weapons, ({ weapon }) => JSON.stringify(weapon));
  return [...alike.values()].map((group) => {
    const [{ weapon }] = group;
    // Catalogues give a vehicle the ground weapon's profile, but its mounting does the work of a crew and a tripod.
    const rules = weapon.rules?.filter((rule) => !isVehicle || !['Team', 'Fixed'].includes(rule));
    return { ...weapon, rules, count: sum(group, ({ count }) => count) };
  });
}

import { groupBy, sum } from '../../engine/core/lists';
import { quoted } from '../../engine/core/refusal';
import type { Slot } from '../../games/konflikt-47/inputs/army';
import { Konflikt47UnitInput, type Quality, type UnitType } from '../../games/konflikt-47/inputs/unit';
import type { LineKeyword } from '../../engine/rules/keyword-line';
import { type EntryNotes, listed, shortened } from '../entry-notes';
import { profilesOf, type Selection, within } from '../selections';
import { damageValue, places } from './values';
import { weaponsOf, weaponsOn } from './weapons';

const QUALITIES: readonly Quality[] = ['INEXPERIENCED', 'REGULAR', 'VETERAN'];
const qualityNamed = (name: string): Quality | undefined =>
  QUALITIES.find((each) => name.toUpperCase().startsWith(each));
const isQualityOption = ({ name }: Selection): boolean => /^(inexperienced|regular|veteran)s?( \(.*\))?$/i.test(name);

function qualityOf(all: readonly Selection[], notes: EntryNotes): Quality | undefined {
  const given = all.flatMap((each) => {
    const name = profilesOf(each, /quality/i)[0]?.name ?? (isQualityOption(each) ? each.name : '');
    const quality = qualityNamed(name);
    return quality ? [{ quality, number: each.number }] : [];
  });
  const [most, other] = [...groupBy(given, ({ quality }) => quality)]
    .map(([quality, group]) => ({ quality, men: sum(group, ({ number }) => number) }))
    .sort((a, b) => b.men - a.men);
  if (!most) notes.warn('The roster gives no quality, so rulings take the default.');
  else if (other) notes.warn(`Its men differ in quality; all were taken as ${most.quality}.`);
  return most?.quality;
}

/** Some catalogues type a man as an upgrade. He is then known by his own quality or rank, or by his name. */
function isMan(selection: Selection): boolean {
  if (selection.type === 'model') return true;
  if (selection.type === 'unit' || isQualityOption(selection)) return false;
  return (
    profilesOf(selection, /quality|rank/i).length > 0 ||
    /^(nco|soldier|trooper|rifleman|loader)\b/i.test(selection.name)
  );
}

function menIn(selection: Selection): Selection[] {
  const inner = selection.selections.filter(({ number }) => number > 0).flatMap(menIn);
  return isMan(selection) && !inner.some(({ type }) => type === selection.type || type === 'model')
    ? [selection]
    : inner;
}

function crewOf(all: readonly Selection[], notes: EntryNotes): number | undefined {
  const rules = all.flatMap((each) => each.rules).filter((name) => /^crew \(\d+\)$/i.test(name));
  for (const name of rules) notes.excuse(name);
  const names = [...all.flatMap((each) => profilesOf(each, /^crew$/i).map(({ name }) => name)), ...rules];
  return Number(/\d+/.exec(names.join())?.[0]) || undefined;
}

function modelsOf(all: readonly Selection[], men: readonly Selection[], notes: EntryNotes): number {
  const counted = Math.max(
    crewOf(all, notes) ?? 0,
    sum(men, ({ number }) => number),
  );
  if (counted > 0) return counted;
  const isTeam = /team/i.test(all[0]?.name ?? '');
  const assumed = Math.max(
    isTeam ? 2 : 1,
    ...all.slice(0, 100).map((each) => (weaponsOn(each).length > 0 ? each.number : 0)),
  );
  notes.warn(`The roster does not say how many men it has; ${assumed} was assumed.`);
  return assumed;
}

const VEHICLE_TYPES: readonly (readonly [UnitType, RegExp])[] = [
  ['WALKER', /walker/i],
  ['HALF_TRACK', /half.?track/i],
  ['WHEELED', /wheeled|armou?red car\b/i],
  ['TRACKED', /tracked|\btank$/im],
];

function vehicleOf(
  unit: Selection,
  all: readonly Selection[],
  notes: EntryNotes,
): Partial<Konflikt47UnitInput> | undefined {
  const [profile] = all.flatMap((each) => profilesOf(each, /^vehicle$/i));
  if (!profile && !all.some((each) => profilesOf(each, /^vehicle/i).length > 0)) return undefined;
  const stats = profile && notes.stats(profile);
  const described = [stats?.written('Movement'), stats?.written('Type'), profile?.name, unit.name].join('\n');
  const known = VEHICLE_TYPES.find(([, pattern]) => pattern.test(described))?.[0];
  const type = known ?? (/carrier/i.test(described) ? 'HALF_TRACK' : 'WHEELED');
  if (!known) notes.warn(`The roster does not say how it moves; ${type} was assumed.`);
  const value = stats?.read(damageValue, 'Damage Value');
  if (value === undefined)
    notes.warn('The roster gives no damage value: set `damageValue` before asking for a ruling.');
  return { type, models: 1, damageValue: value, transportCapacity: stats?.read(places, 'Transport') };
}

function rulesOf(unit: Selection, men: readonly Selection[], slot: Slot | undefined, notes: EntryNotes): string[] {
  const keywordsOn = (each: Selection): LineKeyword[] => {
    const ranks = profilesOf(each, /^rank$/i).map(
      (rank) => `Officer (${notes.stats(rank).written('Morale Bonus') ?? ''})`,
    );
    const ofWeapons = weaponsOn(each).map((weapon) => notes.stats(weapon).written('Special Rules') ?? '');
    const named = [...[...ranks, ...ofWeapons].flatMap(notes.read), ...notes.rulesOn(each)];
    if (ofWeapons.length > 0) return named.filter(({ rule }) => !rule?.belongsOn.includes('WEAPON'));
    const isBare = each !== unit && named.length + each.profiles.length + each.selections.length === 0;
    if (!isBare || isMan(each) || isQualityOption(each)) return named;
    const option = notes.readOption(/^anti.?tank grenades$/i.test(each.name) ? 'Tank Hunters' : each.name);
    if (option.length === 0) notes.warn(`The option ${quoted(each.name)} has no profile or rule, and changes nothing.`);
    return option;
  };
  const ofEachMan = men.map((man) => within(man).flatMap(keywordsOn));
  const onMen = new Set(men.flatMap((man) => within(man)));
  const shared = within(unit).flatMap((each) => (onMen.has(each) ? [] : keywordsOn(each)));
  const holders = groupBy(
    ofEachMan.flatMap((keywords) => [...new Set(keywords.map(({ rule }) => rule))]),
    (rule) => rule,
  );
  // An officer's team is an officer's, and a medic's a medic's; but one medic in a fighting unit must not disarm it.
  const leaders = slot === 'MEDIC' ? ['Officer', 'Medic'] : ['Officer'];
  const isEveryones = ({ rule }: LineKeyword): boolean =>
    holders.get(rule)?.length === men.length || leaders.includes(rule?.name ?? '');
  const rules = notes.usable([...shared, ...ofEachMan.flat().filter(isEveryones)], 'UNIT');
  const ofSome = notes.usable(ofEachMan.flat(), 'UNIT').filter((rule) => !rules.includes(rule));
  if (ofSome.length > 0) notes.warn(`Only some of its men have ${listed(ofSome)}, so the unit goes without.`);
  return rules;
}

export function unitOf(unit: Selection, slot: Slot | undefined, notes: EntryNotes): Konflikt47UnitInput | undefined {
  const all = notes.unpack(unit);
  if (!all.some((each) => each.profiles.length > 0 || each.type === 'model')) {
    notes.warn('It has no profiles, so no unit was made of it.');
    return undefined;
  }
  const vehicle = vehicleOf(unit, all, notes);
  const everyone = vehicle ? [] : menIn(unit);
  const men = everyone.filter(({ name }) => !/^spotter$/i.test(name) || slot === 'SNIPER_TEAM');
  if (men.length < everyone.length) notes.warn('Its spotter stands apart, and is not counted among its models.');
  const models = vehicle ? 1 : modelsOf(all, men, notes);
  const written = {
    id: unit.id && shortened(unit.id),
    name: shortened(unit.customName ?? unit.name),
    type: slot === 'ARTILLERY' ? 'ARTILLERY' : 'INFANTRY',
    quality: qualityOf(all, notes),
    models,
    ...vehicle,
    weapons: weaponsOf(unit, models, vehicle !== undefined, notes),
    rules: rulesOf(unit, men, slot, notes),
  };
  return notes.accepted(Konflikt47UnitInput, written, 'Its unit');
}

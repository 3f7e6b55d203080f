import { groupBy } from '../../engine/core/lists';
import { quoted } from '../../engine/core/refusal';
import type { LineKeyword } from '../../engine/rules/keyword-line';
import type { SpecialRule } from '../../engine/rules/special-rule';
import type { Slot } from '../../games/konflikt-47/inputs/army';
import { Konflikt47UnitInput } from '../../games/konflikt-47/inputs/unit';
import { rules as RULES } from '../../games/konflikt-47/rules';
import { type EntryNotes, listed, shortened } from '../entry-notes';
import { profilesOf, type Selection, within } from '../selections';
import { isMan, isQualityOption, menIn, modelsOf, qualityOf } from './men';
import type { NationalRules } from './national';
import { isFree } from './slots';
import { vehicleOf } from './vehicle';
import { weaponsOf, weaponsOn } from './weapons';

const GRANTED = new Map<SpecialRule, readonly SpecialRule[] | undefined>(RULES.map((rule) => [rule, rule.grants]));

const REMOVES = /^remove /i;

/** Each rank gives one more morale than the one before. */
const RANKS = [/second lieutenant|2nd lieutenant/i, /first lieutenant|1st lieutenant/i, /\bcaptain\b/i, /\bmajor\b/i];

/** An officer's bonus is on his rank's profile. A list without figures has only the name of the rank. */
function ranksOn(each: Selection, slot: Slot | undefined, notes: EntryNotes): string[] {
  const named = (name: string): number => RANKS.findIndex((rank) => rank.test(name)) + 1;
  const printed = profilesOf(each, /^rank$/i).map(
    (rank) => notes.stats(rank).written('Morale Bonus') ?? named(rank.name),
  );
  const isOfficer = (slot === 'LIEUTENANT' || slot === 'SENIOR_OFFICER') && named(each.name) > 0;
  return (printed.length === 0 && isOfficer ? [named(each.name)] : printed).map((bonus) => `Officer (${bonus})`);
}

/** Lists name an observer, and print no rule for him. */
function observerRules(unit: Selection, slot: Slot | undefined): string[] {
  if (slot !== 'FORWARD_OBSERVER') return [];
  const names = within(unit)
    .map(({ name }) => name)
    .filter((name) => /observer/i.test(name));
  // An entry for either kind has both in its own name, and the one that was picked beneath it.
  const said = names.findLast((name) => /\bair\b/i.test(name) !== /artillery/i.test(name));
  return said === undefined ? [] : [/artillery/i.test(said) ? 'Artillery Observer' : 'Air Observer'];
}

function rulesOf(unit: Selection, men: readonly Selection[], slot: Slot | undefined, notes: EntryNotes): string[] {
  const keywordsOn = (each: Selection): LineKeyword[] => {
    const ofWeapons = weaponsOn(each).map((weapon) => notes.stats(weapon).written('Special Rules') ?? '');
    const named = [...[...ranksOn(each, slot, notes), ...ofWeapons].flatMap(notes.read), ...notes.rulesOn(each)];
    if (ofWeapons.length > 0 && each !== unit) return named.filter(({ rule }) => !rule?.belongsOn.includes('WEAPON'));
    if (ofWeapons.length > 0) return named.filter(({ rule }) => rule?.belongsOn[0] !== 'WEAPON');
    const isBare = each !== unit && named.length + each.profiles.length + each.selections.length === 0;
    if (!isBare || isQualityOption(each)) return named;
    if (REMOVES.test(each.name) && notes.readOption(each.name.replace(REMOVES, '')).length > 0) return [];
    const option = notes.readOption(/^anti.?tank grenades$/i.test(each.name) ? 'Tank Hunters' : each.name);
    if (option.length === 0 && !isMan(each)) {
      notes.warn('OPTION_LEFT_OUT', `The option ${quoted(each.name)} has no profile or rule, and changes nothing.`);
    }
    return option;
  };
  const ofEachMan = men.map((man) => within(man).flatMap(keywordsOn));
  const onMen = new Set(men.flatMap((man) => within(man)));
  const shared = [
    ...within(unit).flatMap((each) => (onMen.has(each) ? [] : keywordsOn(each))),
    ...observerRules(unit, slot).flatMap(notes.read),
  ];
  const holders = groupBy(
    ofEachMan.flatMap((keywords) => [...new Set(keywords.map(({ rule }) => rule))]),
    (rule) => rule,
  );
  const isEveryones = ({ rule, written }: LineKeyword): boolean =>
    holders.get(rule)?.length === men.length || ONE_IS_ENOUGH.test(rule?.name ?? '') || /\(paragon\)/i.test(written);
  // A medic's team is a medic's, and may not fight; but one medic in a squad must not disarm it.
  const isDisarming = ({ rule }: LineKeyword): boolean =>
    rule?.name === 'Medic' &&
    slot !== 'MEDIC' &&
    (slot === 'INFANTRY_SQUAD' || holders.get(rule)?.length !== men.length);
  const removed = within(unit).flatMap(({ name }) =>
    REMOVES.test(name) ? notes.readOption(name.replace(REMOVES, '')) : [],
  );
  notes.passOver(removed);
  const isKept = ({ rule }: LineKeyword): boolean => removed.every((each) => each.rule !== rule);
  const all = [...shared, ...ofEachMan.flat()].filter(isKept);
  const rules = notes.usable(
    [...shared, ...ofEachMan.flat().filter(isEveryones)].filter((each) => isKept(each) && !isDisarming(each)),
    'UNIT',
  );
  const granted = all.flatMap(({ rule }) => (rule && rules.includes(rule.name) ? (GRANTED.get(rule) ?? []) : []));
  const had = [...rules, ...granted.map(({ name }) => name)];
  const ofSome = notes.usable(all, 'UNIT').filter((rule) => !had.includes(rule));
  if (ofSome.length > 0)
    notes.warn('RULE_LEFT_OUT', `Only some of its men have ${listed(ofSome)}, so the unit goes without.`);
  return rules;
}

/** Rules that a unit has as long as one of its men does. */
const ONE_IS_ENOUGH =
  /^(?:Officer|Medic|Snap to Action|Motivate|Not One Step Back|Rally to the Colours!|Shield Proyektor|Tank Hunters|(?:Air|Artillery) Observer)$/;

export function unitOf(
  unit: Selection,
  slot: Slot | undefined,
  national: NationalRules,
  notes: EntryNotes,
): Konflikt47UnitInput | undefined {
  const all = notes.unpack(unit);
  const hasFigures = all.some(({ profiles }) => profiles.some(({ characteristics }) => characteristics.length > 0));
  const vehicle = vehicleOf(unit, all, slot, notes);
  const hasMen = all.some((each) => each.type === 'model' || each.profiles.length + weaponsOn(each).length > 0);
  if (!hasFigures && (vehicle ? vehicle.damageValue === undefined : !hasMen)) {
    const missing = vehicle ? 'damage value' : 'profiles, men or weapons';
    notes.warn('NO_UNIT', `It has no ${missing}, so no unit was made of it.`);
    return undefined;
  }
  const everyone = vehicle ? [] : menIn(unit);
  const men = everyone.filter(({ name }) => !/^spotter$/i.test(name) || slot === 'SNIPER_TEAM');
  if (men.length < everyone.length) {
    notes.warn('SPOTTER_APART', 'Its spotter stands apart, and is not counted among its models.');
  }
  const models = vehicle ? 1 : modelsOf(all, men, slot === 'ARTILLERY' || /team/i.test(unit.name), notes);
  const type = vehicle?.type ?? (slot === 'ARTILLERY' ? 'ARTILLERY' : 'INFANTRY');
  const isSquad = type === 'INFANTRY' && (slot === 'INFANTRY_SQUAD' || /squad|section/i.test(unit.name));
  const quality = qualityOf(all, notes);
  const weapons = weaponsOf(unit, men, models, vehicle !== undefined, notes);
  const rules = rulesOf(unit, men, slot, notes);
  const recruit = { name: unit.name, type, models, rules, isSquad, isFree: isFree(unit) };
  const written = {
    id: unit.id && shortened(unit.id),
    name: shortened(unit.customName ?? unit.name),
    quality,
    models,
    ...vehicle,
    type,
    weapons,
    rules: [...new Set([...rules, ...national(recruit, notes)])],
  };
  return notes.accepted(Konflikt47UnitInput, written, 'Its unit');
}

// Rules that a roster lists on a selection, and that no card or weapon has in its notes.
import { quoted } from '../../engine/core/refusal';
import type { LineKeyword } from '../../engine/rules/keyword-line';
import type { SpecialRule } from '../../engine/rules/special-rule';
import type { UnitType } from '../../games/cold-war/inputs/unit';
import { rules } from '../../games/cold-war/rules';
import type { EntryNotes } from '../entry-notes';
import type { Selection } from '../selections';
import { type Card, isCard } from './cards';
import { type Carried, MACHINE_GUN } from './carriers';
import { marksOf, shared } from './names';
import type { TeamKind } from './teams';

export interface Loose {
  readonly on: Selection;
  readonly keyword: LineKeyword;
}

const GRANTED = new Map<SpecialRule | undefined, readonly SpecialRule[] | undefined>(
  rules.map((rule) => [rule, rule.grants]),
);

/** These go with a team's weapon, so a platoon that lists one does not mean all its teams. */
const OF_ONE_KIND = /^(?:Heavy Weapon|Pinned ROF \d|Assault|No Assault|Gun Shield)$/;

/** A platoon lists its rules together, though these can only be meant for some types of its teams. */
const ONLY_FOR: readonly (readonly [RegExp, readonly UnitType[]])[] = [
  [/^(?:Helicopter|Strike Aircraft|Jump Jet|Hunter-Killer|Door Guns)$/, ['AIRCRAFT']],
  [/^(?:Passengers|HQ Transport)$/, ['TANK', 'UNARMOURED_TANK', 'AIRCRAFT']],
  [/^(?:Amphibious|Unarmoured|Sneak and Peek|Mine Clearing Device|.*Stabiliser)$/, ['TANK', 'UNARMOURED_TANK']],
  [/^(?:Bazooka Skirts|Schürzen|ERA|Chobham|Applique|.* Armour)$/, ['TANK']],
  [OF_ONE_KIND, ['INFANTRY', 'GUN']],
];

/** `Add ERA`, `Fit all tanks with ERA`. */
const BUYS = /^(?:add |.*\b(?:all|each|entire)\b.* with )/i;

export function looseRules(
  all: readonly Selection[],
  kinds: readonly TeamKind[],
  printed: readonly Pick<Card, 'keywords' | 'marks'>[],
  notes: EntryNotes,
): Loose[] {
  const own = printed.flatMap(({ keywords }) => keywords.map(({ rule }) => rule));
  const granted = own.flatMap((rule) => GRANTED.get(rule) ?? []);
  for (const rule of granted) notes.excuse(rule);
  const claimed = new Set([...own, ...granted]);
  return all.flatMap((on, index) => {
    const hasFigures = on.profiles.some((profile) => isCard(profile) || /weapon/i.test(profile.type));
    const isBare = index > 0 && on.rules.length === 0 && !hasFigures && !kinds.some(({ from }) => from.includes(on));
    const keywords = isBare ? notes.readOption(on.name.replace(BUYS, '')) : notes.rulesOn(on);
    const isAccountedFor =
      on.selections.length > 0 ||
      /^rules$/i.test(on.name) ||
      printed.some(({ marks }) => marks.common.has('optional') && shared(marks, marksOf(on.name)).length > 0);
    if (isBare && keywords.length === 0 && !isAccountedFor) {
      notes.warn(
        'OPTION_LEFT_OUT',
        `The option ${quoted(on.name)} has no figures or rule that Umpire can use, and changes nothing.`,
      );
    }
    return keywords
      .filter(({ rule }) => !claimed.has(rule) && !rule?.name.endsWith(' Mount'))
      .map((keyword): Loose => ({ on, keyword }));
  });
}

const someOr = <T>(some: readonly T[], otherwise: readonly T[]): readonly T[] => (some.length > 0 ? some : otherwise);

/** Which of a selection's kinds of team have the rule. */
export function holdersOf(
  { on, keyword: { rule } }: Loose,
  unit: Selection,
  kinds: readonly TeamKind[],
  weapons: readonly Carried[],
  notes: EntryNotes,
): readonly TeamKind[] {
  const typesOf = (some: readonly TeamKind[]): Set<UnitType | undefined> => new Set(some.map(({ card }) => card?.type));
  const name = rule?.name ?? '';
  const types = typesOf(kinds).size > 1 ? ONLY_FOR.find(([pattern]) => pattern.test(name))?.[1] : undefined;
  const able = kinds.filter(({ card }) => card && (types?.includes(card.type) ?? true));
  const carded = able.filter(({ card }) => card?.on === on);
  const beside = able.filter(
    (kind) => kind.from.includes(on) || weapons.some((each) => each.on === on && each.by.includes(kind)),
  );
  const nearest = on === unit ? able : [carded, beside].find((some) => some.length > 0);
  if (OF_ONE_KIND.test(name))
    return [on === unit ? [] : beside, nearest ?? able].find((some) => some.length === 1) ?? [];
  // An option that stands beside no teams, such as a searchlight, is for the vehicles if there are any.
  const near =
    nearest ??
    someOr(
      able.filter(({ onFoot }) => !onFoot),
      able,
    );
  // A card that lists its own rules would have had this one among them.
  const meant = typesOf(
    someOr(
      near.filter(({ card }) => card?.keywords.length === 0),
      near,
    ),
  );
  if (meant.size > 1 && rule?.belongsOn.includes('UNIT')) {
    notes.warn('RULE_ASSUMED', `The roster does not say which types of team have ${name}; all were given it.`);
  }
  const hasOtherCard = (kind: TeamKind): boolean => carded.length > 0 && !carded.includes(kind) && on !== unit;
  return able.filter((kind) => meant.has(kind.card?.type) && !hasOtherCard(kind));
}

/** A weapon's rule is for the only weapon that it could be for, in the unit or on the selection that lists it. */
export function isFor(weapon: Carried, { on, keyword }: Loose, weapons: readonly Carried[]): boolean {
  // These are for a flak gun or a missile, and a machine-gun does not get them because the roster has left that off.
  if (/^(?:Dedicated AA|Radar|Guided)/.test(keyword.rule?.name ?? '') && /\bAA MG/i.test(weapon.name)) return false;
  const could = keyword.rule?.name === 'AA MG' ? weapons.filter(({ name }) => MACHINE_GUN.test(name)) : [];
  const isAlone = (among: readonly Carried[]): boolean =>
    among.length > 0 && among.every(({ name }) => name === weapon.name);
  return isAlone(weapons) || isAlone(could) || isAlone(weapons.filter((other) => other.on === on));
}

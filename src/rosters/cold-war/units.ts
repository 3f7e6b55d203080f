import { groupBy, sum } from '../../engine/core/lists';
import { quoted } from '../../engine/core/refusal';
import { type ColdWarTeamTypeInput, ColdWarUnitInput } from '../../games/cold-war/inputs/unit';
import type { ColdWarWeaponInput } from '../../games/cold-war/inputs/weapon';
import { type EntryNotes, listed, shortened } from '../entry-notes';
import { profilesOf, type Selection } from '../selections';
import { agree, type Card, cardsOn } from './cards';
import { type Carried, carriersOf } from './carriers';
import { extraLines } from './extra-lines';
import { holdersOf, isFor, type Loose, looseRules } from './loose-rules';
import { marksOf } from './names';
import { onFoot, type TeamKind, teamKindsOf } from './teams';
import { weaponLinesOn, withRadar } from './weapons';

type Carded = TeamKind & { readonly card: Card };

/** A loose rule, and the teams that it was found to be for. */
type Placed = Loose & { readonly holders: readonly TeamKind[] };

const carries = (kind: TeamKind, { by }: Carried): boolean => by.includes(kind);

function weaponInputs(
  kinds: readonly Carded[],
  weapons: readonly Carried[],
  loose: readonly Loose[],
  notes: EntryNotes,
): ColdWarWeaponInput[] {
  const lines = weapons.flatMap((weapon) => {
    const by = kinds.filter((kind) => carries(kind, weapon));
    const beside = loose.filter((each) => isFor(weapon, each, weapons));
    const rules =
      by.length > 0 ? notes.usable([...weapon.keywords, ...beside.map(({ keyword }) => keyword)], 'WEAPON') : [];
    return by.map((kind) => ({
      kind,
      count: Math.min(kind.count, weapon.most ?? Infinity),
      line: { ...weapon.figures, rules },
    }));
  });
  return [...groupBy(lines, ({ line }) => JSON.stringify(line)).values()].flatMap((alike): ColdWarWeaponInput[] => {
    const [{ line }] = alike;
    // A profile that is listed twice for the same teams is one weapon.
    const byKind = [...new Map(alike.map(({ kind, count }) => [kind, count]))];
    if (byKind.length === kinds.length) return [{ ...line, count: sum(byKind, ([, count]) => count) }];
    return byKind.map(([kind, count]) => ({ ...line, team: shortened(kind.name), count }));
  });
}

/** A card that has no place for a rating is taken to mean the one that it would be printed under. */
function figuresOf({ name, type, figures, implied }: Card, notes: EntryNotes): Partial<ColdWarUnitInput> {
  const given = Object.entries<unknown>(figures).filter(([, figure]) => figure !== undefined);
  const assumed = Object.entries(implied).filter(([rating, score]) => score && !given.some(([key]) => key === rating));
  if (assumed.length > 0) {
    const scores = assumed.map(([rating, score]) => `${rating} ${score}+`).join(', ');
    notes.warn(
      'FIGURE_ASSUMED',
      `${quoted(name)} does not print every rating. From its Courage and Skill, it was given ${scores}.`,
    );
  }
  const all: Partial<ColdWarUnitInput> = Object.fromEntries([...assumed, ...given]);
  const needed =
    type === 'TANK' ? (['hitOn', 'front', 'side', 'top', 'remount'] as const) : (['hitOn', 'save'] as const);
  const missing = needed.filter((figure) => all[figure] === undefined);
  if (missing.length > 0)
    notes.warn('FIGURE_MISSING', `${quoted(name)} lacks ${missing.join(', ')}, which a ruling may ask for.`);
  return all;
}

/** The figures that one kind of team may have apart from its unit. */
function ownFigures({ figures: { front, side, top, save, assault } }: Card): Partial<ColdWarTeamTypeInput> {
  return { front, side, top, save, assault };
}

/** The teams of one type. The most numerous give the unit its ratings. */
function unitOf(
  group: readonly [Carded, ...Carded[]],
  weapons: readonly Carried[],
  loose: readonly Placed[],
  notes: EntryNotes,
): Partial<ColdWarUnitInput> {
  const { card } = group.reduce((most, kind) => (kind.count > most.count ? kind : most));
  const rulesOf = (kind: Carded): string[] => {
    const ofWeapons = weapons.flatMap((weapon) => (carries(kind, weapon) ? weapon.keywords : []));
    const notTheWeapons = ofWeapons.filter(({ rule }) => !rule?.belongsOn.includes('WEAPON'));
    const its = loose.filter(({ holders }) => holders.includes(kind));
    return notes.usable([...kind.card.keywords, ...notTheWeapons, ...its.map(({ keyword }) => keyword)], 'UNIT');
  };
  const ofKinds = group.map((kind) => ({ kind, rules: rulesOf(kind) }));
  const rules = rulesOf(group[0]).filter((rule) => ofKinds.every((each) => each.rules.includes(rule)));
  const teamTypes = ofKinds.map(({ kind, rules: all }): ColdWarTeamTypeInput => ({
    ...(agree(kind.card, card) ? {} : ownFigures(kind.card)),
    name: shortened(kind.name),
    count: kind.count,
    bailedOut: 0,
    rules: all.filter((rule) => !rules.includes(rule)),
  }));
  const unarmed = group.filter((kind) => !weapons.some((weapon) => carries(kind, weapon)));
  if (unarmed.length > 0 && card.type !== 'AIRCRAFT') {
    notes.warn(
      'WEAPON_ASSUMED',
      `The roster gives no weapon for ${listed(unarmed.map(({ name }) => name))}, taken to be unarmed.`,
    );
  }
  if (group.some((kind) => !agree({ ...kind.card, figures: { ...kind.card.figures, ...ownFigures(card) } }, card))) {
    const message = `Its teams have several profiles; but for armour, save and assault, those of ${quoted(card.name)} hold for all.`;
    notes.warn('PROFILE_ASSUMED', message);
  }
  if (ofKinds.some((each) => each.rules.includes('Passengers'))) {
    const message = `The file does not say how many teams ${quoted(card.name)} carries. A ruling that needs the number asks for it.`;
    notes.warn('FIGURE_NOT_PRINTED', message);
  }
  return {
    ...figuresOf(card, notes),
    type: card.type,
    teams: sum(group, ({ count }) => count),
    teamTypes: group.length > 1 ? teamTypes : [],
    rules,
    weapons: weaponInputs(group, weapons, loose, notes),
  };
}

/** Some lists leave Helicopter off, where the aircraft's other rules or its heading show that it is one. */
function withRotors(rules: readonly string[], headings: readonly string[]): readonly string[] {
  const isOne =
    rules.some((rule) => /^(?:Hunter-Killer|Passengers|Door Guns)/.test(rule)) ||
    headings.some((heading) => /helicopt|hubschrauber/i.test(heading) && !/ or /i.test(heading));
  return isOne && !rules.includes('Helicopter') ? [...rules, 'Helicopter'] : rules;
}

/** One unit for each type of team in a selection, since infantry and their transports fight as separate units. */
export function unitsOf(selection: Selection, entryName: string, notes: EntryNotes): ColdWarUnitInput[] {
  const all = notes.unpack(selection);
  const cards = all.flatMap((each) => cardsOn(each, notes));
  if (cards.every(({ profile }) => profile.characteristics.length === 0)) {
    const missing = 'has no unit profile with its ratings and its armour or save';
    notes.warn('NO_UNIT', `${quoted(selection.name)} ${missing}, so no unit was made of it.`);
    notes.passOver(all.flatMap(notes.rulesOn).filter(({ rule }) => rule));
    return [];
  }
  const lines = withRadar(
    all.flatMap((each) => weaponLinesOn(each, notes)),
    all,
    notes,
  );
  const names = all.flatMap((each) => profilesOf(each, /weapon/i).map(({ name }) => marksOf(name)));
  const kinds = teamKindsOf(selection, cards, names, notes);
  const printed = carriersOf(selection, kinds, lines, notes);
  const weapons = [...printed, ...extraLines(all, kinds, printed, notes)];
  const unplaced = looseRules(all, kinds, [...cards, ...weapons], notes);
  notes.spend(100 * (kinds.length + weapons.length + unplaced.length) ** 2);
  // The rules of a weapon that nobody carries go with it, and whatever is lost has been said of the weapon.
  for (const { by, keywords } of weapons) if (by.length === 0) notes.passOver(keywords);

  const carded = kinds.filter((kind): kind is Carded => kind.card !== undefined);
  const loose = unplaced.map((each) => ({ ...each, holders: holdersOf(each, selection, carded, weapons, notes) }));
  const groups = [...groupBy(carded, ({ card }) => card.type).values()];
  groups.sort(([a], [b]) => Number(onFoot(b.card)) - Number(onFoot(a.card)));
  return groups.flatMap((group, index) => {
    const [{ card }] = group;
    const made = unitOf(group, weapons, loose, notes);
    const name = selection.customName ?? selection.name;
    const unit = {
      id: selection.id && `${shortened(selection.id)}${index > 0 ? `/${index + 1}` : ''}`,
      name: shortened(index > 0 ? `${name}: ${card.name}` : name),
      ...made,
      rules:
        card.type === 'AIRCRAFT'
          ? withRotors(made.rules ?? [], [entryName, selection.name, card.profile.type])
          : made.rules,
    };
    return notes.accepted(ColdWarUnitInput, unit, `The unit ${quoted(unit.name)}`) ?? [];
  });
}

import { groupBy, sum } from '../../engine/core/lists';
import { quoted } from '../../engine/core/refusal';
import { type ColdWarTeamTypeInput, ColdWarUnitInput } from '../../games/cold-war/inputs/unit';
import type { ColdWarWeaponInput } from '../../games/cold-war/inputs/weapon';
import type { LineKeyword } from '../../engine/rules/keyword-line';
import { type EntryNotes, listed, shortened } from '../entry-notes';
import type { Selection } from '../selections';
import { cardsOn } from './cards';
import { onFoot, type TeamKind, teamKindsOf } from './teams';
import { type Carried, weaponsOf } from './weapons';

/** A rule that the roster lists on a selection, and that no card or weapon has in its notes. */
interface Loose {
  readonly on: Selection;
  readonly keyword: LineKeyword;
}

const carries = (kind: TeamKind, { by }: Carried): boolean => by.includes(kind);

function weaponInputs(
  kinds: readonly TeamKind[],
  weapons: readonly Carried[],
  loose: readonly Loose[],
  notes: EntryNotes,
): ColdWarWeaponInput[] {
  const lines = weapons.flatMap((weapon) => {
    const by = kinds.filter((kind) => carries(kind, weapon));
    const isAlone = weapons.every((other) => other === weapon || other.on !== weapon.on);
    const beside = loose.filter(({ on }) => weapons.length === 1 || (isAlone && on === weapon.on));
    const rules = notes.usable([...weapon.keywords, ...beside.map(({ keyword }) => keyword)], 'WEAPON');
    return by.map((kind) => ({
      kind,
      count: Math.min(kind.count, weapon.most ?? Infinity),
      line: { ...weapon.figures, rules },
    }));
  });
  return [...groupBy(lines, ({ line }) => JSON.stringify(line)).values()].map((alike) => {
    const [{ kind, line }] = alike;
    // A profile that is listed twice for the same teams is one weapon.
    const byKind = new Map(alike.map((each) => [each.kind, each.count]));
    const team = kinds.length > 1 && byKind.size === 1 ? shortened(kind.name) : undefined;
    return { ...line, team, count: sum([...byKind.values()], (count) => count) };
  });
}

/** The teams of one type. The most numerous give the unit its ratings. */
function unitOf(
  group: readonly [TeamKind, ...TeamKind[]],
  weapons: readonly Carried[],
  loose: readonly Loose[],
  notes: EntryNotes,
): Partial<ColdWarUnitInput> {
  const { card } = group.reduce((most, kind) => (kind.count > most.count ? kind : most));
  const rulesOf = (kind: TeamKind): string[] => {
    const ofWeapons = weapons.flatMap((weapon) => (carries(kind, weapon) ? weapon.keywords : []));
    const notTheWeapons = ofWeapons.filter(({ rule }) => !rule?.belongsOn.includes('WEAPON'));
    return notes.usable([...kind.card.keywords, ...notTheWeapons, ...loose.map(({ keyword }) => keyword)], 'UNIT');
  };
  const ofKinds = group.map((kind) => ({ kind, rules: rulesOf(kind) }));
  const rules = rulesOf(group[0]).filter((rule) => ofKinds.every((each) => each.rules.includes(rule)));
  const teamTypes = ofKinds.map(({ kind: { name, count, card: own }, rules: all }): ColdWarTeamTypeInput => {
    const { front, side, top, save, assault } = own.name === card.name ? {} : own.figures;
    return {
      name: shortened(name),
      count,
      bailedOut: 0,
      front,
      side,
      top,
      save,
      assault,
      rules: all.filter((rule) => !rules.includes(rule)),
    };
  });
  const unarmed = group.filter((kind) => !weapons.some((weapon) => carries(kind, weapon)));
  if (unarmed.length > 0) notes.warn(`The roster gives no weapon for ${listed(unarmed.map(({ name }) => name))}.`);
  const needed =
    card.type === 'TANK' ? (['hitOn', 'front', 'side', 'top', 'remount'] as const) : (['hitOn', 'save'] as const);
  const missing = needed.filter((figure) => card.figures[figure] === undefined);
  if (missing.length > 0) notes.warn(`${quoted(card.name)} lacks ${missing.join(', ')}, which a ruling may ask for.`);
  if (group.some((kind) => kind.card.name !== card.name)) {
    notes.warn(
      `Its teams have several profiles; but for armour, save and assault, those of ${quoted(card.name)} hold for all.`,
    );
  }
  return {
    ...card.figures,
    type: card.type,
    teams: sum(group, ({ count }) => count),
    teamTypes: group.length > 1 ? teamTypes : [],
    rules,
    weapons: weaponInputs(group, weapons, loose, notes),
  };
}

/** One unit for each type of team in a selection, since infantry and their transports fight as separate units. */
export function unitsOf(selection: Selection, notes: EntryNotes): ColdWarUnitInput[] {
  const all = notes.unpack(selection);
  const cards = all.flatMap((each) => cardsOn(each, notes));
  if (cards.length === 0) {
    notes.warn(`${quoted(selection.name)} has no unit profile, so no unit was made of it.`);
    return [];
  }
  const kinds = teamKindsOf(selection, cards, notes);
  const weapons = weaponsOf(selection, kinds, notes);
  const claimed = new Set([...cards, ...weapons].flatMap(({ keywords }) => keywords.map(({ rule }) => rule)));
  const loose = all.flatMap((on) => {
    const isBare =
      on !== selection && on.rules.length + on.profiles.length === 0 && !kinds.some(({ from }) => from.includes(on));
    const keywords = isBare ? notes.readOption(on.name) : notes.rulesOn(on);
    if (isBare && keywords.length + on.selections.length === 0)
      notes.warn(`The option ${quoted(on.name)} has no profile or rule, and changes nothing.`);
    return keywords.filter(({ rule }) => !claimed.has(rule)).map((keyword): Loose => ({ on, keyword }));
  });
  notes.spend(200 * (kinds.length + weapons.length + loose.length) ** 2);
  const groups = [...groupBy(kinds, ({ card }) => card.type).values()];
  groups.sort(([a], [b]) => Number(onFoot(b.card)) - Number(onFoot(a.card)));
  return groups.flatMap((group, index) => {
    // An option that stands beside no card, such as skirts, is for the vehicles if there are any.
    const isIts = ({ on }: Loose): boolean =>
      cards.some((card) => card.on === on) ? group.some(({ card }) => card.on === on) : index === groups.length - 1;
    const name = selection.customName ?? selection.name;
    const unit = {
      id: selection.id && `${shortened(selection.id)}${index > 0 ? `/${index + 1}` : ''}`,
      name: shortened(index > 0 ? `${name}: ${group[0].card.name}` : name),
      ...unitOf(group, weapons, loose.filter(isIts), notes),
    };
    return notes.accepted(ColdWarUnitInput, unit, `The unit ${quoted(unit.name)}`) ?? [];
  });
}

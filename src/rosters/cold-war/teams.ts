import { groupBy, sum } from '../../engine/core/lists';
import { quoted } from '../../engine/core/refusal';
import type { EntryNotes } from '../entry-notes';
import { type Selection, within } from '../selections';
import { agree, type Card, filledIn } from './cards';
import { isRefit, type Marks, marksOf, namedLike, saysTeam, shared, type Teams, teamsIn } from './names';

/** The teams of a unit that go by one name. */
export interface TeamKind {
  readonly name: string;
  readonly marks: Marks;
  readonly count: number;
  readonly onFoot: boolean;
  /** Left out where the roster has none for them. They then make no unit, but still account for their weapons. */
  readonly card?: Card;
  /** The selections that count them. */
  readonly from: readonly Selection[];
}

interface Counted extends Teams {
  readonly marks: Marks;
  readonly from: Selection;
}

export const onFoot = ({ type }: Card): boolean => type === 'INFANTRY' || type === 'GUN';
export const countsTeams = ({ name }: Selection): boolean => teamsIn(name).length > 0;

const total = (teams: readonly Teams[]): number => sum(teams, ({ count }) => count);

/** The teams that one selection counts: in its name, or by how often a model or a team was taken. */
function countedBy(from: Selection, unit: Selection): Teams[] {
  const times = ({ name, number }: Selection): Teams[] =>
    teamsIn(name).map((teams) => ({ ...teams, count: teams.count * number }));
  const named = times(from);
  const inner = from.selections.flatMap(times);
  // A heading such as `2x Car, 1x Truck` only sums up the lines under it.
  const isRepeated = (teams: Teams): boolean =>
    inner.some(({ name }) => shared(marksOf(name), marksOf(teams.name)).length > 0);
  if (named.length > 0) return total(inner) === total(named) && named.some(isRepeated) ? [] : named;
  const isModel = from.type === 'model' && !from.selections.some(({ type }) => type === 'model');
  const isTeam = from !== unit && saysTeam(from.name);
  if (inner.length > 0 || isRefit(from.name) || !(isModel || isTeam)) return [];
  return [{ name: from.name.replace(/^(?:add|optional:?) (?:an? |one |up to \w+ )?/i, ''), count: from.number }];
}

/** Vehicles are named for their card, and teams on foot for their weapon. */
function isOnFoot(teams: Counted, all: readonly Counted[], cards: readonly Card[], weapons: readonly Marks[]): boolean {
  const vehicles = cards.filter((card) => !onFoot(card));
  const isVehicle = ({ name, marks }: Counted): boolean => !saysTeam(name) && namedLike(marks, vehicles).length > 0;
  if (saysTeam(teams.name) || isVehicle(teams)) return saysTeam(teams.name);
  const head = marksOf(teams.name.replace(/\(.*/, ''));
  const isWeapon = weapons.some((weapon) => shared(head, weapon).length > 0);
  const besideVehicles = all.some((other) => other.from === teams.from && isVehicle(other));
  if (vehicles.length === cards.length) return isWeapon && besideVehicles;
  if (vehicles.length === 0) return isWeapon || !all.some((other) => saysTeam(other.name));
  const own = cards.filter(({ on }) => on === teams.from);
  return isWeapon || besideVehicles || (own.length > 0 && own.every(onFoot));
}

function cardFor({ name, marks, from }: Counted, fitting: readonly Card[], notes: EntryNotes): Card | undefined {
  const own = fitting.filter(({ on }) => on === from);
  const near = own.length > 0 ? own : fitting;
  const alike = namedLike(marks, near);
  const likely = alike.length > 0 ? alike : near;
  // Of `Mk 2` and `Mk 2 Late`, the card with nothing more in its name is meant.
  const [card, ...others] = likely.toSorted((a, b) => (alike.length > 0 ? a.marks.marks.size - b.marks.marks.size : 0));
  const isTied = (other: Card): boolean => alike.length === 0 || other.marks.marks.size === card?.marks.marks.size;
  // A vehicle's card that stands with other vehicles, and does not name these, is theirs alone.
  if (card && !onFoot(card) && alike.length + own.length === 0 && countsTeams(card.on)) return undefined;
  if (card && others.some((other) => isTied(other) && !agree(card, other))) {
    notes.warn('PROFILE_ASSUMED', `${quoted(name)} was given the profile ${quoted(card.name)}.`);
  }
  return card;
}

/** A card that no counted team has stands for teams of its own, unless it is a second card for those that are counted. */
function withUncounted(
  counted: readonly TeamKind[],
  unit: Selection,
  cards: readonly Card[],
  notes: EntryNotes,
): TeamKind[] {
  let kinds = [...counted];
  const taken = (selection: Selection): boolean => kinds.some(({ from }) => from.includes(selection));
  for (const card of cards) {
    const { name, marks, on } = card;
    const alike = kinds.filter((kind) => kind.card?.type === card.type);
    const isPicked = on !== unit && !taken(on) && !countsTeams(on) && !alike.some((kind) => kind.card?.name === name);
    if (alike.some((kind) => kind.card?.profile === card.profile)) continue;
    if (alike.length > 0 && !(isPicked && alike.every((kind) => kind.from.every((from) => !countsTeams(from))))) {
      if (!alike.some((kind) => kind.card && agree(kind.card, card))) {
        notes.warn(
          'PROFILE_ASSUMED',
          `No team is named for the profile ${quoted(name)}, so it was taken not to be bought.`,
        );
      }
      kinds = kinds.map((kind) =>
        kind.card && agree(kind.card, card) ? { ...kind, card: filledIn(kind.card, card) } : kind,
      );
      continue;
    }
    const models = on.selections.filter(
      (each) =>
        each.number > 0 &&
        !onFoot(card) &&
        !taken(each) &&
        !isRefit(each.name) &&
        shared(marksOf(each.name), marks).length > 0,
    );
    const isLone = [...card.keywords, ...notes.rulesOn(on)].some(
      ({ rule }) => rule?.name === 'Independent' || rule?.name === 'Observer',
    );
    if (models.length === 0 && on.number === 1 && !isPicked && !isLone) {
      notes.warn(
        'COUNT_ASSUMED',
        `The roster does not say how many teams of ${quoted(name)} there are; 1 was assumed.`,
      );
    }
    for (const from of models.length > 0 ? models : [on]) {
      const called = from === on ? name : from.name;
      kinds.push({
        name: called,
        marks: marksOf(called),
        card,
        onFoot: onFoot(card),
        count: from.number,
        from: [from],
      });
    }
  }
  return kinds;
}

/** `1x BMP-1` and `4x BMP-1s` are one kind, and so is an added `1x BTR/OT-64` with the unit's `4x OT-64`. */
function merged(kinds: readonly TeamKind[]): TeamKind[] {
  const keyOf = (kind: TeamKind): unknown => {
    const isIt = ({ card, marks, onFoot: walks }: TeamKind): boolean =>
      card?.name === kind.card?.name &&
      walks === kind.onFoot &&
      [...marks.marks].every((mark) => kind.marks.marks.has(mark)) &&
      (marks.marks.size === kind.marks.marks.size || (!walks && kind.name.includes('/')));
    return kinds.find(isIt);
  };
  return [...groupBy(kinds, keyOf).values()].map((group) => ({
    ...group.reduce((most, kind) => (kind.count > most.count ? kind : most)),
    count: total(group),
    from: group.flatMap(({ from }) => from),
  }));
}

/** Counts a unit's teams, and finds each kind its card. `weapons` are the names of all the weapons that it lists. */
export function teamKindsOf(
  unit: Selection,
  cards: readonly Card[],
  weapons: readonly Marks[],
  notes: EntryNotes,
): TeamKind[] {
  const lines = within(unit).flatMap((from) => countedBy(from, unit).map((teams) => ({ ...teams, from })));
  notes.spend(20 * (lines.length + cards.length) ** 2 * (cards.length + weapons.length));
  const counted = lines.map((teams): Counted => ({ ...teams, marks: marksOf(teams.name) }));
  const kinds: TeamKind[] = [];
  for (const teams of counted.filter(({ count }) => count > 0)) {
    const walks = isOnFoot(teams, counted, cards, weapons);
    const before = kinds.at(-1);
    if (teams.attached && walks && !saysTeam(teams.name) && before?.count === teams.count) {
      const name = `${before.name} with ${teams.name}`;
      kinds.splice(-1, 1, { ...before, name, marks: marksOf(name) });
      continue;
    }
    const card = cardFor(
      teams,
      cards.filter((each) => onFoot(each) === walks),
      notes,
    );
    if (!card) notes.warn('TEAMS_LEFT_OUT', `The roster has no profile for ${quoted(teams.name)}, which is left out.`);
    kinds.push({ ...teams, card, onFoot: walks, from: [teams.from] });
  }
  return merged(withUncounted(kinds, unit, cards, notes));
}

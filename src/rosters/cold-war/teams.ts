import { groupBy, sum } from '../../engine/core/lists';
import { fold } from '../../engine/core/names';
import { quoted } from '../../engine/core/refusal';
import type { EntryNotes } from '../entry-notes';
import { type Selection, within } from '../selections';
import type { Card } from './cards';
import { teamsIn } from './values';

/** The teams of a unit that go by one name. */
export interface TeamKind {
  readonly name: string;
  readonly count: number;
  readonly card: Card;
  /** The selections that count them. */
  readonly from: readonly Selection[];
}

const COMMON_WORDS = new Set(
  'team with and or missile rifle assault gun mg lmg aa anti tank antitank launcher company platoon hq'
    .split(' ')
    .map(fold),
);

/** What tells one piece of equipment from another: the `ak74` of `AK-74 assault rifle team`. */
function marksOf(name: string): string[] {
  const marks = name
    .slice(0, 200)
    .replace(/\bw[-/]/gi, '')
    .split(/[\s(),/]+/)
    .map(fold);
  return marks.filter((mark) => mark && !COMMON_WORDS.has(mark));
}

/** Those of the things whose names have the most in common with this one, if any have. */
export function namedLike<T extends { readonly name: string }>(
  name: string,
  things: readonly T[],
  notes: EntryNotes,
): T[] {
  notes.spend(1000 * things.length);
  const marks = marksOf(name);
  const shared = things.map((thing) => marksOf(thing.name).filter((mark) => marks.includes(mark)).length);
  const most = shared.reduce((a, b) => Math.max(a, b), 1);
  return things.filter((_, index) => shared[index] === most);
}

export const onFoot = ({ type }: Card): boolean => type === 'INFANTRY' || type === 'GUN';

function cardFor(
  name: string,
  from: Selection,
  cards: readonly Card[],
  saysTeam: boolean,
  notes: EntryNotes,
): Card | undefined {
  const own = cards.filter(({ on }) => on === from);
  const [alike] = [...namedLike(name, own, notes), ...namedLike(name, cards, notes)];
  if (alike) return alike;
  // Catalogues call infantry and guns teams, and vehicles by their model alone.
  const isTeam = /\bteams?\b/i.test(name);
  const fitting = [...own, ...cards].find((card) => onFoot(card) === isTeam);
  const card = fitting ?? (saysTeam && !isTeam ? undefined : cards[0]);
  if (!card) notes.warn(`The roster has no profile for ${quoted(name)}, which is left out.`);
  else if (cards.length > 1 && !isTeam) notes.warn(`${quoted(name)} was given the profile ${quoted(card.name)}.`);
  return card;
}

/** Counts a unit's teams: from names such as `3x T-72`, or else from the numbers of its models. */
export function teamKindsOf(unit: Selection, cards: readonly Card[], notes: EntryNotes): TeamKind[] {
  const all = within(unit);
  const counts = all.flatMap((from) => {
    const named = teamsIn(from.name).map(({ name, count }) => ({ name, count: count * from.number, from }));
    const isModel = from.type === 'model' && !from.selections.some(({ type }) => type === 'model');
    return named.length === 0 && isModel ? [{ name: from.name, count: from.number, from }] : named;
  });
  const saysTeam = counts.some(({ name }) => /\bteams?\b/i.test(name));
  const kinds = [...groupBy(counts, ({ name }) => fold(name)).values()].flatMap((group): TeamKind[] => {
    const [{ name, from }] = group;
    const card = cardFor(name, from, cards, saysTeam, notes);
    return card ? [{ name, card, count: sum(group, ({ count }) => count), from: group.map((each) => each.from) }] : [];
  });
  const counted = new Set(kinds.map(({ card }) => card.name));
  const uncounted = groupBy(
    cards.filter(({ name }) => !counted.has(name)),
    ({ name }) => name,
  );
  for (const [name, alike] of uncounted) {
    const [card] = alike;
    if (
      kinds.some((kind) => kind.card.type === card.type && kind.from.some((from) => from !== kind.card.on)) &&
      card.on.number === 1
    ) {
      notes.warn(`The roster does not say which teams have the profile ${quoted(name)}, which is left out.`);
      continue;
    }
    const count = sum(alike, ({ on }) => on.number);
    if (count === 1) notes.warn(`The roster does not say how many teams of ${quoted(name)} there are; 1 was assumed.`);
    kinds.push({ name, card, count, from: alike.map(({ on }) => on) });
  }
  return kinds.filter(({ count }) => count > 0);
}

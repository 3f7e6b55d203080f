import { isDeepStrictEqual } from 'node:util';
import { fold } from '../../engine/core/names';
import type { ColdWarUnitInput, UnitType } from '../../games/cold-war/inputs/unit';
import type { LineKeyword } from '../../engine/rules/keyword-line';
import type { EntryNotes } from '../entry-notes';
import type { Profile, Selection } from '../selections';
import { type Stats, wholeNumber } from '../stats';
import { type Marks, marksOf } from './names';
import { distance, ratings } from './values';

const TYPES: readonly (readonly [UnitType, RegExp])[] = [
  ['UNARMOURED_TANK', /^unarmou?red/i],
  ['INFANTRY', /^infantry/i],
  ['GUN', /^gun/i],
  ['AIRCRAFT', /^(aircraft|helicopter)/i],
  ['TANK', /^(tank|transport)/i],
];

const typeOf = (profile: Profile): UnitType | undefined => TYPES.find(([, pattern]) => pattern.test(profile.type))?.[0];

export const isCard = (profile: Profile): boolean => typeOf(profile) !== undefined;
export const hasCard = ({ profiles }: Selection): boolean => profiles.some(isCard);

/** The profile of one kind of team. */
export interface Card {
  readonly name: string;
  readonly marks: Marks;
  readonly type: UnitType;
  readonly profile: Profile;
  /** The selection that it was found on. */
  readonly on: Selection;
  readonly figures: Partial<ColdWarUnitInput>;
  readonly keywords: readonly LineKeyword[];
  /** The ratings that it has no place for, each as the rating that it would be printed under. */
  readonly implied: Partial<Record<Rating, number>>;
}

type Rating = 'morale' | 'remount' | 'rally' | 'counterattack' | 'assault';

/** Two cards could be for the same teams: no figure that both give is different. */
export function agree(a: Card, b: Card): boolean {
  const theirs = new Map(Object.entries(b.figures));
  const isSame = ([name, figure]: [string, unknown]): boolean =>
    figure === undefined || isDeepStrictEqual(theirs.get(name) ?? figure, figure);
  return a.type === b.type && Object.entries(a.figures).every(isSame);
}

/** Some catalogues spread one team's figures over two profiles. */
export function filledIn(card: Card, from: Card): Card {
  const given = Object.entries<unknown>(card.figures).filter(([, figure]) => figure !== undefined);
  return {
    ...card,
    figures: { ...from.figures, ...Object.fromEntries(given) },
    keywords: [...card.keywords, ...from.keywords],
  };
}

/** A rating has a column of its own, or follows another in its cell: `4+ Morale 4+ Remount 3+`. */
function ratingsOf(stats: Stats, type: UnitType): Pick<Card, 'figures' | 'implied'> {
  const [courage, motivation, skill] = ['Courage', 'Motivation', 'Skill'].map((name) => stats.read(ratings, name));
  const packed = new Map(
    [courage, motivation, skill].flatMap((cell) => cell?.others ?? []).map(([label, needs]) => [fold(label), needs]),
  );
  // Flames of War leaves off a rating that is the same as the one above it, as does any card that prints only some.
  const nerve = (courage ?? motivation)?.main;
  const implied: Card['implied'] = {};
  const rating = (key: Rating, needed: boolean, ...names: [string, ...string[]]): number | undefined => {
    const label = names.map(fold).find((name) => packed.has(name));
    const printed = stats.read(ratings, ...names)?.main ?? packed.get(label ?? '');
    if (printed !== undefined || label !== undefined) return printed;
    const above = key === 'assault' ? skill?.main : nerve;
    // Counterattack follows Courage, but is printed under Skill.
    if (motivation ?? (packed.size > 0 && (key !== 'counterattack' || nerve === skill?.main)))
      return needed || motivation ? above : undefined;
    if (needed && !stats.written(...names)) implied[key] = above;
    return undefined;
  };
  const fights = type === 'TANK' || type === 'INFANTRY';
  const figures = {
    courage: nerve,
    morale: rating('morale', type !== 'AIRCRAFT', 'Morale', 'Last Stand'),
    remount: rating('remount', type === 'TANK', 'Remount', 'Protected Ammo'),
    rally: rating('rally', type !== 'TANK' && type !== 'AIRCRAFT', 'Rally'),
    counterattack: rating('counterattack', fights, 'Counterattack'),
    skill: skill?.main,
    assault: rating('assault', fights, 'Assault'),
  };
  return { figures, implied };
}

function speedsOf(stats: Stats): ColdWarUnitInput['speeds'] {
  const columns = ['Tactical', 'Terrain Dash', 'Cross Country Dash', 'Road Dash'];
  const speeds = columns.map(
    (name) => stats.read(distance, name) ?? (/^[-–]$/.test(stats.written(name) ?? '') ? 0 : NaN),
  );
  const [tactical = 0, terrainDash = 0, crossCountryDash = 0, roadDash = 0] = speeds;
  return speeds.every(Number.isFinite) ? { tactical, terrainDash, crossCountryDash, roadDash } : undefined;
}

export function cardsOn(on: Selection, notes: EntryNotes): Card[] {
  return on.profiles.flatMap((profile) => {
    const type = typeOf(profile);
    if (!type) return [];
    const stats = notes.stats(profile);
    notes.spend(6000);
    const { figures: printed, implied } = ratingsOf(stats, type);
    const figures = {
      ...printed,
      hitOn: stats.read(ratings, 'Is Hit On')?.main,
      front: stats.read(wholeNumber, 'Front', 'Armour Front'),
      side: stats.read(wholeNumber, 'Side', 'Armour Side & Rear'),
      top: stats.read(wholeNumber, 'Top', 'Armour Top'),
      save: stats.read(ratings, 'Save')?.main,
      cross: stats.read(ratings, 'Cross')?.main,
      speeds: speedsOf(stats),
    };
    const unarmoured = type === 'TANK' && figures.front === undefined && figures.save !== undefined;
    const { name } = profile;
    const keywords = notes.read(stats.written('Notes') ?? '');
    return [
      {
        name,
        marks: marksOf(name),
        type: unarmoured ? 'UNARMOURED_TANK' : type,
        profile,
        on,
        figures,
        implied,
        keywords,
      },
    ];
  });
}

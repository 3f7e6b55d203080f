import { fold } from '../../engine/core/names';
import type { ColdWarUnitInput, UnitType } from '../../games/cold-war/inputs/unit';
import type { LineKeyword } from '../../engine/rules/keyword-line';
import type { EntryNotes } from '../entry-notes';
import type { Profile, Selection } from '../selections';
import { type Stats, wholeNumber } from '../stats';
import { distance, ratings } from './values';

const TYPES: readonly (readonly [UnitType, RegExp])[] = [
  ['UNARMOURED_TANK', /^unarmou?red/i],
  ['INFANTRY', /^infantry/i],
  ['GUN', /^gun/i],
  ['AIRCRAFT', /^(aircraft|helicopter)/i],
  ['TANK', /^(tank|transport)/i],
];

const typeOf = (profile: Profile): UnitType | undefined => TYPES.find(([, pattern]) => pattern.test(profile.type))?.[0];

export const hasCard = ({ profiles }: Selection): boolean => profiles.some(typeOf);

/** The profile of one kind of team. */
export interface Card {
  readonly name: string;
  readonly type: UnitType;
  /** The selection that it was found on. */
  readonly on: Selection;
  readonly figures: Partial<ColdWarUnitInput>;
  readonly keywords: readonly LineKeyword[];
}

/** A rating has a column of its own, or follows another in its cell: `4+ Morale 4+ Remount 3+`. */
function ratingsOf(stats: Stats): Partial<ColdWarUnitInput> {
  const [courage, motivation, skill] = ['Courage', 'Motivation', 'Skill'].map((name) => stats.read(ratings, name));
  const packed = new Map(
    [courage, motivation, skill].flatMap((cell) => cell?.others ?? []).map(([label, needs]) => [fold(label), needs]),
  );
  // Flames of War prints a rating only where it differs from the Motivation or Skill above it.
  const rating = (names: readonly [string, ...string[]], printedAbove = motivation?.main): number | undefined => {
    const label = names.map(fold).find((name) => packed.has(name));
    return stats.read(ratings, ...names)?.main ?? (label === undefined ? printedAbove : packed.get(label));
  };
  return {
    courage: (courage ?? motivation)?.main,
    morale: rating(['Morale', 'Last Stand']),
    remount: rating(['Remount', 'Protected Ammo']),
    rally: rating(['Rally']),
    counterattack: rating(['Counterattack']),
    skill: skill?.main,
    assault: rating(['Assault'], motivation && skill?.main),
  };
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
    notes.spend(10_000);
    const figures = {
      ...ratingsOf(stats),
      hitOn: stats.read(ratings, 'Is Hit On')?.main,
      front: stats.read(wholeNumber, 'Front', 'Armour Front'),
      side: stats.read(wholeNumber, 'Side', 'Armour Side & Rear'),
      top: stats.read(wholeNumber, 'Top', 'Armour Top'),
      save: stats.read(ratings, 'Save')?.main,
      cross: stats.read(ratings, 'Cross')?.main,
      speeds: speedsOf(stats),
    };
    const unarmoured = type === 'TANK' && figures.front === undefined && figures.save !== undefined;
    const keywords = notes.read(stats.written('Notes') ?? '');
    return [{ name: profile.name, type: unarmoured ? 'UNARMOURED_TANK' : type, on, figures, keywords }];
  });
}

import type { Slot } from '../../games/konflikt-47/inputs/army';
import type { Konflikt47UnitInput, UnitType } from '../../games/konflikt-47/inputs/unit';
import type { EntryNotes } from '../entry-notes';
import { profilesOf, type Selection } from '../selections';
import { isBlank } from '../stats';
import { damageValue, places, towed } from './values';

const VEHICLE_SLOTS: readonly (Slot | undefined)[] = ['TANK', 'ARMOURED_CAR', 'TRANSPORT', 'TOW'];

/** Words that say how a vehicle moves. */
const STATED: readonly (readonly [UnitType, RegExp])[] = [
  ['WALKER', /walker/i],
  ['HALF_TRACK', /half.?track/i],
  ['TRACKED', /tankette/i],
  ['WHEELED', /wheeled|armou?red car\b/i],
  ['TRACKED', /tracked|\btank$/im],
  ['WHEELED', /\b(?:truck|lorry|jeep|car)\b/i],
];

/** Words, in its names or categories, that only make it likely. */
const LIKELY: readonly (readonly [UnitType, RegExp])[] = [
  ['TRACKED', /tractor|prime mover|turn on the spot/i],
  ['WHEELED', /soft.?skin/i],
  ['TRACKED', /^tanks\b|^assault guns/im],
  ['HALF_TRACK', /carrier/i],
];

/** The damage value of each class of vehicle. */
const CLASSES: readonly (readonly [number, RegExp])[] = [
  [11, /super.heavy tank/i],
  [10, /heavy tank|super.heavy walker/i],
  [9, /medium tank|heavy walker/i],
  [8, /light tank|medium walker/i],
  [7, /armou?red car|tankette|half.?track|light walker/i],
  [6, /truck|lorry|jeep|soft.?skin|scout walker/i],
];

const firstIn = <T>(table: readonly (readonly [T, RegExp])[], text: string): T | undefined =>
  table.find(([, pattern]) => pattern.test(text))?.[0];

/** What makes a unit a vehicle; undefined if it is none. */
export function vehicleOf(
  unit: Selection,
  all: readonly Selection[],
  slot: Slot | undefined,
  notes: EntryNotes,
): Partial<Konflikt47UnitInput> | undefined {
  // A variant's profile stands under that of its class, and fills in the figures that are blank there.
  const profiles = all.flatMap((each) => profilesOf(each, /^vehicle$/i));
  const characteristics = profiles.flatMap((each) => each.characteristics).filter(({ value }) => !isBlank(value));
  const profile = profiles[0] && { ...profiles[0], characteristics: characteristics.toReversed() };
  const hasProfile = all.some((each) => profilesOf(each, /^vehicle/i).length > 0);
  if (!hasProfile && (!VEHICLE_SLOTS.includes(slot) || all.some((each) => profilesOf(each, /^crew$/i).length > 0)))
    return undefined;
  const stats = profile && notes.stats(profile);
  const described = [stats?.written('Type'), profile?.name, unit.name, ...unit.rules].join('\n');
  const stated = firstIn(STATED, stats?.written('Movement') ?? '') ?? firstIn(STATED, described);
  const type = stated ?? firstIn(LIKELY, [described, ...unit.categories].join('\n')) ?? 'WHEELED';
  if (!stated) notes.warn('MOVEMENT_ASSUMED', `The roster does not say how it moves; ${type} was assumed.`);
  const printed = stats?.read(damageValue, 'Damage Value');
  const value = printed ?? firstIn(CLASSES, described);
  if (value === undefined) {
    notes.warn('FIGURE_MISSING', 'The roster gives no damage value: set `damageValue` before it is shot at.');
  } else if (printed === undefined) {
    notes.warn(
      'FIGURE_ASSUMED',
      `The roster gives no damage value; ${value}+ was assumed, from the class in its name.`,
    );
  }
  return {
    type,
    models: 1,
    damageValue: value,
    transportCapacity: stats?.read(places, 'Transport'),
    tows: stats?.read(towed, 'Tow'),
  };
}

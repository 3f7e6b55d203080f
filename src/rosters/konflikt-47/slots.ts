import type { Slot } from '../../games/konflikt-47/inputs/army';
import type { Warn } from '../notices';
import { type Selection, within } from '../selections';

/** A unit is in several categories, some of them broad, so the narrowest are tried first. */
const BY_CATEGORY: readonly (readonly [Slot, RegExp])[] = [
  ['TRANSPORT', /^transport/i],
  ['TOW', /^tows?$/i],
  ['SENIOR_OFFICER', /^senior officer/i],
  ['LIEUTENANT', /^(commander|lieutenant)/i],
  ['MEDIC', /medic/i],
  ['FORWARD_OBSERVER', /observer/i],
  ['MACHINE_GUN_TEAM', /^machine.?gun/i],
  ['MORTAR_TEAM', /mortar/i],
  ['SNIPER_TEAM', /^sniper/i],
  ['FLAMETHROWER_TEAM', /^flame/i],
  ['ANTI_TANK_TEAM', /^anti.?tank(?: team|$)/i],
  ['INFANTRY_SQUAD', /^(infantry|infantry squads?|conscript squads?)$/i],
  ['ARTILLERY', /^((light|medium|heavy|field) )?artillery|\bAT guns/i],
  ['ARMOURED_CAR', /^armou?red cars?(,|$)|^scout and light walkers/i],
  ['TANK', /^tank|^assault gun|^aa vehicle|^walker/i],
  ['ARMOURED_CAR', /^armou?red car/i],
];

/** Where the categories are too broad to tell, the entry's own names may. */
const BY_NAME: readonly (readonly [Slot, RegExp])[] = [
  ['SENIOR_OFFICER', /captain|major|senior officer/i],
  ['LIEUTENANT', /lieutenant|^officer$/i],
  ['MEDIC', /^medic/i],
  ['FORWARD_OBSERVER', /observer/i],
  ['MACHINE_GUN_TEAM', /(machine.?gun|[mh]mg) team/i],
  ['MORTAR_TEAM', /mortar team/i],
  ['SNIPER_TEAM', /sniper/i],
  ['FLAMETHROWER_TEAM', /flame.?thrower team/i],
  ['ANTI_TANK_TEAM', /(anti.?tank|bazooka|piat|panzerschreck) team/i],
  ['INFANTRY_SQUAD', /squad|section/i],
  ['ARMOURED_CAR', /armou?red car\b|(scout|light) walker/i],
  ['TANK', /(light|medium|heavy) (tank|walker)/i],
];

export const isFree = ({ categories }: Selection): boolean => categories.some((name) => /^free units?$/i.test(name));

/** An army's free units and its fortifications are on top of the platoon's slots. */
export const isOnTop = (selection: Selection): boolean =>
  isFree(selection) || selection.categories.some((name) => /^fortifications?$/i.test(name));

export function slotOf(selection: Selection, warn: Warn): Slot | undefined {
  const firstIn = (table: typeof BY_NAME, names: readonly string[]): Slot | undefined =>
    table.find(([, pattern]) => names.some((name) => pattern.test(name)))?.[0];
  const slot = firstIn(BY_CATEGORY, selection.categories);
  if (slot) return slot;
  const profiles = within(selection).flatMap((each) => each.profiles.filter(({ type }) => !/weapon/i.test(type)));
  const named = firstIn(
    BY_NAME,
    [selection, ...profiles].map(({ name }) => name),
  );
  const rank = /officer/i.test(selection.name)
    ? firstIn(
        BY_NAME.slice(0, 2),
        selection.selections.map(({ name }) => name),
      )
    : undefined;
  const guess = rank ?? named ?? (/(?<!political )officer/i.test(selection.name) ? 'LIEUTENANT' : undefined);
  if (guess && !isOnTop(selection))
    warn('SLOT_ASSUMED', `Its categories name no slot, so it was put in ${guess} by its name.`);
  return guess;
}

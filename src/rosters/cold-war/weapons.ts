import { sum } from '../../engine/core/lists';
import { quoted } from '../../engine/core/refusal';
import type { ColdWarWeaponInput } from '../../games/cold-war/inputs/weapon';
import type { LineKeyword } from '../../engine/rules/keyword-line';
import { type EntryNotes, shortened } from '../entry-notes';
import { type Profile, profilesOf, type Selection, within } from '../selections';
import { wholeNumber } from '../stats';
import { namedLike, onFoot, type TeamKind } from './teams';
import { range, rateOfFire, roll, teamsIn } from './values';

/** One line of a card, and the teams that carry it. */
export interface Carried {
  readonly figures: Omit<ColdWarWeaponInput, 'count' | 'rules'>;
  readonly keywords: readonly LineKeyword[];
  readonly by: readonly TeamKind[];
  /** Where only some of those teams have it. */
  readonly most?: number;
  readonly on: Selection;
}

function lineOf(profile: Profile, notes: EntryNotes): Pick<Carried, 'figures' | 'keywords'> | undefined {
  const stats = notes.stats(profile);
  const reach = stats.read(range, 'Range');
  const halted = stats.read(rateOfFire, 'Halted ROF', 'Halted / Moving ROF', 'ROF');
  const moving = stats.read(rateOfFire, 'Moving ROF', 'Halted / Moving ROF', 'ROF');
  // An anti-aircraft missile has a dash here.
  const antiTank = stats.read(wholeNumber, 'Anti-tank') ?? 0;
  const firepower = stats.read(roll, 'Firepower');
  if (stats.unread || !reach || !Number.isFinite(reach.maximum) || firepower === undefined || !(halted ?? moving)) {
    notes.warn(
      `The weapon ${quoted(profile.name)} is left out, for want of its range, rate of fire, anti-tank or firepower.`,
    );
    return undefined;
  }
  const bombards = [halted, moving].filter((rate) => typeof rate === 'string');
  // Cards name this rule in the weapon's name, not in its notes.
  const antiAircraft = /\bAA MGs?\b/i.test(profile.name) ? ['AA MG'] : [];
  return {
    figures: {
      name: shortened(profile.name),
      range: reach.maximum,
      minimumRange: reach.minimum,
      haltedRof: typeof halted === 'object' ? halted[0] : undefined,
      movingRof: typeof moving === 'object' ? moving[1] : undefined,
      antiTank,
      firepower,
    },
    keywords: [stats.written('Notes') ?? '', ...bombards, ...antiAircraft].flatMap(notes.read),
  };
}

/** A roster lists weapons beside the teams and not under them, so names and places are all that there is to go by. */
function carriersOf(name: string, on: Selection, kinds: readonly TeamKind[], notes: EntryNotes): readonly TeamKind[] {
  const beside = kinds.filter(({ from, card }) => from.includes(on) || card.on === on);
  const isFitted = beside.length === 0 && /\d ?x /.test(on.name);
  const likely = beside.length > 0 ? beside : kinds;
  const named = isFitted
    ? []
    : namedLike(
        name,
        likely.filter(({ card }) => onFoot(card)),
        notes,
      );
  if (named.length > 0) return named;
  const vehicles = likely.filter(({ card }) => !onFoot(card));
  const by = vehicles.length > 0 ? vehicles : likely.toSorted((a, b) => b.count - a.count).slice(0, 1);
  if (by.length < likely.length && by[0])
    notes.warn(`${quoted(name)} was taken to be carried by ${quoted(by[0].name)}.`);
  return by;
}

export function weaponsOf(unit: Selection, kinds: readonly TeamKind[], notes: EntryNotes): Carried[] {
  return within(unit).flatMap((on) =>
    profilesOf(on, /weapon/i).flatMap((profile) => {
      const line = lineOf(profile, notes);
      if (!line) return [];
      const by = carriersOf(profile.name, on, kinds, notes);
      if (on === unit || kinds.some(({ from, card }) => from.includes(on) || card.on === on))
        return [{ ...line, by, on }];
      // An option: `Add missiles to 3x carriers`, or one that is taken once for each team that has it.
      const most = teamsIn(on.name.replace(/^\D+/, ''))[0]?.count ?? (on.number > 1 ? on.number : undefined);
      if (most === undefined && sum(by, ({ count }) => count) > 1) {
        notes.warn(
          `The roster does not say how many teams have ${quoted(profile.name)}; all that could were given it.`,
        );
      }
      return [{ ...line, by, most, on }];
    }),
  );
}

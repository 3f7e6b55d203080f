import { quoted } from '../../engine/core/refusal';
import type { ColdWarWeaponInput } from '../../games/cold-war/inputs/weapon';
import type { LineKeyword } from '../../engine/rules/keyword-line';
import { type EntryNotes, shortened } from '../entry-notes';
import { type Profile, profilesOf, type Selection } from '../selections';
import { wholeNumber } from '../stats';
import { type Marks, marksOf } from './names';
import { range, rateOfFire, roll } from './values';

/** One weapon line of a card. */
export interface WeaponLine {
  readonly name: string;
  readonly marks: Marks;
  readonly figures: Omit<ColdWarWeaponInput, 'count' | 'rules'>;
  readonly keywords: readonly LineKeyword[];
  /** The selection that it was found on. */
  readonly on: Selection;
}

function lineOf(profile: Profile, notes: EntryNotes): Pick<WeaponLine, 'figures' | 'keywords'> | undefined {
  const stats = notes.stats(profile);
  const reach = stats.read(range, 'Range');
  const halted = stats.read(rateOfFire, 'Halted ROF', 'Halted / Moving ROF', 'ROF');
  const moving = stats.read(rateOfFire, 'Moving ROF', 'Halted / Moving ROF', 'ROF');
  // An anti-aircraft missile has a dash here.
  const antiTank = stats.read(wholeNumber, 'Anti-tank') ?? 0;
  const firepower = stats.read(roll, 'Firepower');
  if (stats.unread || !reach || !Number.isFinite(reach.maximum) || firepower === undefined || !(halted ?? moving)) {
    notes.warn(
      'WEAPON_LEFT_OUT',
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

export function weaponLinesOn(on: Selection, notes: EntryNotes): WeaponLine[] {
  return profilesOf(on, /weapon/i).flatMap((profile) => {
    const line = lineOf(profile, notes);
    return line ? [{ ...line, on, name: profile.name, marks: marksOf(profile.name) }] : [];
  });
}

/** A catalogue gives a radar's reach only in the text of a rule, which it lists with the unit and not with the gun. */
export function withRadar(lines: readonly WeaponLine[], all: readonly Selection[], notes: EntryNotes): WeaponLine[] {
  const text = all.flatMap(({ ruleTexts }) => ruleTexts).find(({ name }) => /^(?:\w\w )?radar\b/i.test(name))?.text;
  if (text === undefined) return [...lines];
  const reach = /\brange (?:of|is|to) (\d{2,3}) ?["”]/i.exec(text)?.[1];
  const radar = notes.read('Radar').map((keyword) => ({ ...keyword, value: reach }));
  const isLaid = ({ keywords }: WeaponLine): boolean =>
    keywords.some(({ rule }) => /^(?:Radar|Dedicated AA)$/.test(rule?.name ?? ''));
  return lines.map((line) => (isLaid(line) ? { ...line, keywords: [...radar, ...line.keywords] } : line));
}

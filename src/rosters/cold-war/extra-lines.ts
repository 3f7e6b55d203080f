// Weapon lines that a card leaves to one of its rules.
import { sum } from '../../engine/core/lists';
import { quoted } from '../../engine/core/refusal';
import type { EntryNotes } from '../entry-notes';
import { shortened } from '../entry-notes';
import type { Selection } from '../selections';
import type { Carried } from './carriers';
import type { TeamKind } from './teams';
import type { WeaponLine } from './weapons';

/** Ammunition that a battery may buy, and the figures that take the place of its gun's. */
const SHELLS = {
  Bomblets: { antiTank: 3, firepower: 6 },
  'Laser-Guided Projectiles': { minimumRange: 16, haltedRof: 1, antiTank: 21, firepower: 2 },
};

const has = ({ keywords }: WeaponLine, name: string): boolean => keywords.some(({ rule }) => rule?.name === name);

/** The missiles that passengers fire from the vehicles, by the card's line for that or else by their own. */
function fromAboard(
  mount: string,
  all: readonly Selection[],
  kinds: readonly TeamKind[],
  weapons: readonly Carried[],
  notes: EntryNotes,
): Carried[] {
  const keywords = notes.read(mount);
  notes.passOver(keywords);
  const named = weapons.filter(({ name }) =>
    new RegExp(mount.startsWith('Milan') ? 'milan' : 'dragon|m47', 'i').test(name),
  );
  const carried = named.filter(({ by }) => by.some(({ onFoot }) => onFoot));
  const isTraded = all.some(({ ruleTexts }) =>
    ruleTexts.some(({ name, text }) => name.startsWith(mount) && /\bremove\b/i.test(text)),
  );
  const vehicles = kinds.filter(({ onFoot }) => !onFoot);
  const [own] = carried;
  if (isTraded || !own || named.some(({ by }) => by.some(({ onFoot }) => !onFoot))) {
    const why = isTraded
      ? 'lets a missile team be given up for a launcher before the game'
      : 'is for missile teams that ride in it';
    notes.warn('OPTION_NOT_BOUGHT', `${quoted(mount)} ${why}, and adds nothing to this unit as it is listed.`);
    return [];
  }
  const line = named.find(({ by }) => by.length === 0) ?? own;
  const name = line === own ? `${shortened(own.name)} (aboard)` : line.figures.name;
  const inFlight = line.keywords.filter(({ rule }) => rule?.name !== 'Assault' && rule?.name !== 'Heavy Weapon');
  const most = sum(own.by, ({ count }) => count);
  return [{ ...line, figures: { ...line.figures, name }, keywords: [...inFlight, ...keywords], by: vehicles, most }];
}

export function extraLines(
  all: readonly Selection[],
  kinds: readonly TeamKind[],
  weapons: readonly Carried[],
  notes: EntryNotes,
): Carried[] {
  const printed = [...all.flatMap(notes.rulesOn), ...kinds.flatMap(({ card }) => card?.keywords ?? [])];
  const names = new Set([...printed.map(({ rule }) => rule?.name), ...all.map(({ name }) => name)]);
  const mounts = ['Milan Mount', 'Dragon Mount'].filter((mount) => names.has(mount));
  const howitzer = weapons.find((line) => has(line, 'Artillery'));
  const shells = Object.entries(SHELLS).flatMap(([name, figures]): Carried[] => {
    if (!howitzer || !names.has(name) || weapons.some((line) => has(line, name))) return [];
    if ('haltedRof' in figures) notes.warn('FIGURE_ASSUMED', `${name} were given one shot a gun, and the gun's range.`);
    return [{ ...howitzer, name, figures: { ...howitzer.figures, ...figures, name }, keywords: notes.read(name) }];
  });
  return [...mounts.flatMap((mount) => fromAboard(mount, all, kinds, weapons, notes)), ...shells];
}

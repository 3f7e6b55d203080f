import { groupBy } from '../../engine/core/lists';
import { quoted } from '../../engine/core/refusal';
import type { Konflikt47EntryInput } from '../../games/konflikt-47/inputs/army';
import { shortened } from '../entry-notes';
import { copiesOf, type Entry, type GameReader } from '../game-reader';
import { slotOf } from './slots';
import { unitOf } from './unit';

function platoonEntries({ selection: all, notes, units }: Entry): Konflikt47EntryInput[] {
  return (all.type === 'unit' ? copiesOf(all, notes) : [all]).flatMap((selection) => {
    const slot = slotOf(selection, notes.warn);
    const unit = unitOf(selection, slot, notes);
    if (unit) units.push(unit);
    if (slot) return [{ slot, name: shortened(selection.name), points: selection.points, unit }];
    notes.warn(
      `It fits no slot of a reinforced platoon, so \`army\` goes without it and its ${selection.points} points.`,
    );
    return [];
  });
}

export const konflikt47Reader: GameReader = {
  game: 'KONFLIKT_47',
  systemIds: ['9a47-ac76-5252-54d0'],
  systemName: /konflikt\W?[_'’]?47/i,
  keywordsUnder: 'Special Rules',
  read(entries, warn) {
    const platoons = [...groupBy(entries, ({ force }) => force)].map(([{ name }, ofForce]) => {
      if (!/^reinforced platoon$/i.test(name)) {
        warn(`The force ${quoted(name)} is put in \`army\` as a reinforced platoon, the only kind that Umpire checks.`);
      }
      return { entries: ofForce.flatMap(platoonEntries) };
    });
    return { platoons: platoons.filter((platoon) => platoon.entries.length > 0) };
  },
};

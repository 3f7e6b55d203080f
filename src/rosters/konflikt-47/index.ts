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
    const unit = unitOf(selection, slot, [], notes);
    if (unit) units.push(unit);
    if (!unit && !slot && selection.points === 0) return [];
    // An army's free units and its fortifications are on top of the platoon's slots.
    const isExtra = !slot || selection.categories.some((name) => /^(?:free units?|fortifications?)$/i.test(name));
    if (isExtra) notes.warn('NO_SLOT', 'It fills no slot of a platoon, so `army` has it under OTHER, with its points.');
    return [{ slot: isExtra ? 'OTHER' : slot, name: shortened(selection.name), points: selection.points, unit }];
  });
}

export const konflikt47Reader: GameReader = {
  game: 'KONFLIKT_47',
  systemIds: ['9a47-ac76-5252-54d0'],
  systemName: /konflikt\W?[_'’]?47/i,
  signs: /^(?:reinforced (?:armou?red )?platoon|infantry squads|easy army)$/i,
  respell: (written) => written.replace(/ \((?:US|USA|British|German)\)$/i, ''),
  keywordsUnder: 'Special Rules',
  read(entries, roster) {
    const platoons = [...groupBy(entries, ({ force }) => force)].map(([{ name, ownPoints }, ofForce]) => {
      const isArmoured = /\b(?:armou?red|tank) platoon/i.test(name);
      if (!isArmoured && !/^reinforced platoon$/i.test(name)) {
        const message = `The force ${quoted(name)} is put in \`army\` as a reinforced platoon, whose slots may not be its own.`;
        roster.warn('SLOT_ASSUMED', message);
      }
      const own = ownPoints === 0 ? [] : [{ slot: 'OTHER', name: shortened(name), points: ownPoints }];
      return { kind: isArmoured ? 'ARMOURED' : 'REINFORCED', entries: [...ofForce.flatMap(platoonEntries), ...own] };
    });
    return { platoons: platoons.filter((platoon) => platoon.entries.length > 0) };
  },
};

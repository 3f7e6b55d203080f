import { groupBy } from '../../engine/core/lists';
import { quoted } from '../../engine/core/refusal';
import type { Konflikt47EntryInput } from '../../games/konflikt-47/inputs/army';
import { shortened } from '../entry-notes';
import { copiesOf, type Entry, type GameReader } from '../game-reader';
import { isGift, type NationalRules, nationalRulesOf } from './national';
import { isOnTop, slotOf } from './slots';
import { unitOf } from './unit';

function platoonEntries({ selection: all, notes, units }: Entry, national: NationalRules): Konflikt47EntryInput[] {
  return (all.type === 'unit' ? copiesOf(all, notes) : [all]).flatMap((selection) => {
    const slot = slotOf(selection, notes.warn);
    const unit = unitOf(selection, slot, national, notes);
    if (unit) units.push({ unit, points: selection.points });
    if (!unit && !slot && selection.points === 0) return [];
    const isExtra = !slot || isOnTop(selection);
    if (isExtra) notes.warn('NO_SLOT', 'It fills no slot of a platoon, so `army` has it under OTHER, with its points.');
    const free = unit?.rules.some(isGift) || undefined;
    return [{ slot: isExtra ? 'OTHER' : slot, name: shortened(selection.name), points: selection.points, unit, free }];
  });
}

export const konflikt47Reader: GameReader = {
  game: 'KONFLIKT_47',
  systemIds: ['9a47-ac76-5252-54d0'],
  systemName: /konflikt\W?[_'’]?47/i,
  signs: /^(?:reinforced (?:armou?red )?platoon|infantry squads|easy army)$/i,
  respell: (written) => written.replace(/ \((?:US|USA|British|German)\)$/i, '').replace(/^German$/, 'Allied'),
  inFigures: /^(?:crew \(\d+\)|nco)$/i,
  keywordsUnder: 'Special Rules',
  read(entries, roster) {
    const platoons = [...groupBy(entries, ({ force }) => force)].map(([force, ofForce]) => {
      const { name, ownPoints } = force;
      const national = nationalRulesOf(force, roster);
      const isArmoured = /\b(?:armou?red|tank) platoon/i.test(name);
      if (!isArmoured && !/^reinforced platoon$/i.test(name)) {
        const message = `The force ${quoted(name)} is put in \`army\` as a reinforced platoon, whose slots may not be its own.`;
        roster.warn('SLOT_ASSUMED', message);
      }
      const own = ownPoints === 0 ? [] : [{ slot: 'OTHER', name: shortened(name), points: ownPoints }];
      return {
        kind: isArmoured ? 'ARMOURED' : 'REINFORCED',
        entries: [...ofForce.flatMap((entry) => platoonEntries(entry, national)), ...own],
      };
    });
    return { platoons: platoons.filter((platoon) => platoon.entries.length > 0) };
  },
};

import { groupBy, sum } from '../../engine/core/lists';
import { quoted } from '../../engine/core/refusal';
import type { ColdWarEntryInput, ColdWarFormationInput } from '../../games/cold-war/inputs/army';
import { shortened } from '../entry-notes';
import { copiesOf, type Entry, type GameReader } from '../game-reader';
import { type Selection, totalPoints, within } from '../selections';
import { hasCard } from './cards';
import { unitsOf } from './units';
import { teamsIn } from './values';

const countsTeams = ({ name }: Selection): boolean => teamsIn(name).length > 0;
const isUnit = (selection: Selection): boolean => within(selection).some(hasCard);
const isHq = ({ name, categories }: Selection): boolean => /\bHQ\b|headquarters/i.test([name, ...categories].join());
const isSupport = ({ categories }: Selection): boolean => /support/i.test(categories[0] ?? '');

/** The units under a selection that only gathers them: a formation, or a support box with a choice of units. */
function gathered(selection: Selection): readonly Selection[] {
  const units = selection.selections.filter((inner) => inner.number > 0 && isUnit(inner));
  const isWhole = (inner: Selection): boolean =>
    inner.type === 'unit' ? !countsTeams(inner) : inner.selections.some(countsTeams);
  return !hasCard(selection) && !selection.selections.some(countsTeams) && units.some(isWhole) ? units : [];
}

function isFormation(selection: Selection): boolean {
  const units = gathered(selection);
  return (
    units.length > 0 && !isSupport(selection) && (units.some(isHq) || /formation/i.test(selection.categories.join()))
  );
}

function armyEntries(selection: Selection, entry: Entry): ColdWarEntryInput[] {
  const { notes, units } = entry;
  const all = notes.unpack(selection);
  const inner = gathered(selection);
  if (inner.length === 0) {
    const copies = all.slice(1).some(countsTeams) ? copiesOf(selection, notes) : [selection];
    return copies.map((copy) => {
      const made = unitsOf(copy, notes);
      units.push(...made);
      return { name: shortened(copy.name), points: copy.points, unit: made[0] };
    });
  }
  for (const { name } of selection.selections.filter((each) => each.number > 0 && !isUnit(each))) {
    notes.warn(`The option ${quoted(name)} belongs to no one unit, and changes nothing.`);
  }
  // What the gathering selection costs beyond its units is counted with the first of them.
  const rest = selection.points - sum(inner, ({ points }) => points);
  return inner
    .flatMap((unit) => armyEntries(unit, entry))
    .map((each, index) => (index === 0 ? { ...each, points: totalPoints([each.points, rest]) } : each));
}

export const coldWarReader: GameReader = {
  game: 'COLD_WAR',
  systemIds: ['9096-fd85-6ba1-72c5', '976a-b687-1fdb-07ef'],
  systemName: /team.?yankee|flames.of.war|fate.of.a.nation|^['’]?nam\b|^cold.war$/i,
  keywordsUnder: 'Notes',
  caveat: "Cold War rulings follow Battlefront's 2018 rules, from which the roster's own game may differ in places.",
  read(entries) {
    const formations: ColdWarFormationInput[] = [];
    const support: ColdWarEntryInput[] = [];
    for (const [force, ofForce] of groupBy(entries, (entry) => entry.force)) {
      // Some catalogues make the force itself the formation, with its HQ as one of the entries.
      const hasHq = ofForce.some(({ selection }) => isHq(selection) && !isFormation(selection));
      const own: ColdWarEntryInput[] = [];
      for (const entry of ofForce) {
        const { selection, notes, units } = entry;
        const made = armyEntries(selection, entry).filter(({ unit, points }) => unit !== undefined || points !== 0);
        if (isFormation(selection)) formations.push({ name: shortened(selection.name), entries: made });
        else for (const each of made) (hasHq && !isSupport(selection) ? own : support).push(each);
        if (units.length > 1)
          notes.warn(`It holds ${units.length} units: \`unit\` is the first, and \`units\` has them all.`);
      }
      if (own.length > 0) formations.push({ name: shortened(force.name), entries: own });
    }
    return { formations, support };
  },
};

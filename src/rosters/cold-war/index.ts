import { groupBy, sum } from '../../engine/core/lists';
import { quoted } from '../../engine/core/refusal';
import type { ColdWarEntryInput, ColdWarFormationInput } from '../../games/cold-war/inputs/army';
import { shortened } from '../entry-notes';
import { copiesOf, type Entry, type GameReader } from '../game-reader';
import { type Selection, totalPoints, within } from '../selections';
import { hasCard } from './cards';
import { respell, respellFlamesOfWar } from './spelling';
import { countsTeams } from './teams';
import { unitsOf } from './units';

const isUnit = (selection: Selection): boolean => within(selection).some(hasCard);
const isHq = ({ name, categories }: Selection): boolean => /\bHQ\b|headquarters/i.test([name, ...categories].join());
const isSupport = ({ categories }: Selection): boolean => /support/i.test(categories[0] ?? '');
const isListedAsFormation = ({ categories }: Selection): boolean => /formation(?! support)/i.test(categories[0] ?? '');

/** A unit in its own right, and not a team or an option: its teams are listed under it. */
function isWhole(selection: Selection): boolean {
  const isTeams = (inner: Selection): boolean => countsTeams(inner) || hasCard(inner) || inner.type === 'model';
  return !countsTeams(selection) && !/\bteams?$|^add\b/i.test(selection.name) && selection.selections.some(isTeams);
}

/** The units under a selection that gathers them: a formation, or a support box with a choice of units. */
function gathered(selection: Selection): readonly Selection[] {
  const taken = selection.selections.filter(({ number }) => number > 0);
  const hasTeams = hasCard(selection) || taken.some(countsTeams);
  const wholes = taken.filter((inner) => isWhole(inner) && (isUnit(inner) || !hasTeams));
  const gathers = wholes.length + Number(isListedAsFormation(selection)) > Number(hasTeams);
  return gathers ? taken.filter((inner) => wholes.includes(inner) || isUnit(inner)) : [];
}

function isFormation(selection: Selection): boolean {
  const units = gathered(selection);
  return units.length > 0 && !isSupport(selection) && (units.some(isHq) || isListedAsFormation(selection));
}

/** `formation` is the name of the one that the selection is in. */
function armyEntries(selection: Selection, entry: Entry, formation?: string): ColdWarEntryInput[] {
  const { notes, units } = entry;
  const all = notes.unpack(selection);
  const entryOf = (unit: Selection, leads = isHq(unit)): ColdWarEntryInput => {
    // Of an HQ's teams and their transport, the teams have the commander.
    const commander = formation !== undefined && leads;
    const made = unitsOf(unit, entry.selection.name, notes).map((each, index) =>
      Object.assign(each, { formation, commander: commander && index === 0 }),
    );
    // A unit's transports are bought with it.
    units.push(...made.map((each, index) => ({ unit: each, points: index === 0 ? unit.points : 0 })));
    return { name: shortened(unit.name), points: unit.points, unit: made[0] };
  };
  const inner = new Set(gathered(selection));
  if (inner.size === 0)
    return (all.slice(1).some(countsTeams) ? copiesOf(selection, notes) : [selection]).map((unit) => entryOf(unit));

  const options = selection.selections.filter((each) => each.number > 0 && !inner.has(each));
  const rest = {
    ...selection,
    selections: options,
    points: selection.points - sum([...inner], ({ points }) => points),
  };
  // A formation that has a card of its own is its own HQ.
  if (hasCard(selection))
    return [entryOf(rest, true), ...[...inner].flatMap((unit) => armyEntries(unit, entry, formation))];
  for (const { name } of options) {
    notes.warn('OPTION_LEFT_OUT', `The option ${quoted(name)} belongs to no one unit, and changes nothing.`);
  }
  // What the gathering selection costs beyond its units is counted with the first of them.
  return [...inner]
    .flatMap((unit) => armyEntries({ ...unit, rules: [...unit.rules, ...selection.rules] }, entry, formation))
    .map((each, index) => (index === 0 ? { ...each, points: totalPoints([each.points, rest.points]) } : each));
}

export const coldWarReader: GameReader = {
  game: 'COLD_WAR',
  systemIds: ['9096-fd85-6ba1-72c5'],
  systemName: /team.?yankee|fate.of.a.nation|^['’]?nam\b|^cold.war$/i,
  signs: /^(?:combat formation|formation support|support unit)s?$/i,
  respell,
  inFigures: /^(?:protected ammo|sp gun|gun|no mg|transport attachment)$/i,
  keywordsUnder: 'Notes',
  caveat: "Cold War rulings follow Battlefront's 2018 rules, from which the roster's own game may differ in places.",
  read(entries) {
    const formations: ColdWarFormationInput[] = [];
    const support: ColdWarEntryInput[] = [];
    // Units know their formation by its name, so two of one kind are numbered.
    const taken = new Map<string, number>();
    const nameOf = ({ name, customName = name }: Pick<Selection, 'name' | 'customName'>): string => {
      const number = (taken.get(customName) ?? 0) + 1;
      taken.set(customName, number);
      return number > 1 ? `${shortened(customName)} ${number}` : shortened(customName);
    };
    for (const [force, ofForce] of groupBy(entries, (entry) => entry.force)) {
      // Some catalogues make the force itself the formation, with its HQ as one of the entries.
      const hasHq = ofForce.some(({ selection }) => isHq(selection) && !isFormation(selection));
      const forceName = hasHq ? nameOf(force) : undefined;
      const own: ColdWarEntryInput[] = [];
      for (const entry of ofForce) {
        const { selection, notes, units } = entry;
        const inForce = isSupport(selection) ? undefined : forceName;
        const formation = isFormation(selection) ? nameOf(selection) : inForce;
        const made = armyEntries(selection, entry, formation).filter(
          ({ unit, points }) => unit !== undefined || points !== 0,
        );
        if (isFormation(selection)) formations.push({ name: shortened(selection.name), entries: made });
        else for (const each of made) (hasHq && !isSupport(selection) ? own : support).push(each);
        if (units.length > 1)
          notes.warn(
            'SEVERAL_UNITS',
            `It holds ${units.length} units: \`unit\` is the first, and \`units\` has them all.`,
          );
      }
      if (force.ownPoints !== 0) support.push({ name: shortened(force.name), points: force.ownPoints });
      if (own.length > 0) formations.push({ name: shortened(force.name), entries: own });
    }
    return { formations, support };
  },
};

export const flamesOfWarReader: GameReader = {
  ...coldWarReader,
  systemIds: ['976a-b687-1fdb-07ef'],
  systemName: /flames.of.war/i,
  respell: respellFlamesOfWar,
};

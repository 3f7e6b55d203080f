import { quoted } from '../engine/core/refusal';
import type { Work } from '../engine/core/work';
import { gameOf, type ListedGame } from '../games';
import { type ArmyList, readArmyList } from './army-list';
import { coldWarReader } from './cold-war';
import { EntryNotes, Glossary } from './entry-notes';
import type { RosterFile } from './file';
import type { Entry, GameReader } from './game-reader';
import { konflikt47Reader } from './konflikt-47';
import { within } from './selections';

const READERS: readonly GameReader[] = [konflikt47Reader, coldWarReader];

export const ROSTER_GAMES = READERS.map(({ game }) => game);

interface ImportedRoster extends ArmyList {
  readonly game?: ListedGame;
  readonly entries: readonly Entry[];
  /** In the shape of the game's army input. */
  readonly army?: object;
}

const WORK_AN_ENTRY = 300;

function readerOf({ systemId, systemName }: ArmyList): GameReader | undefined {
  return (
    READERS.find(({ systemIds }) => systemIds.includes(systemId)) ??
    READERS.find((reader) => reader.systemName.test(systemName))
  );
}

/** Every keyword of an entry is listed first, so that one which no unit takes up is noticed. */
function listKeywords({ selection, notes }: Entry, reader: GameReader | undefined): void {
  notes.spend(WORK_AN_ENTRY);
  for (const each of within(selection)) {
    notes.rulesOn(each);
    if (reader)
      for (const profile of each.profiles) notes.read(notes.stats(profile).written(reader.keywordsUnder) ?? '');
  }
}

export async function importRoster(file: RosterFile, work: Work): Promise<ImportedRoster> {
  const list = await readArmyList(file, work);
  const reader = readerOf(list);
  const game = reader && gameOf(reader.game);
  const glossary = new Glossary(work, game?.rulebook);
  const entries = list.forces.flatMap((force) =>
    force.selections.map((selection): Entry => ({ force, selection, notes: new EntryNotes(glossary), units: [] })),
  );
  for (const entry of entries) listKeywords(entry, reader);

  const notes = new EntryNotes(glossary);
  let army: object | undefined;
  if (reader && game?.army) {
    if (reader.caveat) notes.warn(reader.caveat);
    const written = reader.read(entries, notes.warn);
    army = notes.accepted(game.army.input, { ...written, pointsLimit: list.pointsLimit }, 'The army');
    for (const entry of entries) entry.notes.close();
    for (const { name, rules, ownPoints } of list.forces) {
      if (ownPoints !== 0)
        notes.warn(`The force ${quoted(name)} itself costs ${ownPoints} points, which \`army\` leaves out.`);
      for (const rule of rules) notes.warn(`The force's own rule ${quoted(rule)} is given to no unit.`);
    }
  } else {
    notes.warn(
      `Umpire has no reader for the game ${quoted(list.systemName)}, so the entries have points but no units.`,
    );
  }
  const ofEntries = entries.flatMap(({ selection, notes: { warnings } }) =>
    [...warnings].map((warning) => `${quoted(selection.name)}: ${warning}`),
  );
  return { ...list, game, entries, army, warnings: [...new Set([...list.warnings, ...notes.warnings, ...ofEntries])] };
}

import { quoted } from '../engine/core/refusal';
import type { Work } from '../engine/core/work';
import type { GameId } from '../engine/rules/game-id';
import { gameOf, type ListedGame } from '../games';
import { type ArmyList, readArmyList } from './army-list';
import { coldWarReader, flamesOfWarReader } from './cold-war';
import { EntryNotes, Glossary } from './entry-notes';
import type { RosterFile } from './file';
import type { Entry, GameReader } from './game-reader';
import { konflikt47Reader } from './konflikt-47';
import { type Notice, Notices, type Warn } from './notices';
import { within } from './selections';

const READERS: readonly GameReader[] = [konflikt47Reader, coldWarReader, flamesOfWarReader];

export const ROSTER_GAMES = READERS.map(({ game }) => game);

interface ImportedRoster extends ArmyList {
  readonly game?: ListedGame;
  readonly entries: readonly Entry[];
  /** In the shape of the game's army input. */
  readonly army?: object;
  /** The roster's own, then each entry's under its name. */
  readonly notices: readonly Notice[];
}

const WORK_AN_ENTRY = 300;

function readerOf(list: ArmyList, given: GameId | undefined, warn: Warn): GameReader | undefined {
  const { systemId, systemName, forces, builder = '' } = list;
  const readers = READERS.filter(({ game }) => game === (given ?? game));
  const named =
    readers.find(({ systemIds }) => systemIds.includes(systemId)) ??
    readers.find((reader) => reader.systemName.test(systemName));
  if (given) return named ?? readers[0];
  if (named || systemId || systemName) return named;
  const headings = forces.flatMap(({ name, selections }) => [name, ...selections.flatMap((each) => each.categories)]);
  const likely = READERS.find(({ signs }) => [builder, ...headings].some((heading) => signs.test(heading)));
  if (likely)
    warn(
      'GAME_ASSUMED',
      `The list does not name its game, and was read as ${likely.game}. Give \`game\` to settle it.`,
    );
  return likely;
}

/** Every keyword of an entry is listed first, so that one which no unit takes up is noticed. */
function listKeywords({ selection, notes }: Entry, reader: GameReader | undefined): void {
  notes.spend(WORK_AN_ENTRY);
  for (const each of within(selection)) {
    notes.rulesOn(each);
    if (reader)
      for (const profile of each.profiles) notes.read(notes.stats(profile).written(reader.keywordsUnder) ?? '');
  }
  for (const { written, rule } of notes.keywords.values()) {
    if (rule || !reader?.inFigures.test(written)) continue;
    notes.excuse(written);
    notes.warn('RULE_IN_FIGURES', `${quoted(written)} adds nothing to what the unit's figures say.`);
  }
}

/** `asGame` is the caller's word for which game the list is of. */
export async function importRoster(file: RosterFile, work: Work, asGame?: GameId): Promise<ImportedRoster> {
  const notices = new Notices();
  const list = await readArmyList(file, work, notices.warn);
  const reader = readerOf(list, asGame, notices.warn);
  const game = reader && gameOf(reader.game);
  const glossary = new Glossary(work, game?.rulebook, reader?.respell);
  const entries = list.forces.flatMap((force) =>
    force.selections.map((selection): Entry => ({ force, selection, notes: new EntryNotes(glossary), units: [] })),
  );
  for (const entry of entries) listKeywords(entry, reader);

  const notes = new EntryNotes(glossary);
  let army: object | undefined;
  if (reader && game?.army) {
    if (reader.caveat) notes.warn('EDITION_DIFFERS', reader.caveat);
    for (const { rules } of list.forces) rules.forEach(notes.read);
    const written = reader.read(entries, notes);
    army = notes.accepted(game.army.input, { ...written, pointsLimit: list.pointsLimit }, 'The army');
    for (const each of [notes, ...entries.map((entry) => entry.notes)]) each.close();
  } else {
    const name = asGame ?? list.systemName;
    const cause = name
      ? `Umpire has no reader for the game ${quoted(name)}`
      : 'The list does not name its game, and no `game` was given';
    notes.warn('UNKNOWN_GAME', `${cause}, so the entries have points but no units.`);
  }
  for (const { code, message } of notes.all) notices.warn(code, message);
  for (const { selection, notes: ofEntry } of entries) {
    for (const { code, message } of ofEntry.all) notices.warn(code, `${quoted(selection.name)}: ${message}`);
  }
  return { ...list, game, entries, army, notices: notices.all };
}
